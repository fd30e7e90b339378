package browsing

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/base64"
	"errors"
	"fmt"
	"io"
	"math"
	"strings"
	"unicode/utf8"

	"winnow/analyze/query/files"
	"winnow/analyze/render/terminal"
	"winnow/analyze/report"
	"winnow/analyze/secret"
	"winnow/parsers/logline"
)

// Files prints a listing as a table, as bare names or as JSON.
func (p *Printer) Files(list []files.File, format string) error {
	if format == "json" {
		return terminal.WriteJSON(p, list, "  ")
	}
	for _, file := range list {
		line := file.Name()
		switch {
		case format == "name":
		case file.Link:
			line = fmt.Sprintf("%10s  %s -> %s", "link", line, cmp.Or(file.Target, "(outside the upload)"))
		case file.Binary:
			line = fmt.Sprintf("%10s  %s (binary)", report.Bytes(file.Size), line)
		default:
			line = fmt.Sprintf("%10s  %s", report.Bytes(file.Size), line)
		}
		p.print(terminal.Safe(line) + "\n")
	}
	return nil
}

// Cat prints a file. A pipe gets its bytes, and a terminal gets control characters spelled out.
func (p *Printer) Cat(file files.File, text io.Reader) error {
	if file.Binary && p.onTerminal {
		return fmt.Errorf("%s is binary; give --show-secrets and send it to a file", file.Name())
	}
	return p.maskedPieces(file, text, func(piece string) {
		if p.onTerminal {
			piece = terminal.SafeLines(strings.ReplaceAll(piece, "\r\n", "\n"))
		}
		p.print(piece)
	})
}

// CatAsJSON prints a file's entry with its content, which is in base64 unless it is UTF-8.
func (p *Printer) CatAsJSON(file files.File, text io.Reader) error {
	var content strings.Builder
	if err := p.maskedPieces(file, text, func(piece string) { content.WriteString(piece) }); err != nil {
		return err
	}
	whole := struct {
		files.File
		Encoding string `json:"encoding,omitempty"`
		Content  string `json:"content"`
	}{File: file, Content: content.String()}
	if !utf8.ValidString(whole.Content) {
		whole.Encoding, whole.Content = "base64", base64.StdEncoding.EncodeToString([]byte(whole.Content))
	}
	return terminal.WriteJSON(p, whole, "  ")
}

// maskedPieces gives runs of whole lines. A manifest is one piece, since a Secret's kind may follow its data.
func (p *Printer) maskedPieces(file files.File, text io.Reader, each func(string)) error {
	if file.Binary && !p.showSecrets {
		return errors.New(file.Name() + " is binary, so secrets in it cannot be masked; give --show-secrets and send it to a file")
	}
	buffered := bufio.NewReaderSize(text, 64<<10)
	start, _ := buffered.Peek(buffered.Size()) // an error comes again with the read
	first, rest, _ := bytes.Cut(start, []byte("\n"))
	isLog := !logline.Parse(first).Stamp.IsZero() || bytes.HasPrefix(first, []byte(`{"`)) && bytes.HasPrefix(rest, []byte(`{"`))
	if name := strings.TrimSuffix(file.Path, ".gz"); !p.showSecrets && !isLog &&
		(secret.MayBeManifest(string(start)) || strings.HasSuffix(name, ".yaml") || strings.HasSuffix(name, ".json")) {
		whole, err := io.ReadAll(buffered)
		each(p.MaskFile(file.Path, string(whole)))
		return err
	}
	var secrets secret.Lines
	_, err := logline.Blocks(buffered, math.MaxInt32, func(block []byte, _ int) {
		if p.showSecrets {
			each(string(block))
			return
		}
		var piece strings.Builder
		for line := range bytes.Lines(block) {
			if continued := secrets.Next(logline.Parse(bytes.TrimRight(line, "\r\n")).Message); len(continued) > 0 {
				piece.WriteString(secret.Line(string(line), continued))
			} else {
				piece.Write(line)
			}
		}
		each(p.MaskFile(file.Path, piece.String()))
	})
	return err
}
