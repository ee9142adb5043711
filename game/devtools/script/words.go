package script

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/spelling"
	"hearthbond/gameplay/terrain"
	"hearthbond/physics"
)

const blanks = " \t"

// words hands out the words of one line, from left to right. The first fault
// sticks and later reads return zero values, so that a statement can read all
// its arguments and leave the checking to end.
type words struct {
	defs   *content.Registry
	unread string
	err    error
}

func (w *words) failf(format string, args ...any) {
	if w.err == nil {
		w.err = fmt.Errorf(format, args...)
	}
}

// more reports whether there is another word to read.
func (w *words) more() bool {
	w.unread = strings.TrimLeft(w.unread, blanks)
	return w.err == nil && w.unread != ""
}

// word returns the next word without its quotes. what names it in an error.
func (w *words) word(what string) string {
	if !w.more() {
		w.failf("%s is missing", what)
		return ""
	}
	quoted := false
	length := strings.IndexFunc(w.unread, func(r rune) bool {
		quoted = quoted != (r == '"')
		return !quoted && strings.ContainsRune(blanks, r)
	})
	if quoted {
		w.err = errors.New("a double quote is never closed")
		return ""
	}
	if length < 0 {
		length = len(w.unread)
	}
	word := w.unread[:length]
	w.unread = w.unread[length:]
	return strings.ReplaceAll(word, `"`, "")
}

// rest returns the remainder of the line as it was written.
func (w *words) rest(what string) string {
	if !w.more() {
		w.failf("%s is missing", what)
	}
	rest := w.unread
	w.unread = ""
	return rest
}

// accept reads the next word only if it is keyword.
func (w *words) accept(keyword string) bool {
	ahead := *w
	if ahead.word(keyword) != keyword {
		return false
	}
	*w = ahead
	return true
}

// end returns the first fault, counting a word left unread as one.
func (w *words) end() error {
	if w.more() {
		w.failf("%q is not expected here", w.unread)
	}
	return w.err
}

// oneOf reads a word that must be among choices.
func oneOf[T ~string](w *words, what string, choices ...T) T {
	word := T(w.word(what))
	if !slices.Contains(choices, word) {
		w.failf("unknown %s %q%s", what, word, suggest(word, choices))
	}
	return word
}

// suggest returns the end of a sentence that leads from a wrong word to the
// right ones: all of them if they are few, or else one that is like it.
func suggest[T ~string](word T, choices []T) string {
	const few = 8
	if len(choices) > 0 && len(choices) <= few {
		return fmt.Sprintf("; use one of %v", choices)
	}
	if nearest, alike := spelling.Nearest(string(word), choices); alike {
		return fmt.Sprintf("; did you mean %s?", nearest)
	}
	return ""
}

func (w *words) number(what string) float64 {
	word := w.word(what)
	n, err := strconv.ParseFloat(word, 64)
	if err != nil || math.IsNaN(n) || math.IsInf(n, 0) {
		w.failf("%s must be a number such as 12 or -0.5, not %q", what, word)
		return 0
	}
	return n
}

func (w *words) integer(what string) int64 {
	word := w.word(what)
	n, err := strconv.ParseInt(word, 10, 64)
	if err != nil {
		w.failf("%s must be a whole number, not %q", what, word)
	}
	return n
}

func (w *words) degrees() float64 { return math.Mod(w.number("DEG"), 360) * math.Pi / 180 }

func (w *words) point() physics.Vec {
	at := physics.V(w.number("X"), w.number("Y"))
	if !terrain.Inside(at) {
		w.failf("%v %v is off the map, which ends %d m from the start", at.X, at.Y, terrain.Extent)
	}
	return at
}

// shift reads a duration that may be negative.
func (w *words) shift() time.Duration {
	word := w.word("D")
	d, err := time.ParseDuration(word)
	if err != nil {
		w.failf("D must be a duration such as 90s or 4m30s, not %q", word)
	}
	return d
}

func (w *words) duration() time.Duration {
	d := w.shift()
	if d < 0 {
		w.failf("D cannot be negative here")
	}
	return d
}

// ticks reads a duration as a length of play, to the nearest tick.
func (w *words) ticks() clock.Tick {
	return clock.Tick(math.Round(w.duration().Seconds() * clock.TickRate))
}

func (w *words) item() entity.Item { return oneOf(w, "item", w.defs.Items()...) }

// tab reads a tab of the hammer's menu, which a scenario writes with a capital.
func (w *words) tab() content.Tab {
	titles := each(content.Tabs(), func(tab content.Tab) string { return strings.ToUpper(string(tab[:1])) + string(tab[1:]) })
	return content.Tab(strings.ToLower(oneOf(w, "tab", titles...)))
}

// prefabs lists every thing, creature and bond stone.
func (w *words) prefabs() []entity.Prefab {
	known := append(w.defs.Things(), w.defs.Creatures()...)
	for _, kind := range w.defs.Creatures() {
		known = append(known, entity.StonePrefix+kind)
	}
	return known
}

func (w *words) prefab() entity.Prefab { return oneOf(w, "prefab", w.prefabs()...) }

// placeable reads a prefab, or an item to be laid on the ground.
func (w *words) placeable() entity.Prefab {
	known := w.prefabs()
	for _, item := range w.defs.Items() {
		known = append(known, entity.Prefab(item))
	}
	return oneOf(w, "prefab", known...)
}
