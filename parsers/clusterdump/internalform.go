package clusterdump

import (
	"bytes"
	"cmp"
	"slices"
	"strings"
	"unicode"

	"winnow/parsers/manifest"
)

// Up to Kubernetes 1.10, kubectl dumped its internal Go types: lists have "Items" and no kind,
// the fields of metadata lie beside "Spec", and all other fields have their Go names.

var internalItems = []byte(`"Items":`)

// IsInternalForm knows such a list by its start.
func IsInternalForm(text []byte) bool {
	head := text[:min(len(text), 512)]
	return bytes.Contains(head, internalItems) && (bytes.Contains(head, []byte(`"selfLink":`)) || bytes.Contains(head, []byte(`"resourceVersion":`)))
}

// ExposeItems lets the manifest parser see such lists as lists. No line moves.
func ExposeItems(text []byte) []byte {
	return bytes.ReplaceAll(text, internalItems, bytes.ToLower(internalItems))
}

// FromInternalForm gives an object, or a pod template, the field names of the API.
func FromInternalForm(object manifest.Value) manifest.Value {
	var metadata, members []manifest.Member
	for name, value := range object.Fields() {
		if name != "" && unicode.IsLower(rune(name[0])) {
			metadata = append(metadata, manifest.Member{Name: name, Value: value})
		} else {
			members = appendField(members, name, value)
		}
	}
	at := object.Place()
	return manifest.NewMap(at, slices.Insert(members, 0, manifest.Member{Name: "metadata", Value: manifest.NewMap(at, metadata...)})...)
}

// appendField leaves out what the API would omit.
func appendField(members []manifest.Member, name string, value manifest.Value) []manifest.Member {
	switch {
	case !value.Exists(), value.Kind() == manifest.String && value.Str() == "":
		return members
	case name == "Template":
		value = FromInternalForm(value)
	case name == "SecurityContext" && value.Field("HostNetwork").Exists():
		members = append(members, manifest.Member{Name: "hostNetwork", Value: value.Field("HostNetwork")})
		value = renamed(value)
	case !slices.Contains(keyedByUser, name):
		value = renamed(value)
	}
	return append(members, manifest.Member{Name: cmp.Or(irregularNames[name], lowerCamel(name)), Value: value})
}

var (
	keyedByUser    = []string{"Selector", "NodeSelector", "matchLabels", "Capacity", "Allocatable", "Limits", "Requests"}
	irregularNames = map[string]string{"LastTerminationState": "lastState", "ReportingController": "reportingComponent"}
)

func renamed(value manifest.Value) manifest.Value {
	if value.Kind() == manifest.Map {
		var members []manifest.Member
		for name, field := range value.Fields() {
			members = appendField(members, name, field)
		}
		return manifest.NewMap(value.Place(), members...)
	}
	if value.Kind() == manifest.List {
		var items []manifest.Value
		for item := range value.Items() {
			items = append(items, renamed(item))
		}
		return manifest.NewList(value.Place(), items...)
	}
	return value
}

// lowerCamel turns NodeName, HTTPGet and UID into nodeName, httpGet and uid.
func lowerCamel(name string) string {
	end := strings.IndexFunc(name, unicode.IsLower)
	if end < 0 {
		return strings.ToLower(name)
	}
	if end > 1 {
		end--
	}
	return strings.ToLower(name[:end]) + name[end:]
}
