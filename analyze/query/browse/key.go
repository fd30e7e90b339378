package browse

import (
	"winnow/analyze/secret"
	"winnow/parsers/graph"
)

// MaskKey hides the secrets in an object's identity.
func MaskKey(key graph.Key) graph.Key {
	key.Group, key.Kind, key.Namespace, key.Name = secret.Text(key.Group), secret.Text(key.Kind), secret.Text(key.Namespace), secret.Text(key.Name)
	return key
}

// KindName adds the group only where the bare name is known as another kind's.
func KindName(kind graph.GroupKind) string {
	if known, ok := graph.LookupKind(kind.Kind); ok && known.GroupKind != kind {
		return kind.String()
	}
	return kind.Kind
}
