package rules

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"
	"golang.org/x/text/unicode/norm"

	"starpost/orders/typed"
)

// Patch lays YAML over the value that target points to, strictly. Maps merge
// and lists replace; null removes a map's entry; a map with keys 1, 2... patches
// those items of a list, and its key add lengthens it. Maps, lists and pointers are copied on the way down, so
// whatever shares them is untouched.
func Patch(target any, node *yaml.Node) error {
	if node.Kind == yaml.DocumentNode {
		node = node.Content[0]
	}
	return patch(reflect.ValueOf(target).Elem(), node, "")
}

// PatchPath sets the value at a dotted path to some YAML.
func PatchPath(target any, path, value string) error {
	// Technology patches numbers for every empire, and the YAML reader is slow to start.
	node := &yaml.Node{Kind: yaml.ScalarNode, Value: value}
	if _, err := ParseNum(value); err != nil {
		var doc yaml.Node
		if err := yaml.Unmarshal([]byte(value), &doc); err != nil || len(doc.Content) == 0 {
			return fmt.Errorf("%s: cannot read the value %q", path, value)
		}
		node = doc.Content[0]
	}
	// A struct is patched in place, so the keys that lead through structs need no YAML.
	into, keys, walked := reflect.ValueOf(target).Elem(), strings.Split(path, "."), 0
	for len(keys) > 0 && into.Kind() == reflect.Struct {
		field := fieldAt(into, keys[0])
		if !field.IsValid() {
			break
		}
		into, keys, walked = field, keys[1:], walked+1+len(keys[0])
	}
	levels := make([]struct {
		key, mapping yaml.Node
		content      [2]*yaml.Node
	}, len(keys))
	for i, key := range slices.Backward(keys) {
		l := &levels[i]
		l.key.Kind, l.key.Value, l.content = yaml.ScalarNode, key, [...]*yaml.Node{&l.key, node}
		l.mapping.Kind, l.mapping.Content, node = yaml.MappingNode, l.content[:], &l.mapping
	}
	err := patch(into, node, path[:max(walked-1, 0)])
	for _, fault := range Faults(err) {
		fault.Line = 0
	}
	return err
}

func fault(node *yaml.Node, path, format string, args ...any) error {
	return &Fault{Line: node.Line, Path: strings.TrimPrefix(path, "."), Cause: fmt.Sprintf(format, args...)}
}

func patch(into reflect.Value, node *yaml.Node, path string) error {
	if node.Kind == yaml.AliasNode {
		return fault(node, path, "aliases such as *%s are not read: write the value out", node.Value)
	}
	if blank(node) && into.Kind() != reflect.String {
		return fault(node, path, "nothing is given here: check the indentation of the lines below")
	}
	switch into.Kind() {
	case reflect.Pointer:
		if node.Tag == "!!null" {
			into.SetZero()
			return nil
		}
		fresh := reflect.New(into.Type().Elem())
		if !into.IsNil() {
			fresh.Elem().Set(into.Elem())
		}
		into.Set(fresh)
		return patch(into.Elem(), node, path)
	case reflect.Slice:
		return patchList(into, node, path)
	case reflect.Struct:
		return eachKey(node, path, func(key, value *yaml.Node) error { return patchField(into, key, value, path) })
	case reflect.Map:
		return patchMap(into, node, path)
	}
	if node.Kind != yaml.ScalarNode {
		return fault(node, path, "expected a single value")
	}
	if err := setScalar(into, node.Value); err != nil {
		return fault(node, path, "%v", err)
	}
	return nil
}

// blank tells a key with nothing after it from one that is set to null.
func blank(node *yaml.Node) bool { return node.Tag == "!!null" && node.Value == "" }

// eachKey visits all of a map's keys, so that one mistake does not hide the next.
func eachKey(node *yaml.Node, path string, visit func(key, value *yaml.Node) error) error {
	if node.Kind != yaml.MappingNode {
		return fault(node, path, "expected keys with values")
	}
	var errs []error
	seen := map[string]bool{}
	for i := 0; i < len(node.Content); i += 2 {
		key := node.Content[i]
		key.Value = strings.ToLower(key.Value)
		var err error
		switch name := typed.Fold(key.Value); {
		case len(errs) > mostFaults:
		case strings.TrimSpace(name) != name:
			err = fault(key, path, "%q begins or ends with an unusual space: indent with ordinary spaces", key.Value)
		case seen[name]:
			err = fault(key, path, "%q is given twice", key.Value)
		default:
			seen[name], err = true, visit(key, node.Content[i+1])
		}
		if err != nil {
			errs = append(errs, err)
		}
	}
	return errors.Join(errs...)
}

func patchField(into reflect.Value, key, value *yaml.Node, path string) error {
	fields := FieldsOf(into.Type())
	for i := range fields {
		if field := &fields[i]; typed.Same(field.Key, key.Value) {
			return patch(into.FieldByIndex(field.Index), value, path+"."+field.Key)
		}
	}
	keys := make([]string, len(fields))
	for i, field := range fields {
		keys[i] = field.Key
	}
	if blank(value) && strings.ContainsAny(key.Value, " .") {
		return fault(key, path, "%q stands alone: put quotes round text that holds a comma", key.Value)
	}
	_, err := typed.Choose("setting", key.Value, keys)
	return fault(key, path, "%v", err)
}

func patchMap(into reflect.Value, node *yaml.Node, path string) error {
	fresh := reflect.MakeMapWithSize(into.Type(), into.Len())
	key, item := reflect.New(into.Type().Key()).Elem(), reflect.New(into.Type().Elem()).Elem()
	for old := into.MapRange(); old.Next(); fresh.SetMapIndex(key, item) {
		key.SetIterKey(old)
		item.SetIterValue(old)
	}
	into.Set(fresh)
	return eachKey(node, path, func(key, value *yaml.Node) error {
		id := reflect.New(into.Type().Key()).Elem()
		if err := setScalar(id, key.Value); err != nil {
			return fault(key, path, "%v", err)
		}
		if value.Tag == "!!null" && !blank(value) {
			if !into.MapIndex(id).IsValid() {
				return fault(key, path, "there is no %q to remove", key.Value)
			}
			into.SetMapIndex(id, reflect.Value{})
			return nil
		}
		item := reflect.New(into.Type().Elem()).Elem()
		if old := into.MapIndex(id); old.IsValid() {
			item.Set(old)
		}
		err := patch(item, value, path+"."+key.Value)
		into.SetMapIndex(id, item)
		return err
	})
}

func patchList(into reflect.Value, node *yaml.Node, path string) error {
	if numbered(node) {
		into.Set(reflect.AppendSlice(reflect.Zero(into.Type()), into))
		return eachKey(node, path, func(key, value *yaml.Node) error {
			if key.Value == "add" {
				more := reflect.New(into.Type()).Elem()
				err := patchList(more, value, path+".add")
				into.Set(reflect.AppendSlice(into, more))
				return err
			}
			n, err := strconv.Atoi(key.Value)
			if err != nil || n < 1 || n > into.Len() {
				return fault(key, path, "expected a list, or the number of one of its %d items", into.Len())
			}
			return patch(into.Index(n-1), value, path+"."+key.Value)
		})
	}
	items := node.Content
	if node.Kind != yaml.SequenceNode && node.Tag != "!!null" {
		items = []*yaml.Node{node}
	}
	into.Set(reflect.MakeSlice(into.Type(), len(items), len(items)))
	var errs []error
	for i := 0; i < len(items) && len(errs) <= mostFaults; i++ {
		at := path + "." + strconv.Itoa(i+1)
		if items[i].Tag == "!!null" {
			errs = append(errs, fault(items[i], at, "an item of a list cannot be empty"))
		} else if err := patch(into.Index(i), items[i], at); err != nil {
			errs = append(errs, err)
		}
	}
	return errors.Join(errs...)
}

// numbered tells a patch to some items of a list from a list's only item.
func numbered(node *yaml.Node) bool {
	if node.Kind != yaml.MappingNode || len(node.Content) == 0 {
		return node.Kind == yaml.MappingNode
	}
	first := node.Content[0].Value
	return strings.EqualFold(first, "add") || strings.Trim(first, "0123456789") == ""
}

func setScalar(into reflect.Value, text string) error {
	switch {
	case into.Kind() == reflect.String:
		into.SetString(norm.NFC.String(text)) // as keyboards type it
	case into.Kind() == reflect.Bool:
		yes, ok := typed.Bool(text)
		if !ok {
			return fmt.Errorf("%q is not true or false", text)
		}
		into.SetBool(yes)
	default:
		n, err := ParseNum(text)
		if err != nil {
			return err
		}
		if into.Type() != reflect.TypeFor[Num]() {
			if n%One != 0 {
				return fmt.Errorf("%s is not a whole number", text)
			}
			n /= One
		}
		into.Set(reflect.ValueOf(n).Convert(into.Type()))
	}
	return nil
}
