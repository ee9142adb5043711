// Package bot plays without a window. It knows only what a client's view
// shows, and acts only by a client's moves and intents.
package bot

import (
	"cmp"
	"errors"
	"slices"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/intent"
	"hearthbond/gameplay/inventory"
	"hearthbond/gameplay/movement"
	"hearthbond/gameplay/navigate"
	"hearthbond/gameplay/rules"
	"hearthbond/gameplay/view"
	"hearthbond/physics"
)

// ErrNoWay is the cause of every error that says a walk cannot arrive.
var ErrNoWay = errors.New("the walk cannot arrive")

// Seat is a client together with the clock that it plays on, be that the real
// one or a scenario's. An error from it ends whatever the Pilot was doing.
type Seat interface {
	View() *view.View
	Rules() *rules.Set
	// Step makes one move, and returns a tick later.
	Step(intent.Move) error
	// Do sends an intent, and returns when the view shows what came of it.
	Do(intent.Intent) error
}

// Target is a thing or an actor to go to. At is where to look for it while it
// is out of sight.
type Target struct {
	ID entity.ID
	At physics.Vec
}

// Pilot does what a player would with the keys: each method returns when its
// deed is done or the host has refused it. A refusal is not an error; the view
// and the notices tell of it. A Pilot belongs to one goroutine.
type Pilot struct {
	seat   Seat
	finder navigate.Finder
}

// NewPilot returns a pilot for a seat.
func NewPilot(seat Seat) *Pilot { return &Pilot{seat: seat} }

func (p *Pilot) view() *view.View        { return p.seat.View() }
func (p *Pilot) defs() *content.Registry { return p.view().Content }
func (p *Pilot) at() physics.Vec         { return p.view().Motion.Body.At }
func (p *Pilot) radius() float64         { return p.view().Motion.Ability.Radius }
func (p *Pilot) pack() inventory.Slots   { return p.view().Self.Pack[:] }

func (p *Pilot) land() movement.Land {
	return movement.Land{Terrain: p.view().Terrain, Space: p.view().Space}
}

// outline returns the ground that a target covers, and whether it is in sight.
func (p *Pilot) outline(target Target) (physics.Shape, bool) {
	if thing := p.view().Things[target.ID]; thing != nil {
		return p.defs().Outline(thing), true
	}
	if actor := p.view().Actor(target.ID); actor != nil {
		return physics.Circle(actor.At, p.defs().Radius(actor.Prefab)), true
	}
	return physics.Circle(target.At, 0), false
}

// things returns the things in sight that pass a test, the nearest first.
func (p *Pilot) things(wanted func(*entity.Thing) bool) []*entity.Thing {
	var found []*entity.Thing
	for _, thing := range p.view().Things {
		if wanted(thing) {
			found = append(found, thing)
		}
	}
	at := p.at()
	slices.SortFunc(found, func(a, b *entity.Thing) int {
		return cmp.Or(cmp.Compare(a.At.DistSq(at), b.At.DistSq(at)), cmp.Compare(a.ID, b.ID))
	})
	return found
}
