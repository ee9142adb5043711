package view

import (
	"reflect"
	"testing"
)

// makeNonzero sets the first number, flag or string within a value.
func makeNonzero(v reflect.Value) {
	switch v.Kind() {
	case reflect.Struct:
		makeNonzero(v.Field(0))
	case reflect.Array:
		makeNonzero(v.Index(0))
	case reflect.Slice:
		v.Set(reflect.MakeSlice(v.Type(), 1, 1))
	case reflect.Bool:
		v.SetBool(true)
	case reflect.String:
		v.SetString("x")
	default:
		v.Set(reflect.ValueOf(1).Convert(v.Type()))
	}
}

// A host sends a Self only when it is not Equal to the last.
func TestAChangeToAnyFieldMakesASelfUnequal(t *testing.T) {
	for _, field := range reflect.VisibleFields(reflect.TypeFor[Self]()) {
		var changed Self
		makeNonzero(reflect.ValueOf(&changed).Elem().FieldByIndex(field.Index))
		if changed.Equal(new(Self)) {
			t.Errorf("Equal does not look at %s", field.Name)
		}
	}
}
