package manifest

import (
	"math"
	"slices"
	"unsafe"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Problem is something that could not be read.
type Problem struct {
	Line    int
	Message string
}

// Document is one YAML document or top-level JSON value.
type Document struct {
	Root Value
	// IsList is set for a top-level array, and for a map whose "items" is a sequence or null.
	IsList bool
	Items  []Value
	// Whole is false when something in the document was lost.
	Whole bool
}

// Parse reads YAML documents or concatenated JSON values, which may follow
// warning lines. at.Line is the number of data's first line. The Values alias
// data until they are detached.
//
// A broken list keeps its readable items. Any other broken document is left
// out. Each loss is a Problem.
func Parse(data []byte, at Place) ([]Document, []Problem) { return new(Workspace).Parse(data, at) }

// Workspace lets one parse use the memory of the last, whose Values are then void unless they were detached.
type Workspace struct {
	outline outline
	marks   []lineMark
	items   []Value
	ends    []int
}

// lend gives a parser whose memory must be handed back to keep.
func (w *Workspace) lend(data []byte, at Place) *parser {
	text := unsafe.String(unsafe.SliceData(data), len(data))
	return &parser{src: &source{text: text, at: at, borrowed: true, outline: w.outline[:0], marks: w.marks[:0]}, text: text}
}

func (w *Workspace) keep(p *parser) { w.outline, w.marks = p.src.outline, p.src.marks }

// Parse is the function of that name.
func (w *Workspace) Parse(data []byte, at Place) ([]Document, []Problem) {
	at.Line = max(at.Line, 1)
	// Only a byte order mark starts this high, and other files are spared the copy.
	if len(data) > 0 && data[0] >= 0xEF {
		var err error
		if data, _, err = transform.Bytes(unicode.BOMOverride(transform.Nop), data); err != nil {
			return nil, []Problem{{at.Line, err.Error()}}
		}
	}
	if len(data) > math.MaxInt32 {
		return nil, []Problem{{at.Line, "the file is larger than 2 GiB"}}
	}
	p := w.lend(data, at)
	defer w.keep(p)
	for start := p.jsonValues(); start < len(data); {
		start = p.yamlDocument(start)
	}
	return p.documents, p.problems
}

type parser struct {
	src       *source
	text      string
	documents []Document
	problems  []Problem
}

func (p *parser) place(offset int) Place {
	p.src.mark(offset)
	return p.src.place(offset)
}

func (p *parser) report(offset int, message string) {
	p.problems = append(p.problems, Problem{p.src.mark(offset), message})
}

// decode gives a range to the library, and reports it if the library refuses.
func (p *parser) decode(start, end int) (Value, bool) {
	at := p.place(start)
	v, err := decode(p.text[start:end], at)
	if err != nil {
		p.problems = append(p.problems, decodeProblem(err, at))
	}
	return v, err == nil
}

// add keeps a document, unless it lost something and is no list: part of an
// object would mislead.
func (p *parser) add(root Value, whole bool) {
	document := Document{Root: root, Whole: whole}
	items := root
	if root.Kind() == Map && root.form == tree {
		items = root.Field("items")
	}
	if kind := items.Kind(); kind == List || kind == Null && items.form != missing && root.Exists() {
		document.IsList = true
		if items.form == tree {
			document.Items = slices.Clone(items.node.items)
		} else {
			document.Items = slices.Collect(items.Items())
		}
	}
	if document.IsList || whole && root.Exists() {
		p.documents = append(p.documents, document)
	}
}

// spanning sets the size of a list's root or items, which were assembled from spans.
func spanning(v Value, start, end int) Value {
	v.node.size = end - start
	return v
}
