package secret

import (
	"slices"
	"strings"

	"winnow/parsers/manifest"
)

// Object masks the body of a resource. Only strings take the place of secrets, so it can still be written as JSON or YAML.
// Its kind is given since the items of a list need not state theirs.
func Object(kind string, body manifest.Value) manifest.Value {
	masked, _ := maskMap(kind, body)
	return masked
}

// Field masks a value of any depth, whose name may be all that gives it away.
func Field(name string, value manifest.Value) manifest.Value {
	masked, _ := maskValue(name, value, false)
	return masked
}

// Named reports whether the name of a field or a variable makes its text a secret.
func Named(name, text string) bool {
	kind := secretKind(name)
	return kind != "" && !isPlaceholder(text) && !refersToSecret(name, kind, text)
}

// FollowsFlag reports whether an argument is the secret value of the flag before it.
func FollowsFlag(flag, argument string) bool {
	return strings.HasPrefix(flag, "--") && !strings.Contains(flag, "=") && !strings.HasPrefix(argument, "-") && Named(flag[2:], argument)
}

// maskValue shares with the original whatever holds no secret. whole says that every scalar in v is one.
func maskValue(name string, v manifest.Value, whole bool) (_ manifest.Value, changed bool) {
	switch v.Kind() {
	case manifest.Map:
		if whole {
			return maskMembers(v, func(name string) (string, bool) { return name, name != "compression" })
		}
		return maskMap("", v)
	case manifest.List:
		var items []manifest.Value
		previous := ""
		for item := range v.Items() {
			masked, itemChanged := maskValue(name, item, whole || FollowsFlag(previous, item.Str()))
			items, changed, previous = append(items, masked), changed || itemChanged, item.Str()
		}
		if changed {
			return manifest.NewList(v.Place(), items...), true
		}
	case manifest.String, manifest.Int:
		text, masked := v.Str(), Mask
		if !whole && !Named(name, text) || isHarmless(text) {
			masked = Text(text)
		}
		if masked != text {
			return manifest.NewScalar(v.Place(), masked), true
		}
	default:
	}
	return v, false
}

// isHarmless recognises what a gather leaves in a Secret: nothing, a length, a certificate or a template's parameter.
func isHarmless(value string) bool {
	text, _ := plain(value)
	return text == "" || strings.HasPrefix(value, "${") && isPlaceholder(value) || isPublic(text) || strings.HasSuffix(text, elided)
}

func maskMap(kind string, v manifest.Value) (manifest.Value, bool) {
	is := func(wanted string) bool { return kind == wanted || v.Field("kind").Str() == wanted }
	return maskMembers(v, func(name string) (string, bool) {
		switch name {
		case "value": // of a variable, a parameter or a header
			return v.Field("name").Str(), false
		case "data", "stringData":
			return name, is("Secret")
		case "secret", "additionalSecrets":
			return name, is("OAuthClient")
		case "contents", "append": // of a file in an Ignition config
			return name, IsSecretFile(v.Field("path").Str())
		}
		return name, false
	})
}

// maskMembers asks judge what each member is called, and whether all of it is secret.
func maskMembers(v manifest.Value, judge func(name string) (called string, whole bool)) (_ manifest.Value, changed bool) {
	var room [16]manifest.Member
	members := room[:0]
	for name, child := range v.Fields() {
		called, whole := judge(name)
		masked, childChanged := maskValue(called, child, whole)
		members, changed = append(members, manifest.Member{Name: name, Value: masked}), changed || childChanged
	}
	if !changed {
		return v, false
	}
	return manifest.NewMap(v.Place(), slices.Clone(members)...), true
}
