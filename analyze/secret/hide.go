package secret

import "reflect"

// Hide masks every text that pointer leads to, so that a new field is masked without being named anywhere.
// It passes over maps, and over fields tagged `mask:"-"`, whose texts were masked as they were made.
func Hide[T any](pointer *T) { hideIn(reflect.ValueOf(pointer)) }

func hideIn(v reflect.Value) {
	switch v.Kind() {
	case reflect.String:
		if masked := Text(v.String()); masked != v.String() {
			v.SetString(masked)
		}
	case reflect.Pointer:
		hideIn(v.Elem())
	case reflect.Slice:
		for i := range v.Len() {
			hideIn(v.Index(i))
		}
	case reflect.Struct:
		for i := range v.NumField() {
			if field := v.Field(i); field.CanSet() && v.Type().Field(i).Tag.Get("mask") != "-" {
				hideIn(field)
			}
		}
	default:
	}
}
