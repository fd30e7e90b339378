// Package ignition decodes the files that an Ignition config, and so a MachineConfig, writes.
package ignition

import (
	"bytes"
	"encoding/base64"
	"errors"
	"fmt"
	"io"
	"iter"
	"net/url"
	"slices"
	"strings"

	"github.com/klauspost/compress/gzip"

	"winnow/parsers/manifest"
)

// largestFile is far above what etcd lets an object hold, even compressed.
const largestFile = 32 << 20

// File is a file's contents, or a piece that is appended to it.
type File struct {
	Path, Text string
	// Source is the value that encodes it.
	Source manifest.Value
	// Err says why there is no Text.
	Err error
}

// Files decodes each in turn.
func Files(config manifest.Value) iter.Seq[File] {
	return func(yield func(File) bool) {
		for entry := range config.Get("storage", "files").Items() {
			for file := range Pieces(entry) {
				if !yield(file) {
					return
				}
			}
		}
	}
}

// Pieces decodes one entry of storage.files: its contents, and then what it appends.
func Pieces(entry manifest.Value) iter.Seq[File] {
	return func(yield func(File) bool) {
		for _, contents := range slices.AppendSeq([]manifest.Value{entry.Field("contents")}, entry.Field("append").Items()) {
			file := File{Path: entry.Field("path").Str(), Source: contents.Field("source")}
			source := file.Source.Str()
			if source == "" {
				continue
			}
			if file.Text, file.Err = decode(source, contents.Field("compression").Str()); !yield(file) {
				return
			}
		}
	}
}

func decode(source, compression string) (string, error) {
	media, encoded, _ := strings.Cut(source, ",")
	if !strings.HasPrefix(media, "data:") {
		return "", errors.New("it is fetched from elsewhere")
	}
	text, err := url.PathUnescape(encoded)
	if err != nil {
		return "", err
	}
	data := []byte(text)
	if strings.HasSuffix(media, ";base64") {
		if data, err = base64.RawStdEncoding.DecodeString(strings.TrimRight(strings.ReplaceAll(text, " ", ""), "=\n")); err != nil {
			return "", err
		}
	}
	if compression == "gzip" {
		reader, err := gzip.NewReader(bytes.NewReader(data))
		if err != nil {
			return "", err
		}
		if data, err = io.ReadAll(io.LimitReader(reader, largestFile+1)); err != nil {
			return "", err
		}
		if len(data) > largestFile {
			return "", fmt.Errorf("it is larger than %d MiB", largestFile>>20)
		}
	}
	return string(data), nil
}
