package loose

import (
	"bytes"
	"unicode"
	"unicode/utf8"

	"winnow/parsers/lazy"
)

// yamlKey matches a key at the left margin. One that starts with a capital is a title.
var yamlKey = lazy.Regexp(`^["']?[a-z][\w.-]*["']?:(?:\s|$)`)

func isIndented(line []byte) bool {
	first, _ := utf8.DecodeRune(line)
	return unicode.IsSpace(first)
}

func isMarker(line []byte) bool { return string(bytes.TrimSpace(line)) == "---" }

func isBlank(line []byte) bool { return line[0] == '#' || len(bytes.TrimSpace(line)) == 0 }

// isProse says that a line cannot be part of a manifest: it is a title, a warning, a command or other output.
func isProse(line []byte) bool {
	switch text := bytes.TrimRight(line, "\r\n"); {
	case isIndented(line), line[0] == '#', isMarker(line), bytes.HasPrefix(line, []byte("%YAML")), string(text) == "...":
		return false
	case line[0] == '-':
		return len(text) > 1 && text[1] != ' ' && !bytes.HasPrefix(text, []byte("--- #"))
	case bytes.ContainsAny(line[:1], `}]"`), opensJSON(line):
		return false
	}
	return !yamlKey().Match(line) || bytes.HasPrefix(line, []byte("error: ")) || bytes.HasPrefix(line, []byte("warning: "))
}

// cutPreamble splits off what comes before the first manifest.
func cutPreamble(text []byte) (preamble, rest []byte) {
	end, inOutput := 0, false
	for line := range bytes.Lines(text) {
		// Only a key that objects start with ends the output of another command, which has indented lines of its own.
		inOutput = inOutput || opensCommandOutput(line)
		if !isBlank(line) && !isMarker(line) && !isProse(line) && (!inOutput || opensYAML(line) || line[0] == '{') {
			break
		}
		end += len(line)
	}
	return text[:end], text[end:]
}

// cutManifest splits a text where prose follows its first manifests, or where an object follows another without a marker.
// Prose after which the manifest goes on is a line that a paste has wrapped. It stays, so that the parser reports it.
func cutManifest(text []byte) (manifests, rest []byte) {
	offset, prose, versioned := 0, -1, false
	for line := range bytes.Lines(text) {
		switch opens := bytes.HasPrefix(line, []byte("apiVersion:")); {
		case line[0] == ' ' && prose < 0, isBlank(line):
		case isProse(line):
			if prose < 0 {
				prose = offset
			}
			if opensCommandOutput(line) || isStamped(line) {
				return text[:prose], text[prose:]
			}
		case prose >= 0 && opensObject(line):
			return text[:prose], text[prose:]
		case opens && versioned:
			return text[:offset], text[offset:]
		default:
			prose, versioned = -1, opens || versioned && !bytes.HasPrefix(line, []byte("---"))
		}
		offset += len(line)
	}
	if prose >= 0 {
		return text[:prose], text[prose:]
	}
	return text, nil
}

// opensObject allows for sorted keys, of which a few come before apiVersion.
func opensObject(line []byte) bool {
	return isMarker(line) || !isIndented(line) && opensJSON(line) || line[0] == 'a' && string(line) < "apiVersion;"
}
