// Package scaffold starts a signature and its tests from something seen in a bundle.
package scaffold

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"winnow/analyze"
	"winnow/analyze/author/sigtest"
	"winnow/analyze/report"
	"winnow/parsers/graph"
	"winnow/signatures"
)

// Target is a signature that does not exist yet.
type Target struct {
	ID, Path, TestsPath string
}

// NewTarget places a signature in a folder. It refuses an id or a file that is taken.
func NewTarget(id, folder string) (Target, error) {
	area, name, _ := strings.Cut(id, ".")
	if !signatures.ValidID(id) || area == signatures.TestsFolder {
		return Target{}, fmt.Errorf("%q is no id: write area.name in lower case with hyphens, such as team.ledger-locked", id)
	}
	path := filepath.Join(folder, area, name+".yaml")
	target := Target{id, path, signatures.TestsPath(path)}
	for _, file := range []string{target.Path, target.TestsPath} {
		if _, err := os.Lstat(file); err == nil {
			return target, fmt.Errorf("%s exists already; choose another id", file)
		}
	}
	all, err := signatures.Load(folder)
	if err != nil { // the folder may be new, or hold unfinished work
		all, err = signatures.Load()
	}
	if at := slices.Index(signatures.IDs(all), id); at >= 0 {
		return target, fmt.Errorf("%s is already defined in %s; choose another id", id, all[at].File)
	}
	return target, err
}

// Draft is the two files of a new signature. They load, and their tests pass.
type Draft struct {
	Target
	Signature, Tests string
	// Basis says what in the bundle the signature looks for.
	Basis string
}

// FromObject drafts a signature for what is wrong with an object, or failing that for its state.
func (t Target) FromObject(ctx context.Context, c *analyze.Case, diagnosis *report.Report, object *graph.Object) (*Draft, error) {
	var clues []clue
	for _, f := range diagnosis.Findings {
		if f.Stands() && slices.Contains(f.Members, object.Key) {
			clues = append(clues, evidenceClues(c.Graph, f)...)
		}
	}
	// A finding also quotes other objects, but the signature is to fire on this one.
	clues = slices.DeleteFunc(clues, func(c clue) bool { return !c.isAbout(object) })
	return t.firstDraft(ctx, c.Graph, append(clues, objectClues(&c.World, object)...), object)
}

// FromFinding drafts a signature for the first evidence of a finding, which is named by its id or its signature's.
func (t Target) FromFinding(ctx context.Context, c *analyze.Case, diagnosis *report.Report, id string) (*Draft, error) {
	var known []string
	for _, f := range diagnosis.Findings {
		if f.ID == id || f.Signature == id {
			subject := c.Graph.Ref(f.Subject.Key())
			return t.firstDraft(ctx, c.Graph, append(evidenceClues(c.Graph, f), objectClues(&c.World, subject)...), subject)
		}
		known = append(known, f.ID, f.Signature)
	}
	return nil, fmt.Errorf("the bundle has no finding %q; analyze -o json gives their ids%s", id, signatures.DidYouMean(id, known))
}

func (t Target) firstDraft(ctx context.Context, g *graph.Graph, clues []clue, subject *graph.Object) (*Draft, error) {
	fault := errors.New("it has no message, state or log line to look for")
	names := properNames(g)
	for _, c := range clues {
		draft := t.draft(c, names)
		if draft == nil {
			continue
		}
		if fault = draft.verify(ctx); fault == nil {
			return draft, nil
		}
	}
	return nil, fmt.Errorf("no signature can be started from %s: %w", subject, fault)
}

func (d *Draft) verify(ctx context.Context) error {
	signature, err := signatures.Read(d.Path, strings.NewReader(d.Signature))
	if err != nil {
		return err
	}
	tests, err := signatures.DecodeTests(d.TestsPath, strings.NewReader(d.Tests))
	if err != nil {
		return err
	}
	engine, err := analyze.New([]*signatures.Signature{signature})
	if err != nil {
		return err
	}
	results, err := sigtest.RunFile(ctx, engine, signature, tests)
	for _, result := range results {
		err = errors.Join(err, result.Err)
	}
	return err
}

// Write creates both files or neither, and overwrites nothing.
func (d *Draft) Write() error {
	if err := os.MkdirAll(filepath.Dir(d.TestsPath), fs.ModePerm); err != nil {
		return err
	}
	if err := create(d.Path, d.Signature); err != nil {
		return err
	}
	if err := create(d.TestsPath, d.Tests); err != nil {
		return errors.Join(err, os.Remove(d.Path))
	}
	return nil
}

func create(path, text string) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	_, err = file.WriteString(text)
	if err = errors.Join(err, file.Close()); err != nil {
		return errors.Join(err, os.Remove(path))
	}
	return nil
}
