package script

import (
	"maps"
	"slices"
	"strings"

	"hearthbond/gameplay/content"
)

// statement carries out one line.
type statement func(*scenario) error

// statements maps the first word of a line to what reads the rest of it.
var statements = map[string]func(*words) statement{
	"pack":    parsePack,
	"world":   thenSettle(parseWorld),
	"join":    thenSettle(parseJoin),
	"leave":   thenSettle(parseLeave),
	"forget":  parseForget,
	"wait":    thenSettle(parseWait),
	"pause":   thenSettle(parsePause),
	"clock":   thenSettle(parseClock),
	"restart": thenSettle(parseRestart),
	"crash":   thenSettle(parseCrash),
	"config":  thenSettle(parseConfig),
	"place":   thenSettle(parsePlace),
	"remove":  thenSettle(parseRemove),
	"water":   thenSettle(parseWater),
	"floor":   thenSettle(parseFloor),
	"mark":    parseMark,
	"expect":  parseExpect,
	"print":   parsePrint,
	"record":  parseRecord,
	"shot":    parseShot,
}

// parse reads one statement. It touches nothing: only its result does.
func parse(defs *content.Registry, line string) (statement, error) {
	w := &words{defs: defs, unread: line}
	ahead := *w
	var run statement
	if name, isAction := strings.CutSuffix(ahead.word("a statement"), ":"); isAction {
		*w = ahead
		run = thenSettle(func(w *words) statement { return parseAction(name, w) })(w)
	} else {
		run = choose(w, "statement", statements)
	}
	return run, w.end()
}

// choose reads a word, and then the rest by the entry that a table has for it.
func choose[T any](w *words, what string, table map[string]func(*words) T) (result T) {
	if read := table[oneOf(w, what, slices.Sorted(maps.Keys(table))...)]; read != nil {
		result = read(w)
	}
	return result
}

// thenSettle has every client see the result of a statement before the next one runs.
func thenSettle(read func(*words) statement) func(*words) statement {
	return func(w *words) statement {
		run := read(w)
		return func(s *scenario) error {
			if err := run(s); err != nil {
				return err
			}
			s.settle()
			return nil
		}
	}
}
