package ceph

import (
	"slices"
	"strings"

	"winnow/parsers/manifest"
)

// maxDetails bounds a check that lists every placement group.
const maxDetails = 100

// health prefers the outputs that have details.
func (out outputs) health() (status manifest.Value, checks []manifest.Value) {
	if detail := out.json["ceph_health_detail"]; detail.Field("status").Exists() {
		return detail.Field("status"), checksOf(detail)
	}
	if l, rest := labelled(out.text["ceph_health_detail"], "HEALTH_"); rest != "" {
		return scalar(l, strings.Fields(l.text)[0]), checksIn(out.text["ceph_health_detail"])
	}
	if health := out.json["ceph_status"].Field("health"); health.Field("status").Exists() {
		return health.Field("status"), checksOf(health)
	}
	if l, rest := labelled(out.text["ceph_status"], "health:"); strings.HasPrefix(rest, "HEALTH_") {
		return scalar(l, strings.Fields(rest)[0]), nil
	}
	return manifest.Value{}, nil
}

func check(code, severity, message manifest.Value, muted bool, details []manifest.Value) manifest.Value {
	at := message.Place()
	return record(at, fields{
		{"code", code}, {"severity", severity}, {"message", message}, {"muted", manifest.NewScalar(at, muted)},
		{"details", manifest.NewList(at, details[:min(len(details), maxDetails)]...)},
	})
}

func checksOf(health manifest.Value) []manifest.Value {
	var checks []manifest.Value
	for code, found := range health.Field("checks").Fields() {
		var details []manifest.Value
		for detail := range found.Field("detail").Items() {
			details = append(details, detail.Field("message"))
		}
		details = slices.DeleteFunc(details, func(detail manifest.Value) bool { return !detail.Exists() })
		checks = append(checks, check(manifest.NewScalar(found.Place(), code), found.Field("severity"), found.Get("summary", "message"), found.Field("muted").Bool(), details))
	}
	return checks
}

// checksIn reads "[WRN] CODE: message", which may follow "(MUTED, ttl 1h) ", and the indented details below it.
func checksIn(lines []line) []manifest.Value {
	var checks []manifest.Value
	for i, l := range lines {
		before, rest, _ := strings.Cut(l.text, "] ")
		code, message, titled := strings.Cut(rest, ": ")
		severity := "HEALTH_WARN"
		if strings.HasSuffix(before, "[ERR") {
			severity = "HEALTH_ERR"
		} else if !strings.HasSuffix(before, "[WRN") {
			continue
		}
		if l.indented || !titled {
			continue
		}
		var details []manifest.Value
		for _, detail := range lines[i+1:] {
			if !detail.indented {
				break
			}
			details = append(details, scalar(detail, detail.text))
		}
		checks = append(checks, check(scalar(l, code), scalar(l, severity), scalar(l, message), strings.HasPrefix(before, "(MUTED"), details))
	}
	return checks
}
