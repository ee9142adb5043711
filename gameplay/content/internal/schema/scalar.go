package schema

import (
	"cmp"
	"math"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/pelletier/go-toml/v2/unstable"

	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/text"
)

func isScalar(t reflect.Type) bool {
	return !slices.Contains([]reflect.Kind{reflect.Pointer, reflect.Struct, reflect.Slice, reflect.Array}, t.Kind())
}

func isDuration(t reflect.Type) bool {
	return t == reflect.TypeFor[clock.Tick]() || t == reflect.TypeFor[clock.WorldTime]()
}

// spelledAs returns the TOML kinds in which a field may be written, and a description of them.
func spelledAs(field reflect.Value, tag reflect.StructTag) ([]unstable.Kind, string) {
	quoted := []unstable.Kind{unstable.String}
	switch {
	case isDuration(field.Type()):
		return quoted, `a time in quotes, such as "90s" or "1m30s"`
	case field.Type() == reflect.TypeFor[entity.Tint]():
		return quoted, `a colour in quotes, such as "#e8e2d0"`
	case field.Kind() == reflect.String, tag.Get("oneof") != "":
		return quoted, "a name in quotes"
	case field.Kind() == reflect.Bool:
		return []unstable.Kind{unstable.Bool}, "true or false"
	case field.CanFloat():
		return []unstable.Kind{unstable.Integer, unstable.Float}, "a number"
	}
	return []unstable.Kind{unstable.Integer}, "a whole number"
}

func (d *Decoder) scalar(from *Node, into reflect.Value, tag reflect.StructTag) {
	if kinds, wanted := spelledAs(into, tag); !slices.Contains(kinds, from.kind) {
		if from.kind == unstable.String {
			wanted += ", with no quotes"
		}
		d.Report(from.Fault("it must be %s", wanted))
		return
	}
	d.parse(from, from.text, into, tag)
}

// parse sets a field from the text of a value.
func (d *Decoder) parse(at *Node, written string, into reflect.Value, tag reflect.StructTag) {
	switch {
	case tag.Get("oneof") != "":
		d.choice(at, written, into, strings.Fields(tag.Get("oneof")))
	case into.Kind() == reflect.String:
		d.name(at, written, into, tag.Get("ref"))
	case into.Kind() == reflect.Bool:
		into.SetBool(written == "true")
	case into.Type() == reflect.TypeFor[entity.Tint]():
		digits, marked := strings.CutPrefix(written, "#")
		colour, err := strconv.ParseUint(digits, 16, 24)
		if err != nil || !marked || len(digits) != len("rrggbb") {
			d.Report(at.Fault(`%.20q is not a colour such as "#e8e2d0"`, written))
		}
		into.SetUint(colour)
	default:
		d.number(at, written, into, tag.Get("range"))
	}
}

func (d *Decoder) choice(at *Node, written string, into reflect.Value, words []string) {
	switch i := slices.Index(words, written); {
	case i < 0:
		d.ReportUnknown(at, "choice", written, words)
	case into.Kind() == reflect.String:
		into.SetString(written)
	default:
		into.SetUint(uint64(i))
	}
}

// name takes "" for no name, so that an heir can drop a reference.
func (d *Decoder) name(at *Node, written string, into reflect.Value, kind string) {
	const longest = 100
	if !text.Plain(written, longest) {
		d.Report(at.Fault("it must be one line of at most %d characters", longest))
		return
	}
	if optional := written == "" && at.Name != ""; kind != "" && !optional {
		if _, known := slices.BinarySearch(d.Known(kind), written); !known {
			d.ReportUnknown(at, kind, written, d.Known(kind))
			return
		}
	}
	if written != "" && into.Type() == reflect.TypeFor[text.Key]() {
		written = "$" + written
	}
	into.SetString(written)
}

func (d *Decoder) number(at *Node, written string, into reflect.Value, bounds string) {
	read, widest := readNumber, "0 1000000"
	if isDuration(into.Type()) {
		read, widest = readTicks, "0s 1000h"
	}
	value, err := read(written)
	if err != nil {
		_, wanted := spelledAs(into, "")
		d.Report(at.Fault("it must be %s", wanted))
		return
	}
	least, most, _ := strings.Cut(cmp.Or(bounds, widest), " ")
	low, _ := read(least)
	high, _ := read(most)
	switch {
	case !(value >= low && value <= high): // so that NaN is refused
		d.Report(at.Fault("%.20s is out of range: it must be from %s to %s", written, least, most))
	case into.CanFloat():
		into.SetFloat(value)
	case into.CanInt():
		into.SetInt(int64(value))
	default:
		into.SetUint(uint64(value))
	}
}

func readNumber(written string) (float64, error) {
	if whole, err := strconv.ParseInt(written, 0, 64); err == nil {
		return float64(whole), nil
	}
	return strconv.ParseFloat(strings.ReplaceAll(written, "_", ""), 64)
}

// readTicks rounds a duration to the nearest tick.
func readTicks(written string) (float64, error) {
	duration, err := time.ParseDuration(written)
	return math.Round(duration.Seconds() * clock.TickRate), err
}
