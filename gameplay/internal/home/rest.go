// Package home holds the rules of living somewhere: what a roof, a fire and furniture are
// worth, and which chests a player can draw on.
package home

import (
	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/physics"
)

// Range is how near a fire or a piece of furniture can be to count, in metres.
const Range = 10

// Place is what the things about a spot make of it.
type Place struct {
	Roofed, Warm bool
	Comfort      int
}

// Matters reports whether a kind of thing has a bearing on a Place.
func Matters(kind *content.ThingKind) bool { return kind.Roof || kind.Warms > 0 || kind.Comfort != nil }

// PlaceAt judges a spot by the things within Range. Warmth and comfort do not pass through walls.
func PlaceAt(defs *content.Registry, space *physics.Space, at physics.Vec, near []*entity.Thing) (place Place) {
	best := map[string]int{}
	for _, t := range near {
		kind, gap := defs.KindOf(t), defs.Outline(t).Distance(at)
		place.Roofed = place.Roofed || kind.Roof && gap < content.PlayerRadius
		if kind.Warms <= gap && kind.Comfort == nil {
			continue
		}
		if _, walled := space.Raycast(at, t.At, physics.Wall, uint64(t.ID)); walled {
			continue
		}
		place.Warm = place.Warm || kind.Warms > max(gap, 0)
		if comfort := kind.Comfort; comfort != nil && comfort.Adds > best[comfort.Kind] {
			place.Comfort, best[comfort.Kind] = place.Comfort+comfort.Adds-best[comfort.Kind], comfort.Adds
		}
	}
	return place
}

// Restful reports whether a player can rest there.
func (p Place) Restful() bool { return p.Roofed && p.Warm }

// RestLasts returns how long a rest there lasts.
func (p Place) RestLasts(rest *content.Rest) clock.Tick {
	return rest.Lasts + rest.PerComfort*clock.Tick(p.Comfort)
}
