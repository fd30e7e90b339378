package audit

import (
	"encoding/csv"
	"errors"
	"io"
	"slices"
	"strconv"
	"strings"

	"winnow/parsers/archive"
	"winnow/parsers/bundle"
	"winnow/parsers/graph"
	"winnow/parsers/manifest"
)

// ReadPriorityLevels makes a PriorityLevel of each row that an API server's dump_priority_levels gave.
// Older servers lack the columns that count since their start.
func ReadPriorityLevels(pod string) func(*bundle.Part, archive.File) {
	return func(part *bundle.Part, file archive.File) {
		rows := csv.NewReader(io.LimitReader(file.Text, 1<<20))
		rows.TrimLeadingSpace, rows.FieldsPerRecord = true, -1
		header, err := rows.Read()
		if err != nil || !slices.Contains(header, "PriorityLevelName") {
			part.AddProblem(graph.PassedOver, file.Path, 0, "it holds no table of priority levels")
			return
		}
		for {
			row, err := rows.Read()
			if err != nil {
				if !errors.Is(err, io.EOF) {
					part.AddProblem(graph.Unparsed, file.Path, 0, err.Error())
				}
				return
			}
			line, _ := rows.FieldPos(0)
			at := part.Place(file.Path, line)
			members := []manifest.Member{
				{Name: "metadata", Value: manifest.NewMap(at, member(at, "name", row[0]+"."+pod))}, member(at, "level", row[0]), member(at, "pod", pod),
			}
			for i, cell := range row[:min(len(row), len(header))] {
				name, counts := strings.CutSuffix(header[i], "Requests")
				if n, err := strconv.ParseInt(strings.TrimSpace(cell), 10, 64); counts && err == nil {
					members = append(members, member(at, strings.ToLower(name), n))
				}
			}
			part.AddObject(manifest.NewMap(at, members...), graph.PriorityLevel)
		}
	}
}
