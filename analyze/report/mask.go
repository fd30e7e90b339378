package report

import (
	"reflect"
	"slices"

	"winnow/analyze/secret"
)

// templated are the fields of a finding that a signature's templates fill in. Each value in them was masked
// as it went in, and the words around it are the author's.
var templated = []string{"Title", "Summary", "Cause", "Remedy"}

// Mask hides the secrets in every other text of r, so that a new field is masked without being named here.
func (r *Report) Mask() { mask(reflect.ValueOf(r)) }

func mask(v reflect.Value) {
	switch v.Kind() {
	case reflect.String:
		if masked := secret.Text(v.String()); masked != v.String() {
			v.SetString(masked)
		}
	case reflect.Pointer:
		mask(v.Elem())
	case reflect.Slice:
		for i := range v.Len() {
			mask(v.Index(i))
		}
	case reflect.Struct:
		isFinding := v.Type() == reflect.TypeFor[Finding]()
		for i := range v.NumField() {
			if field := v.Field(i); field.CanSet() && (!isFinding || !slices.Contains(templated, v.Type().Field(i).Name)) {
				mask(field)
			}
		}
	default:
	}
}
