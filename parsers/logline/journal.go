package logline

import "bytes"

// parseJournalForm reads what journalctl prints with -o short-full, with-unit, short-unix and json.
func parseJournalForm(line []byte) (Line, bool) {
	switch {
	case len(line) < 20:
	case line[0] == '{':
		return parseJournalJSON(line)
	case line[3] == ' ' && line[8] == '-':
		stamp, rest := cutISO(line[4:])
		if stamp.kind == zoneless {
			var zone []byte
			if zone, rest, _ = bytes.Cut(bytes.TrimPrefix(rest, []byte(" ")), []byte(" ")); string(zone) == "UTC" || string(zone) == "GMT" {
				stamp.kind = absolute
			}
		}
		return parseSyslog(stamp, bytes.TrimPrefix(rest, []byte(" ")))
	case line[10] == '.' && line[17] == ' ' && countDigits(line) == 10:
		stamp, _ := cutSeconds(line, absolute)
		return parseSyslog(stamp, line[18:])
	}
	return Line{}, false
}

// parseJournalJSON leaves the message escaped, as that of Docker's JSON is.
func parseJournalJSON(line []byte) (Line, bool) {
	// The journal's keys come in any order, but all are in capitals.
	if key := bytes.TrimLeft(line, `{ "`); len(key) == 0 || key[0] != '_' && (key[0] < 'A' || key[0] > 'Z') {
		return Line{}, false
	}
	micros := jsonString(line, `"__REALTIME_TIMESTAMP"`)
	if len(micros) != 16 || countDigits(micros) != 16 {
		return Line{}, false
	}
	unit := jsonString(line, `"SYSLOG_IDENTIFIER"`)
	if unit == nil {
		unit = jsonString(line, `"_COMM"`)
	}
	return Line{
		Stamp: Stamp{int64(number(micros[:10])), int32(number(micros[10:])) * 1000, absolute},
		Host:  view(jsonString(line, `"_HOSTNAME"`)), Unit: view(unit), Message: jsonString(line, `"MESSAGE"`),
	}, true
}

func jsonString(line []byte, key string) []byte {
	text, ok := bytes.CutPrefix(bytes.TrimLeft(after(line, key), " :"), []byte(`"`))
	for i := 0; ok && i < len(text); i++ {
		switch text[i] {
		case '\\':
			i++
		case '"':
			return text[:i]
		}
	}
	return nil
}

// namesProgram knows "kernel:" and "crio[812]:", which no message starts with by chance.
func namesProgram(word []byte) bool {
	return string(word) == "kernel:" || len(word) > 4 && word[0] != '[' && bytes.HasSuffix(word, []byte("]:")) && isDigit(word[len(word)-3])
}

// parseMonotonic tells journalctl -o short-monotonic, which names the host and the program, from dmesg.
func parseMonotonic(stamp Stamp, text []byte) Line {
	if program, _, _ := bytes.Cut(after(text, " "), []byte(" ")); namesProgram(program) {
		if l, ok := parseSyslog(stamp, text); ok && l.Host != "" {
			return l
		}
	}
	return Line{Stamp: stamp, Unit: "kernel", Message: text}
}

const podPrefix = "[pod/"

// cutPodPrefix removes the "[pod/NAME/CONTAINER] " of oc logs --prefix.
func cutPodPrefix(line []byte) []byte {
	if bytes.HasPrefix(line, []byte(podPrefix)) {
		if name, rest, _ := bytes.Cut(line, []byte(" ")); name[len(name)-1] == ']' {
			return rest
		}
	}
	return line
}

// HasContainerPrefix says that a line starts as only a container's does: with its pod's name, or with the time that the API or CRI adds.
func HasContainerPrefix(line []byte) bool {
	const apiStamp = len("2006-01-02T15:04:05.000000000Z")
	stamp, rest := cutISO(line)
	_, _, cri := cutCRI(line)
	return cri || bytes.HasPrefix(line, []byte(podPrefix)) ||
		stamp.IsAbsolute() && len(line)-len(rest) == apiStamp && line[apiStamp-1] == 'Z' && bytes.HasPrefix(rest, []byte(" "))
}
