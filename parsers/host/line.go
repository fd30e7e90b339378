package host

import (
	"iter"
	"math"
	"slices"
	"strconv"
	"strings"

	"winnow/parsers/manifest"
)

// line is one line of a file. The values made from it quote it; those of the zero line are missing.
type line struct {
	at   manifest.Place
	text string
}

// lines yields the trimmed lines that are not blank.
func lines(files ...File) iter.Seq[line] {
	return func(yield func(line) bool) {
		for _, file := range files {
			at := file.At
			for text := range strings.Lines(file.Text) {
				if text = strings.TrimSpace(text); text != "" && !yield(line{at, text}) {
					return
				}
				at.Line++
			}
		}
	}
}

// labelled finds the first "label: value" line with one of the labels.
func labelled(files []File, separator string, labels ...string) (line, string) {
	for _, label := range labels {
		for l := range lines(files...) {
			if key, value, ok := strings.Cut(l.text, separator); ok && strings.TrimSpace(key) == label {
				return l, strings.Trim(value, " \t\"'")
			}
		}
	}
	return line{}, ""
}

func labelledText(files []File, separator string, labels ...string) manifest.Value {
	l, value := labelled(files, separator, labels...)
	return l.str(value)
}

func scalar[T string | int64 | float64 | bool](l line, value T) manifest.Value {
	if l.text == "" {
		return manifest.Value{}
	}
	return manifest.NewScalar(l.at, value).Quoting(l.text)
}

func (l line) str(text string) manifest.Value {
	if text == "" {
		return manifest.Value{}
	}
	return scalar(l, text)
}

func (l line) integer(text string) manifest.Value {
	n, err := strconv.ParseInt(text, 10, 64)
	if err != nil {
		return manifest.Value{}
	}
	return scalar(l, n)
}

func (l line) decimal(text string) manifest.Value {
	n, ok := parseDecimal(text)
	if !ok {
		return manifest.Value{}
	}
	return scalar(l, n)
}

// amount reads a count of units, or a size with a suffix as -h prints it.
func (l line) amount(text string, unit float64) manifest.Value {
	digits := strings.TrimRight(text, "BKMGTPi")
	if len(digits) < len(text) {
		unit = math.Pow(1024, float64(strings.IndexByte("BKMGTP", text[len(digits)])))
	}
	n, ok := parseDecimal(digits)
	if !ok || math.Abs(n*unit) >= math.MaxInt64 {
		return manifest.Value{}
	}
	return scalar(l, int64(n*unit))
}

// parseDecimal also takes the decimal comma of other locales.
func parseDecimal(text string) (float64, bool) {
	n, err := strconv.ParseFloat(strings.Replace(text, ",", ".", 1), 64)
	return n, err == nil && !math.IsNaN(n) && !math.IsInf(n, 0)
}

// words are the blank-separated parts of a line.
type words []string

func (l line) words() words { return strings.Fields(l.text) }

// at is empty outside the line.
func (w words) at(i int) string {
	if i < 0 || i >= len(w) {
		return ""
	}
	return w[i]
}

// after gives the word that follows a keyword.
func (w words) after(keyword string) string {
	if i := slices.Index(w, keyword); i >= 0 {
		return w.at(i + 1)
	}
	return ""
}

func (w words) from(i int) string { return strings.Join(w[min(max(i, 0), len(w)):], " ") }

func isNumber(text string) bool { return text != "" && strings.Trim(text, "0123456789") == "" }
