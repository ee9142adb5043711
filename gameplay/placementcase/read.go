package placementcase

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/terrain"
	"hearthbond/physics"
)

const (
	// WidestRadius is the widest search that a case may have, in metres.
	WidestRadius = 32
	// mostStaged is how many things, bodies and pools a file may hold.
	mostStaged = 5000
)

// Read returns the case that a scenario of the lab, the overlay or the check stages.
// It passes over the statements that stage nothing.
func Read(defs *content.Registry, file string) (*Case, error) {
	r := reader{Case: New(defs, nil, physics.Vec{}), marks: map[string]physics.Vec{}}
	for i, line := range strings.Split(file, "\n") {
		r.statement(strings.Fields(line))
		if r.fault != nil {
			return nil, fmt.Errorf("line %d: %w", i+1, r.fault)
		}
	}
	return r.finish()
}

type reader struct {
	*Case
	// shift is how far the file has moved the case onto bare ground.
	shift physics.Vec
	marks map[string]physics.Vec
	pools []physics.Rect
	// fault is the first thing that was wrong.
	fault error
}

func (r *reader) fail(format string, args ...any) {
	if r.fault == nil {
		r.fault = fmt.Errorf(format, args...)
	}
}

func (r *reader) statement(words []string) {
	// form reports whether the line begins with some words and has at least so many more, which it leaves in words.
	form := func(beginning string, more int) bool {
		first := strings.Fields(beginning)
		if len(words) < len(first) || !slices.Equal(words[:len(first)], first) {
			return false
		}
		if len(words) < len(first)+more {
			r.fail("%q needs %d more words", beginning, more)
			return false
		}
		words = words[len(first):]
		return true
	}
	switch {
	case form("# All is moved by", 2):
		r.shift = r.place(strings.TrimSuffix(words[0], ","), words[1])
	case form("config townportal.Server.SearchRadius", 1):
		r.Rules.SearchRadius = r.number(words[0], 0, WidestRadius)
	case form("config townportal.Server.PortalYawOffset", 1):
		r.Rules.YawOffset = r.number(words[0], -360, 360)
	case form("mark", 3):
		r.marks[words[0]] = r.place(words[1], words[2])
	case form("water", 4):
		r.pools = append(r.pools, physics.Rect{Min: r.place(words[0], words[1]), Max: r.place(words[2], words[3])})
	case form("place", 3):
		r.put(entity.Prefab(words[0]), r.place(words[1], words[2]), words[3:])
	case len(words) == 4 && strings.HasPrefix(words[0], "Guest") && words[1] == "/goto":
		r.PutBody(entity.Player, r.place(words[2], words[3]))
	}
	if len(r.Things)+len(r.Bodies)+len(r.pools) > mostStaged {
		r.fail("a case holds at most %d things", mostStaged)
	}
}

func (r *reader) number(word string, low, high float64) float64 {
	x, err := strconv.ParseFloat(word, 64)
	if err != nil || !(x >= low && x <= high) {
		r.fail("%q is not a number from %v to %v", word, low, high)
	}
	return x
}

func (r *reader) place(x, y string) physics.Vec {
	return physics.V(r.number(x, -physics.Extent, physics.Extent), r.number(y, -physics.Extent, physics.Extent)).Sub(r.shift)
}

func (r *reader) put(prefab entity.Prefab, at physics.Vec, options []string) {
	thing, ridden := entity.Thing{Prefab: prefab, At: at}, false
	for i := 0; i+1 < len(options); i += 2 {
		switch value := options[i+1]; options[i] {
		case "angle":
			thing.Yaw = r.number(value, -360, 360) * math.Pi / 180
		case "size":
			thing.Size = r.number(value, 0.01, 10)
		case "as":
			ridden = value == "mount"
		}
	}
	_, isThing := r.Content.Thing(prefab)
	switch kind := r.Content.Creature(prefab); {
	case isThing:
		r.Put(thing)
	case kind == nil:
		r.fail("%q is no thing or creature of this game", prefab)
	case ridden && kind.Rideable != nil:
		r.Ride(prefab)
	default:
		r.PutBody(prefab, at)
	}
}

func (r *reader) finish() (*Case, error) {
	at, marked := r.marks["caster"]
	if !marked || !terrain.Inside(at) {
		return nil, errors.New(`no line "mark caster X Y" says where in the world the caster stands`)
	}
	r.Caster.At = at
	if ahead, marked := r.marks["ahead"]; marked && ahead != at {
		r.Face(ahead.Sub(at).Angle())
	}
	if home, marked := r.marks["home"]; marked {
		if i := slices.IndexFunc(r.Things, func(t entity.Thing) bool { return t.At == home }); i >= 0 {
			r.Home = r.Things[i].ID
		}
	}
	r.layBareGround()
	r.floodPools()
	return r.Case, nil
}

func (r *reader) floodPools() {
	const side = 2 * (Reach + 1)
	if len(r.pools) == 0 {
		return
	}
	corner := physics.V(math.Floor(r.Caster.At.X)-side/2, math.Floor(r.Caster.At.Y)-side/2)
	area, wet := physics.Rect{Min: corner, Max: corner.Add(physics.V(side, side))}, new([side][side]bool)
	for _, pool := range r.pools {
		low, high := area.Clamp(pool.Min).Sub(corner), area.Clamp(pool.Max).Sub(corner)
		for y := int(low.Y); y < int(high.Y); y++ {
			for x := int(low.X); x < int(high.X); x++ {
				wet[y][x] = true
			}
		}
	}
	r.Flood(area, func(middle physics.Vec) bool { return wet[int(middle.Y-corner.Y)][int(middle.X-corner.X)] })
}
