package check

import (
	"context"
	"fmt"
	"io"
	"path"
	"path/filepath"
	"strings"
	"sync"

	"winnow/analyze/secret"
	"winnow/parsers/archive"
	"winnow/parsers/manifest"
)

// maxFile is far above anything that belongs in a repository.
const maxFile = 256 << 20

// fileChecker reads every file of a folder, also those in archives and those that no format has a use for.
type fileChecker struct {
	folder   string
	mutex    sync.Mutex
	failures []Failure
}

func checkFiles(ctx context.Context, folder string) []Failure {
	c := &fileChecker{folder: folder}
	err := archive.Walk(ctx, folder, nil, archive.DefaultLimits, c)
	return append(c.failures, failuresOf(err, folder)...)
}

func (*fileChecker) Wants(string) bool { return true }

func (*fileChecker) Link(_, _ string) {}

func (c *fileChecker) Damaged(damage archive.Damage) {
	c.add(Failure{File: filepath.Join(c.folder, damage.Path), Message: damage.Message})
}

func (c *fileChecker) File(file archive.File) {
	name := filepath.Join(c.folder, file.Path)
	text, err := io.ReadAll(io.LimitReader(file.Text, maxFile+1))
	if len(text) > maxFile {
		c.add(Failure{File: name, Message: fmt.Sprintf("the file is larger than the limit of %d MiB; make a fixture with `winnow fixture cut`", maxFile>>20)})
		return
	}
	c.add(failuresOf(err, name)...)
	c.add(credentialFailures(name, string(text))...)
	// The analysis passes over a broken manifest that lies outside the layout.
	if extension := path.Ext(file.Path); strings.HasPrefix(file.Path, BundleName) && (extension == ".yaml" || extension == ".yml") {
		_, problems := manifest.Parse(text, manifest.Place{Line: 1})
		for _, problem := range problems {
			c.add(Failure{File: name, Line: problem.Line, Message: problem.Message})
		}
	}
}

func (c *fileChecker) add(failures ...Failure) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	c.failures = append(c.failures, failures...)
}

func credentialFailures(file, text string) []Failure {
	var failures []Failure
	for _, leak := range secret.Scan(text) {
		what := strings.Join(append([]string{string(leak.Kind)}, leak.Encodings...), ", in ")
		message := fmt.Sprintf("this looks like a live credential (%s); remove it, or mark a fake with %s", what, secret.AllowMark)
		if leak.Kind == secret.Unsearchable {
			message = "this encoded text nests too deeply or inflates too far to be searched for credentials"
		}
		failures = append(failures, Failure{File: file, Line: leak.Line, Message: message})
	}
	return failures
}
