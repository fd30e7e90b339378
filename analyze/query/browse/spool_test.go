package browse

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"winnow/parsers/logline"
)

func TestInterleavedLogsSurviveTheMoveToDisk(t *testing.T) {
	temporary := t.TempDir()
	t.Setenv("TMPDIR", temporary)
	var s Spool
	logs := []*logline.Source{{}, {}}
	const lines = 12
	line := func(log, i int) string { return fmt.Sprint(log, i, strings.Repeat("x", inMemory/lines)) }
	for i := range lines {
		for n, log := range logs {
			s.Append(log, []byte(line(n, i)+"\n"))
		}
	}
	if s.Err() != nil || s.size == 0 {
		t.Fatalf("%d bytes on disk, error %v", s.size, s.Err())
	}
	for n, log := range logs {
		read := 0
		for scanner := s.Lines(log); scanner.Scan() && scanner.Text() == line(n, read); {
			read++
		}
		if read != lines {
			t.Errorf("log %d: %d of %d lines came back", n, read, lines)
		}
	}
	s.Close()
	if left, _ := os.ReadDir(temporary); len(left) > 0 {
		t.Errorf("left behind: %v", left)
	}
}
