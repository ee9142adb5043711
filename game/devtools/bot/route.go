package bot

import (
	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/navigate"
	"hearthbond/gameplay/terrain"
	"hearthbond/gameplay/travel"
	"hearthbond/physics"
)

const (
	// horizon is how much nearer its goal one route leads. A client is sure to
	// know the ground that far.
	horizon = 30
	// searchBudget covers a hectare, which is about all that a client knows.
	searchBudget = 40_000
	// replanDistance is how far a goal may move before the route to it is planned anew.
	replanDistance = 0.5
	// maxStalls is how many moves may come to nothing before the same is done.
	maxStalls = clock.Second
)

// route is the planned part of a walk.
type route struct {
	turns  []physics.Vec
	goal   physics.Vec
	epoch  uint16
	stalls clock.Tick
}

func (r *route) stale(motion entity.Motion, goal physics.Vec) bool {
	return len(r.turns) == 0 || r.epoch != motion.Epoch || r.goal.Dist(goal) > replanDistance || r.stalls > maxStalls
}

// advance takes note of a move.
func (r *route) advance(from, to physics.Vec) {
	if turn := r.turns[0]; to.Dist(turn) <= pointTolerance {
		r.turns = r.turns[1:]
	} else if from.Dist(turn)-to.Dist(turn) < pointTolerance/2 {
		r.stalls++
	}
}

// plan returns the next part of the way to within a distance of a goal. It has
// no turns if no way leads any nearer.
func (b *Bot) plan(goal physics.Vec, within float64) route {
	from, motion := b.at(), b.view().Motion
	way := route{goal: goal, epoch: motion.Epoch}
	if motion.Ability.Mode == entity.AtHelm {
		way.turns = []physics.Vec{goal}
		return way
	}
	// Below ground the nearer place is often the longer way, and a client knows nearly all of its floor.
	onSurface := terrain.LayerOf(from) == terrain.Surface
	if bend := detour(b.view().Overview, from, goal); onSurface && bend != goal {
		goal, within = bend, terrain.OverviewScale/2
	}
	options := navigate.Options{Radius: b.radius(), Within: within, Budget: searchBudget, Avoid: b.openings()}
	if beyond := from.Dist(goal) - horizon; onSurface && beyond > within {
		options.Within = beyond
	}
	nearest := from.Dist(goal) - pointTolerance
	for _, options.Swim = range [...]bool{false, true} {
		turns, reached, _ := b.finder.Find(b.land(), from, goal, options, nil)
		if reached {
			way.turns = turns
			break
		}
		if n := len(turns); n > 0 && turns[n-1].Dist(goal) < nearest {
			way.turns, nearest = turns, turns[n-1].Dist(goal)-walkTolerance
		}
	}
	return way
}

// openings returns the ground on which a step would start a trip.
func (b *Bot) openings() []physics.Shape {
	var shapes []physics.Shape
	for _, portal := range b.things(func(t *entity.Thing) bool { return b.defs().KindOf(t).Portal() }) {
		shapes = append(shapes, travel.Opening(portal, b.radius()))
	}
	return shapes
}
