package console

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/difficulty"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/spelling"
	"hearthbond/gameplay/terrain"
	"hearthbond/gameplay/text"
	"hearthbond/physics"
)

// mostAtOnce bounds the count of spawn and give.
const mostAtOnce = 1000

// Match finds a word among names in any letter case, or suggests the nearest.
// There must be at least one name.
func Match[Name ~string](word string, names []Name) (Name, text.Message) {
	nearest, _ := spelling.Nearest(word, names)
	if !strings.EqualFold(word, string(nearest)) {
		return "", text.Say("$console_unknown", text.Verbatim(word), text.Verbatim(string(nearest)))
	}
	return nearest, text.Message{}
}

// Spawnable lists the items, creatures and things that spawn makes.
func Spawnable(defs *content.Registry) []string {
	things := slices.DeleteFunc(defs.Things(), func(prefab entity.Prefab) bool { return !defs.Placeable(prefab) })
	return slices.Concat(asStrings(defs.Items()), asStrings(defs.Creatures()), asStrings(things))
}

func asStrings[Name ~string](names []Name) []string {
	out := make([]string, len(names))
	for i, name := range names {
		out[i] = string(name)
	}
	return out
}

// Count reads the second argument as a number of things. It is 1 if left out.
func (c Command) Count() (int, text.Message) {
	if len(c.Args) < 2 {
		return 1, text.Message{}
	}
	count, err := strconv.Atoi(c.Args[1])
	if err != nil || count < 1 || count > mostAtOnce {
		return 0, text.Say("$console_bad_count", text.Verbatim(c.Args[1]), text.Number(mostAtOnce))
	}
	return count, text.Message{}
}

// Point reads the two arguments as a place on any layer.
func (c Command) Point() (physics.Vec, text.Message) {
	at := physics.V(coordinate(c.Args[0]), coordinate(c.Args[1]))
	if onFloor := terrain.LayerOf(at) != terrain.Surface && terrain.Inside(at); onFloor {
		return at, text.Message{}
	}
	for i, metres := range [...]float64{at.X, at.Y} {
		if math.Abs(metres) >= terrain.Extent || math.IsNaN(metres) {
			return physics.Vec{}, text.Say("$console_bad_place", text.Verbatim(c.Args[i]), text.Number(terrain.Extent))
		}
	}
	return at, text.Message{}
}

// coordinate returns NaN for a word that is no number.
func coordinate(word string) float64 {
	metres, err := strconv.ParseFloat(word, 64)
	if err != nil {
		return math.NaN()
	}
	return metres
}

// Hour reads the argument as HH:MM.
func (c Command) Hour() (float64, text.Message) {
	clock, err := time.Parse("15:04", c.Args[0])
	if err != nil {
		return 0, text.Say("$console_bad_time", text.Verbatim(c.Args[0]))
	}
	return float64(clock.Hour()) + float64(clock.Minute())/60, text.Message{}
}

// Difficulty returns a set with the level that the last argument names, in the respect
// that one before it names or else in all. With no arguments it is as it was.
func (c Command) Difficulty(set difficulty.Set) (difficulty.Set, text.Message) {
	if len(c.Args) == 0 {
		return set, text.Message{}
	}
	level, err := difficulty.Parse(c.Args[len(c.Args)-1])
	respect := map[string]*difficulty.Level{"damage": &set.Damage, "raids": &set.Raids, "death": &set.Death}[strings.ToLower(c.Args[0])]
	switch {
	case err == nil && len(c.Args) == 1:
		return difficulty.All(level), text.Message{}
	case err != nil || respect == nil:
		return set, text.Say("$help_difficulty")
	}
	*respect = level
	return set, text.Message{}
}
