package loose

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"slices"

	"winnow/parsers/archive"
	"winnow/parsers/bundle"
	"winnow/parsers/clusterdump"
	"winnow/parsers/graph"
	"winnow/parsers/lazy"
	"winnow/parsers/logline"
	"winnow/parsers/manifest"
)

// readSections cuts a text at shell prompts, code fences and the logs of a cluster-info dump, and holds one section at a time.
func readSections(part *bundle.Part, file string, text *bufio.Reader) {
	var section, command []byte
	var workspace manifest.Workspace
	first, lineStart, size := 1, 0, 0
	for number, shedAt := 1, bundle.ShedFrom; ; {
		if len(section) >= shedAt && (lineStart == 0 || lineStart == len(section)) {
			at := part.Place(file, first)
			section = workspace.Shed(section, &at, func(start manifest.Document) { part.AddDocuments(bundle.Route{}, []manifest.Document{start}, true) })
			first, lineStart, shedAt = at.Line, min(lineStart, len(section)), max(bundle.ShedFrom, 2*len(section))
		}
		chunk, err := text.ReadSlice('\n')
		if section, size = append(section, chunk...), size+len(chunk); !part.Fits(file, int64(size)) {
			return
		}
		if errors.Is(err, bufio.ErrBufferFull) {
			continue
		}
		line := section[lineStart:]
		if opensLog := bytes.HasPrefix(line, []byte(clusterdump.StartMarker)); opensLog || isPrompt(line) || isFence(line) {
			addSection(part, file, command, section[:lineStart], first)
			command = append(command[:0], line...)
			if opensLog {
				number += clusterdump.ReadLog(part, file, line, number, text)
			}
			section, first, size = section[:0], number+1, 0
		}
		if err != nil {
			if !errors.Is(err, io.EOF) {
				part.AddProblem(graph.Unparsed, file, 0, fmt.Sprintf("the file breaks off: %v", err))
			}
			addSection(part, file, command, section, first)
			return
		}
		number, lineStart = number+1, len(section)
	}
}

// prompt matches a line with a command after a shell's prompt, or a user's prompt alone. YAML keys and comments do not match.
var prompt = lazy.Regexp(`^(?:(?:\(\S+\) )?(?:\[[^\]]*@[^\]]*\] ?|[\w.-]+@[\w.-]+(?::\S*| \S+ )?|(?:ba)?sh-[\d.]+|PS \S[^>]*|[A-Z]:\\[^>]*)[$#%>]|[$%❯➜](?:\s|$)|\+ (?:oc|kubectl) |(?:oc|kubectl) (?:get|logs|describe) )`)

func isPrompt(line []byte) bool {
	if len(line) == 0 || line[0] == ' ' || line[0] == '-' {
		return false
	}
	if line = line[:min(len(line), 256)]; bytes.IndexByte(line, '\x1b') >= 0 {
		line = terminalCodes().ReplaceAll(line, nil)
	}
	return prompt().Match(line)
}

// terminalCodes matches the colours and the window title that a prompt sets.
var terminalCodes = lazy.Regexp(`\x1b(?:\[[0-9;?]*[A-Za-z]|\][^\a]*\a)`)

// isFence knows the lines that mark code in Markdown and in Jira.
func isFence(line []byte) bool {
	return bytes.HasPrefix(line, []byte("```")) || bytes.HasPrefix(line, []byte("~~~")) ||
		bytes.HasPrefix(line, []byte("{code")) || bytes.HasPrefix(line, []byte("{noformat}"))
}

// addSection reads what one command printed, or several if their prompts were not recognisable.
func addSection(part *bundle.Part, file string, command, section []byte, first int) {
	for len(section) > 0 {
		found := classify(section[:min(len(section), window)])
		if found == log || found == unknown && !bytes.Contains(section, []byte("\nmetadata:")) {
			addText(part, file, command, section, first)
			return
		}
		preamble, rest := cutPreamble(section)
		addText(part, file, command, preamble, first)
		first += bytes.Count(preamble, newline)
		text, rest := cutManifest(rest)
		addManifests(part, file, text, first)
		section, first = rest, first+bytes.Count(text, newline)
	}
}

var newline = []byte("\n")

// addText reads a log, and names other output that could have shown a fault.
func addText(part *bundle.Part, file string, command, text []byte, first int) {
	start := text[:min(len(text), window)]
	isLog := classify(start) == log
	if line := commandOutputLine(start); line > 0 && (!isLog || line == 1) {
		part.AddProblem(graph.Unread, file, first+line-1, unreadOutput)
	} else if !isLog && looksLikeLog(start) {
		part.AddProblem(graph.Unread, file, first, unreadLog)
	}
	if isLog {
		part.ReadLog(logline.Source{LineOffset: first - 1, OfContainer: isContainerLog(command, start)},
			archive.File{Path: file, Size: int64(len(text)), Head: text[:min(len(text), 512)], Text: bytes.NewReader(text)})
	}
}

func addManifests(part *bundle.Part, file string, text []byte, first int) {
	internal := clusterdump.IsInternalForm(text)
	if internal {
		text = clusterdump.ExposeItems(text)
	}
	documents, intact := part.Parse(text, part.Place(file, first))
	for i, document := range documents {
		for j := 0; internal && j < len(document.Items); j++ {
			document.Items[j] = clusterdump.FromInternalForm(document.Items[j])
		}
		implied := kindOfItems(file, document)
		route := clusterdump.ClaimList(part, file, documents, implied)
		route.Kind = implied
		if implied.Kind == "" && lacksKind(document) {
			part.AddProblem(graph.Unread, file, document.Root.Place().Line, unreadList)
		}
		part.AddDocuments(route, documents[i:i+1], intact)
	}
	// A mangled object must not hide behind a sound one in the same file.
	if intact && !slices.ContainsFunc(documents, isObjectOrList) && isPlainlyManifest(text[:min(len(text), window)]) {
		part.AddProblem(graph.Unread, file, first, unreadPaste)
	}
}

func isObjectOrList(document manifest.Document) bool {
	_, ok := graph.Identify(document.Root, graph.GroupKind{})
	return ok || document.IsList
}
