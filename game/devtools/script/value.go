package script

import (
	"cmp"
	"math"
	"strconv"
	"strings"
)

// kind is the type of a query's answer.
type kind uint8

const (
	count kind = iota
	measure
	boolean
	text
)

// value is a query's answer: a number for a count or a measure, and otherwise
// text.
type value struct {
	number float64
	text   string
}

func counted(n int) value      { return value{number: float64(n)} }
func measured(n float64) value { return value{number: n} }
func booleanOf(b bool) value   { return value{text: strconv.FormatBool(b)} }

// listed joins entries so that a line break, which no VALUE can hold, keeps a
// match from running from one into the next.
func listed(entries []string) value { return value{text: strings.Join(entries, "\n")} }

// format writes a value on one line.
func (k kind) format(v value) string {
	switch k {
	case count:
		return strconv.Itoa(int(v.number))
	case measure:
		if printed := strconv.FormatFloat(v.number, 'f', 3, 64); printed != "-0.000" {
			return printed
		}
		return "0.000"
	default:
		return strings.ReplaceAll(v.text, "\n", " | ")
	}
}

// rounding is the difference below which two numbers count as equal, so that
// an angle placed at 90 is found at 90.
const rounding = 1e-6

// condition reads OP VALUE for an answer of the given kind.
func (w *words) condition(k kind) func(value) bool {
	switch k {
	case boolean:
		op, want := oneOf(w, "operator", "==", "!="), oneOf(w, "value", "true", "false")
		return func(v value) bool { return holds(op, cmp.Compare(v.text, want)) }
	case text:
		op, want := oneOf(w, "operator", "==", "!=", "contains", "lacks"), w.word("VALUE")
		if op == "contains" || op == "lacks" {
			return func(v value) bool { return strings.Contains(v.text, want) == (op == "contains") }
		}
		return func(v value) bool { return holds(op, cmp.Compare(k.format(v), want)) }
	default:
		op, want := oneOf(w, "operator", "==", "!=", "<", "<=", ">", ">="), w.number("VALUE")
		return func(v value) bool {
			if math.Abs(v.number-want) < rounding {
				return holds(op, 0)
			}
			return holds(op, cmp.Compare(v.number, want))
		}
	}
}

// holds reports whether op accepts the result of a comparison.
func holds(op string, order int) bool {
	switch op {
	case "==":
		return order == 0
	case "!=":
		return order != 0
	case "<":
		return order < 0
	case "<=":
		return order <= 0
	case ">":
		return order > 0
	default:
		return order >= 0
	}
}
