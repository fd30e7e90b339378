package browsing

import (
	"cmp"
	"fmt"
	"strings"

	"winnow/analyze/query/machineconfig"
	"winnow/analyze/render/terminal"
)

// machineConfig lists what a config writes, in place of its encoded blobs.
func (p *page) machineConfig() {
	if p.Object.GroupKind != machineconfig.Kind {
		return
	}
	rows := [][]string{{"TYPE", "NAME", "SIZE", "DETAILS"}}
	for _, item := range machineconfig.Items(p.Object.Body.Field("spec")) {
		switch {
		case item.Type != "setting":
			rows = append(rows, []string{item.Type, p.maskText(item.Name), cmp.Or(item.Opaque, fmt.Sprintf("%d bytes", len(item.Text))), p.maskText(item.Attributes)})
		case strings.HasPrefix(item.Name, "config."): // the others stand under Spec
			rows = append(rows, []string{item.Type, p.maskText(item.Name), "", clip(p.MaskFile(item.Name, item.Text))})
		}
	}
	if len(rows) > 1 {
		p.print("\nWrites:\n" + terminal.Tabulate("  ", rows))
	}
}
