package script

import (
	"fmt"
)

// query is a question, and the kind of its answer. Asking takes no time.
type query struct {
	kind kind
	ask  func(*scenario) (value, error)
}

var queries = map[string]func(*words) query{
	"exists":   parseExists,
	"count":    parseCount,
	"stock":    parseStock,
	"items":    parseItems,
	"x":        measuring(func(t thing) float64 { return t.At.X }),
	"y":        measuring(func(t thing) float64 { return t.At.Y }),
	"angle":    measuring(func(t thing) float64 { return degreesOf(t.yaw) }),
	"distance": parseDistance,
	"stat":     parseStat,
	"hour":     parseHour,
	"log":      parseLog,

	"hover":    parseHover,
	"messages": parseMessages,
	"sounds":   parseSounds,
	"buff":     parseBuff,
	"markers":  parseMarkers,
	"bonds":    parseBonds,
	"rank":     parseRank,
	"menu":     parseMenu,
}

func parseExpect(w *words) statement {
	q := choose(w, "query", queries)
	holds := w.condition(q.kind)
	return func(s *scenario) error {
		found, err := q.ask(s)
		switch {
		case err != nil || holds(found):
			return err
		case q.kind == text:
			return unmetError{`"` + q.kind.format(found) + `"`}
		}
		return unmetError{q.kind.format(found)}
	}
}

func parsePrint(w *words) statement {
	q := choose(w, "query", queries)
	return func(s *scenario) error {
		found, err := q.ask(s)
		if err == nil {
			fmt.Fprintln(s.options.Out, q.kind.format(found))
		}
		return err
	}
}
