package secret

import (
	"bytes"
	"strings"
)

// Lines follows the messages of one log, to know the secrets that only an earlier line gives away:
// the body of a private key, and the value below a variable's name.
type Lines struct {
	inKey    bool
	variable string
}

const keyLabel = "PRIVATE KEY"

// Next takes the next message, and returns the part of it that continues a secret, if any.
func (l *Lines) Next(message []byte) []byte {
	message = bytes.TrimSuffix(message, []byte(`\n`)) // as Docker's log file ends each
	text, variable := bytes.TrimLeft(message, " \t-\""), l.variable
	l.variable = ""
	if bytes.Contains(message, []byte(keyLabel)) {
		at := bytes.LastIndex(message, []byte(keyLabel))
		l.inKey = bytes.LastIndex(message[:at], []byte("-----BEGIN")) > bytes.LastIndex(message[:at], []byte("-----END"))
		return nil
	}
	if l.inKey {
		body := keyBody(message)
		// A blank line follows the headers of an encrypted key.
		l.inKey = body != nil || len(bytes.TrimSpace(text)) == 0 || bytes.Contains(text, []byte("Proc-Type:")) || bytes.Contains(text, []byte("DEK-Info:"))
		return body
	}
	if name, ok := fieldValue(text, "name"); ok {
		l.variable = string(name)
	} else if value, ok := fieldValue(text, "value"); ok && Named(variable, string(value)) {
		return value
	}
	return nil
}

// MayContinue is false if Lines would find nothing in a message, whatever came before it.
func MayContinue(message []byte) bool {
	message = bytes.TrimSuffix(message, []byte(`\n`))
	_, isValue := fieldValue(bytes.TrimLeft(message, " \t-\""), "value")
	return isValue || keyBody(message) != nil
}

// Line masks a line of a log, of which Lines found the given part to continue a secret.
func Line(line string, continued []byte) string {
	if at := strings.LastIndex(line, string(continued)); len(continued) > 0 && at >= 0 {
		line = line[:at] + Mask + line[at+len(continued):]
	}
	return Text(line)
}

func fieldValue(text []byte, name string) ([]byte, bool) {
	rest, named := bytes.CutPrefix(text, []byte(name))
	rest, separated := bytes.CutPrefix(bytes.TrimPrefix(rest, []byte(`"`)), []byte(":"))
	if !named || !separated {
		return nil, false
	}
	return bytes.Trim(rest, " \r\"',"), true
}

// keyBody returns the base64 that ends a message. A short one counts only if it is padded or stands alone.
func keyBody(message []byte) []byte {
	message = bytes.TrimRight(message, " \r\"',")
	start := len(message)
	for start > 0 && (inAlphabet[message[start-1]] || message[start-1] == '=') {
		start--
	}
	body := message[start:]
	if len(body) == 0 || len(body) < minBase64 && body[len(body)-1] != '=' && len(bytes.TrimSpace(message[:start])) > 0 {
		return nil
	}
	return body
}
