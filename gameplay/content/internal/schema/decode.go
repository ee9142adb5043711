package schema

import (
	"reflect"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"
)

const (
	// maxItems bounds the length of a list.
	maxItems = 64
	// maxFaults bounds the faults that are collected, and so the work that a bad file causes.
	maxFaults = 200
)

// Layers are the places where one value is written, from the most general to the
// most particular. Tables merge key by key. Of anything else, the last layer holds.
type Layers []*Node

// Last returns the most particular layer.
func (l Layers) Last() *Node { return l[len(l)-1] }

// Child returns the layers of a table's entry.
func (l Layers) Child(name string) (children Layers) {
	for _, table := range l {
		if child := table.Child(name); child != nil {
			children = append(children, child)
		}
	}
	return children
}

// At returns the node that decides the value at a dotted key, or the nearest table
// above it if none is written.
func (l Layers) At(key string) *Node {
	for name := range strings.SplitSeq(key, ".") {
		children := l.Child(name)
		if len(children) == 0 {
			break
		}
		l = children
	}
	return l.Last()
}

// Decoder fills structs by the tags of their fields:
//
//	toml:"KEY"       the key; a field without one is not read, but an embedded struct's fields are
//	required:"true"  it must be written
//	default:"VALUE"  what holds if it is not written
//	range:"MIN MAX"  a number's or duration's bounds, which otherwise are 0 and a million
//	oneof:"A B C"    the words that it may be; an integer field takes the word's index
//	ref:"KIND"       it names something that Known lists under that kind
//	pairs:"true"     a list of two-field structs, written as a table: the key, then the value
//	named:"true"     a list of structs, written as a table of tables that merges entry by entry;
//	                 the key fills the first field, and `false` takes an entry away
//	span:"true"      an array of the least and the most, for which one number may stand
//
// A pointer to a struct is a part: absent unless it is written, and taken away by `false`.
type Decoder struct {
	// Known returns the sorted names of a kind.
	Known   func(kind string) []string
	faults  []FaultError
	reports int
	// partial is set while a value that others complete is being checked.
	partial bool
	fields  map[reflect.Type][]reflect.StructField
}

// Report adds a fault, unless it is already there: a parent's fault is met by each heir.
func (d *Decoder) Report(fault FaultError) {
	d.reports++
	if len(d.faults) < maxFaults && !slices.Contains(d.faults, fault) {
		d.faults = append(d.faults, fault)
	}
}

// Full reports whether no more faults are collected.
func (d *Decoder) Full() bool { return len(d.faults) == maxFaults }

// Faults returns all that were reported.
func (d *Decoder) Faults() []FaultError { return d.faults }

// ReportUnknown reports a name that is none of the known ones, and suggests the nearest.
func (d *Decoder) ReportUnknown(at *Node, what, name string, known []string) {
	// The search for the nearest is costly, so it is made once for a node, and not past the last fault.
	if at.unknownReported || d.Full() {
		d.reports++
		return
	}
	at.unknownReported = true
	d.Report(at.unknown(what, name, known))
}

// Decode fills what target points to, and reports whether it met no fault.
func Decode[T any](d *Decoder, from Layers, target *T) bool {
	before := d.reports
	d.value(from, reflect.ValueOf(target).Elem(), "")
	return d.reports == before
}

// CheckPartial reports the faults in what is written of a T, and none for what is left out.
func CheckPartial[T any](d *Decoder, from Layers) {
	d.partial = true
	Decode(d, from, new(T))
	d.partial = false
}

func (d *Decoder) value(from Layers, into reflect.Value, tag reflect.StructTag) {
	switch kind := into.Kind(); {
	case isScalar(into.Type()):
		d.scalar(from.Last(), into, tag)
	case kind == reflect.Pointer:
		d.part(from, into)
	case kind == reflect.Struct:
		d.table(from, into)
	case tag.Get("named") != "":
		d.named(from, into, tag)
	case tag.Get("span") != "":
		d.span(from.Last(), into, tag)
	case tag.Get("pairs") != "":
		d.pairs(from.Last(), into, tag)
	default:
		d.list(from.Last(), into, tag)
	}
}

func (d *Decoder) part(from Layers, into reflect.Value) {
	var tables Layers
	for _, layer := range from {
		switch {
		case layer.kind != unstable.Bool:
			tables = append(tables, layer)
		case layer.text == "true":
			tables = append(tables, &Node{Name: layer.Name, kind: unstable.Table, file: layer.file, line: layer.line, parent: layer.parent})
		default:
			tables = nil
		}
	}
	if len(tables) > 0 {
		into.Set(reflect.New(into.Type().Elem()))
		d.table(tables, into.Elem())
	}
}

// fieldsOf remembers the fields of each type, since listing them takes longer than filling them.
func (d *Decoder) fieldsOf(t reflect.Type) []reflect.StructField {
	if d.fields == nil {
		d.fields = map[reflect.Type][]reflect.StructField{}
	}
	if d.fields[t] == nil {
		d.fields[t] = reflect.VisibleFields(t)
	}
	return d.fields[t]
}

func (d *Decoder) table(from Layers, into reflect.Value) {
	if i := slices.IndexFunc(from, func(n *Node) bool { return !n.IsTable() }); i >= 0 {
		d.Report(from[i].Fault("it must be a table, such as { key = value }"))
		return
	}
	var keys []string
	for _, field := range d.fieldsOf(into.Type()) {
		key := field.Tag.Get("toml")
		if key == "" {
			continue
		}
		keys = append(keys, key)
		switch written, value := from.Child(key), into.FieldByIndex(field.Index); {
		case len(written) > 0:
			d.value(written, value, field.Tag)
			if last := written.Last(); field.Tag.Get("required") != "" && last.kind == unstable.String && last.text == "" {
				d.Report(last.Fault("it must not be empty"))
			}
		case field.Tag.Get("required") != "" && !d.partial:
			d.Report(from.Last().Fault("%s must be set", key))
		case field.Tag.Get("default") != "" && field.Tag.Get("span") != "":
			ends := strings.Fields(field.Tag.Get("default"))
			d.parse(from.Last(), ends[0], value.Index(0), field.Tag)
			d.parse(from.Last(), ends[len(ends)-1], value.Index(1), field.Tag)
		case field.Tag.Get("default") != "":
			d.parse(from.Last(), field.Tag.Get("default"), value, field.Tag)
		}
	}
	for _, layer := range from {
		for _, child := range layer.Children {
			if !slices.Contains(keys, child.Name) {
				d.ReportUnknown(child, "key or part", child.Name, keys)
			}
		}
	}
}

func (d *Decoder) list(from *Node, into reflect.Value, tag reflect.StructTag) {
	switch count := len(from.Children); {
	case from.kind != unstable.Array:
		d.Report(from.Fault("it must be a list, in [ ]"))
		return
	case count > maxItems:
		d.Report(from.Fault("it has %d entries, and the most is %d", count, maxItems))
		return
	case into.Kind() == reflect.Array && count != into.Len():
		d.Report(from.Fault("it must be a list of %d", into.Len()))
		return
	case count == 0 && tag.Get("required") != "":
		d.Report(from.Fault("it must not be empty"))
	case into.Kind() == reflect.Slice:
		into.Set(reflect.MakeSlice(into.Type(), count, count))
	}
	for i, item := range from.Children {
		d.value(Layers{item}, into.Index(i), tag)
	}
}

// pairs checks each key by the tag's ref. A value that is a name is checked by it
// too, and one that is a number by the tag's range.
func (d *Decoder) pairs(from *Node, into reflect.Value, tag reflect.StructTag) {
	count := len(from.Children)
	if !from.IsTable() || count > maxItems || count == 0 && tag.Get("required") != "" {
		d.Report(from.Fault("it must be a table of 1 to %d entries, such as { name = value }", maxItems))
		return
	}
	into.Set(reflect.MakeSlice(into.Type(), count, count))
	for i, entry := range from.Children {
		d.parse(entry, entry.Name, into.Index(i).Field(0), tag)
		d.scalar(entry, into.Index(i).Field(1), tag)
	}
}

// named checks each key by the tag's ref. The entries keep the order in which they were first written.
func (d *Decoder) named(from Layers, into reflect.Value, tag reflect.StructTag) {
	var names []string
	for _, layer := range from {
		if !layer.IsTable() || len(layer.Children) > maxItems {
			d.Report(layer.Fault("it must be a table of up to %d entries, such as { name = { key = value } }", maxItems))
			return
		}
		for _, entry := range layer.Children {
			if !slices.Contains(names, entry.Name) {
				names = append(names, entry.Name)
			}
		}
	}
	for _, name := range names {
		written, entry := from.Child(name), reflect.New(reflect.PointerTo(into.Type().Elem())).Elem()
		d.part(written, entry)
		if !entry.IsNil() {
			d.parse(written.Last(), name, entry.Elem().Field(0), tag)
			into.Set(reflect.Append(into, entry.Elem()))
		}
	}
}

func (d *Decoder) span(from *Node, into reflect.Value, tag reflect.StructTag) {
	least, most := into.Index(0), into.Index(1)
	if from.kind != unstable.Array {
		d.scalar(from, least, tag)
		most.Set(least)
		return
	}
	before := d.reports
	d.list(from, into, tag)
	if d.reports == before && (least.CanInt() && least.Int() > most.Int() || least.CanFloat() && least.Float() > most.Float()) {
		d.Report(from.Fault("the least must come first, as in [2, 4]"))
	}
}
