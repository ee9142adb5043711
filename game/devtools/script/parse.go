package script

import (
	"maps"
	"slices"
	"strings"
)

// step carries out one statement.
type step func(*stage) error

// statements maps the first word of a line to what reads the rest of it.
var statements = map[string]func(*words) step{
	"world":   acting(parseWorld),
	"join":    acting(parseJoin),
	"leave":   acting(parseLeave),
	"forget":  parseForget,
	"wait":    acting(parseWait),
	"pause":   acting(parsePause),
	"clock":   acting(parseClock),
	"restart": acting(parseRestart),
	"crash":   acting(parseCrash),
	"config":  acting(parseConfig),
	"place":   acting(parsePlace),
	"remove":  acting(parseRemove),
	"water":   acting(parseWater),
	"mark":    parseMark,
	"expect":  parseExpect,
	"print":   parsePrint,
	"shot":    parseShot,
}

// parse reads one statement. It touches nothing: only the step does.
func parse(line string) (step, error) {
	w := &words{unread: line}
	ahead := *w
	var run step
	if name, isAction := strings.CutSuffix(ahead.word("a statement"), ":"); isAction {
		*w = ahead
		run = acting(func(w *words) step { return parseAction(name, w) })(w)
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

// acting marks a statement whose result every client must see before the next.
func acting(read func(*words) step) func(*words) step {
	return func(w *words) step {
		run := read(w)
		return func(s *stage) error {
			if err := run(s); err != nil {
				return err
			}
			s.settle()
			return nil
		}
	}
}
