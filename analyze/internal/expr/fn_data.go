package expr

import (
	"encoding/base64"

	"cel.dev/cel-go/common/types"
	"k8s.io/apimachinery/pkg/api/resource"

	"winnow/analyze/report"
	"winnow/analyze/secret"
	"winnow/parsers/manifest"
	"winnow/signatures"
)

func dataFunctions() []Function {
	return []Function{
		{Usage: "quantity(text)", reads: nothingMore, call: func(_ *Scope, a []Value) Value {
			quantity, err := resource.ParseQuantity(text(a[0]))
			if err != nil {
				return Null
			}
			return types.Double(quantity.AsApproximateFloat64())
		}, Doc: "A number, or a Kubernetes quantity such as 500m or 2Gi, as a number; else null."},
		{Usage: "bytes(number)", reads: nothingMore, call: func(_ *Scope, a []Value) Value { return types.String(report.Bytes(number(a[0]))) },
			Doc: `A size in bytes as people write it: "1.5 GiB".`},
		{Usage: "percent(part, whole)", reads: nothingMore, call: func(_ *Scope, a []Value) Value {
			if whole := number(a[1]); whole != 0 {
				return types.Int(100*number(a[0])/whole + 0.5)
			}
			return Null
		}, Doc: "The rounded percentage; null if the whole is zero."},
		{Usage: "versionBefore(version, other)", reads: nothingMore, call: func(_ *Scope, a []Value) Value {
			return types.Bool(signatures.VersionBefore(text(a[0]), text(a[1])))
		}, Doc: "Whether one dotted version is lower than another; false if either is none."},
		{Usage: "parse(text)", reads: nothingMore, call: parseEmbedded, Doc: "The YAML or JSON in a text, such as an annotation; null if it does not parse."},
		{Usage: "fromBase64(text)", reads: nothingMore, call: func(_ *Scope, a []Value) Value {
			decoded, err := base64.StdEncoding.DecodeString(text(a[0]))
			if err != nil {
				return Null
			}
			return types.String(secret.Readable(string(decoded)))
		}, Doc: "The decoded text, or null."},
	}
}

// parseEmbedded gives its result no file, so that nothing in it is taken for evidence.
func parseEmbedded(_ *Scope, a []Value) Value {
	documents, problems := manifest.Parse([]byte(text(a[0])), manifest.Place{Line: 1})
	if len(documents) == 0 || len(problems) > 0 {
		return Null
	}
	return fromManifest(documents[0].Root)
}
