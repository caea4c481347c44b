package rules

import (
	"fmt"
	"reflect"
	"strconv"
	"strings"
	"sync"
	"unicode"
)

// valueAt returns the value at a dotted path, which is not valid if there is none.
func (r *Rules) valueAt(path string) reflect.Value {
	return follow(reflect.ValueOf(r), strings.Split(path, "."))
}

func follow(at reflect.Value, keys []string) reflect.Value {
	at = reflect.Indirect(at)
	if len(keys) == 0 || !at.IsValid() {
		return at
	}
	switch at.Kind() {
	case reflect.Struct:
		return follow(fieldAt(at, keys[0]), keys[1:])
	case reflect.Map:
		if key := reflect.New(at.Type().Key()).Elem(); setScalar(key, keys[0]) == nil {
			return follow(at.MapIndex(key), keys[1:])
		}
	case reflect.Slice:
		if n, err := strconv.Atoi(keys[0]); err == nil && n >= 1 && n <= at.Len() {
			return follow(at.Index(n-1), keys[1:])
		}
	}
	return reflect.Value{}
}

// fieldAt returns a struct's field by its exact key, which is not valid if there is none.
func fieldAt(at reflect.Value, key string) reflect.Value {
	fields := FieldsOf(at.Type())
	for i := range fields {
		if fields[i].Key == key {
			return at.FieldByIndex(fields[i].Index)
		}
	}
	return reflect.Value{}
}

// NumberOf reads a value of the rules or the state, if it is a number.
func NumberOf(at reflect.Value) (Num, bool) {
	switch {
	case !at.CanInt():
		return 0, false
	case at.Type() == reflect.TypeFor[Num]():
		return Num(at.Int()), true
	}
	return N(int(at.Int())), true
}

// Tree gives the rules as plain maps and lists, under the keys that paths use.
func (r *Rules) Tree() map[string]any { return tree(reflect.ValueOf(r)).(map[string]any) }

func tree(at reflect.Value) any {
	switch at = reflect.Indirect(at); at.Kind() {
	case reflect.Invalid:
		return nil
	case reflect.Struct:
		fields := map[string]any{}
		for _, field := range FieldsOf(at.Type()) {
			if value := at.FieldByIndex(field.Index); !value.IsZero() || !strings.Contains(field.Tag.Get("cbor"), "omitempty") {
				fields[field.Key] = tree(value)
			}
		}
		return fields
	case reflect.Map:
		items := map[string]any{}
		for key, item := range at.Seq2() {
			items[fmt.Sprint(key)] = tree(item)
		}
		return items
	case reflect.Slice:
		items := []any{}
		for _, item := range at.Seq2() {
			items = append(items, tree(item))
		}
		return items
	}
	return at.Interface()
}

// Field is a struct field under the key that content and paths know it by.
type Field struct {
	Key string
	reflect.StructField
}

var fieldCache sync.Map

// FieldsOf lists a struct's exported fields, with embedded structs flattened.
// One tagged path:"-" is left out.
func FieldsOf(t reflect.Type) []Field {
	if fields, ok := fieldCache.Load(t); ok {
		return fields.([]Field)
	}
	var fields []Field
	for _, field := range reflect.VisibleFields(t) {
		if field.IsExported() && !field.Anonymous && field.Tag.Get("path") != "-" {
			fields = append(fields, Field{snakeCase(field.Name), field})
		}
	}
	fieldCache.Store(t, fields)
	return fields
}

func snakeCase(name string) string {
	var b strings.Builder
	for i, r := range name {
		if i > 0 && unicode.IsUpper(r) && unicode.IsLower(rune(name[i-1])) {
			b.WriteByte('_')
		}
		b.WriteRune(unicode.ToLower(r))
	}
	return b.String()
}
