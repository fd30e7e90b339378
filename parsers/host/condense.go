package host

import (
	"bytes"
	"slices"
)

// Condenser returns a filter for the topics whose files grow with a host's load, or nil.
// It gives what to keep of each line, so that line numbers hold while the bulk is let go.
func Condenser(topic Topic) func(line []byte) []byte {
	switch topic {
	case OpenFiles:
		return keepIf(func(line []byte) bool { return bytes.HasSuffix(line, []byte(deletedMark)) })
	case Sysctls:
		return keepIf(func(line []byte) bool { return !isPerInterface(line) })
	case CPUs:
		return keepIf(func(line []byte) bool {
			return bytes.HasPrefix(line, []byte("processor")) || bytes.HasPrefix(line, []byte("CPU(s):")) ||
				bytes.HasPrefix(bytes.TrimSpace(line), []byte("Model name")) || bytes.HasPrefix(line, []byte("model name"))
		})
	case Processes:
		return condenseThread
	case UnitStatus:
		return condenseStatus()
	default:
		return nil
	}
}

func keepIf(wanted func(line []byte) bool) func([]byte) []byte {
	return func(line []byte) []byte {
		if wanted(line) {
			return line
		}
		return nil
	}
}

func isPerInterface(line []byte) bool {
	parts := bytes.SplitN(line, []byte("."), 5)
	return len(parts) == 5 && slices.Contains([]string{"conf", "neigh"}, string(parts[2])) &&
		!slices.Contains([]string{"all", "default"}, string(parts[3]))
}

// condenseThread cuts a thread's row of `ps m` down to "- STATE".
func condenseThread(line []byte) []byte {
	if !bytes.HasSuffix(line, []byte(" -")) {
		return line
	}
	if columns := bytes.Fields(line); len(columns) == 11 && string(columns[1]) == "-" {
		return append([]byte("- "), columns[7]...)
	}
	return line
}

// condenseStatus drops the processes and log lines of units that are well.
func condenseStatus() func([]byte) []byte {
	well := false
	return func(line []byte) []byte {
		text := string(line)
		if unitHeading(text) != "" {
			well = false
		} else if state, ok := activeState(text); ok {
			well = !isFailing(state)
		}
		if well {
			return nil
		}
		return line
	}
}
