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

// ErrUnreachable is the cause of every error that says a walk cannot arrive.
var ErrUnreachable = errors.New("the walk cannot arrive")

// Client is a game client together with the clock that it plays on, be that the
// real one or a scenario's. An error from it ends whatever the Bot was doing.
type Client interface {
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

// Bot does what a player would with the keys: each method returns when its
// action is done or the host has refused it. A refusal is not an error; the view
// and the notices tell of it. A Bot belongs to one goroutine.
type Bot struct {
	client Client
	finder navigate.Finder
}

// New returns a bot for a client.
func New(client Client) *Bot { return &Bot{client: client} }

func (b *Bot) view() *view.View        { return b.client.View() }
func (b *Bot) defs() *content.Registry { return b.view().Content }
func (b *Bot) at() physics.Vec         { return b.view().Motion.Body.At }
func (b *Bot) radius() float64         { return b.view().Motion.Ability.Radius }
func (b *Bot) pack() inventory.Slots   { return b.view().Self.Pack[:] }

func (b *Bot) land() movement.Land {
	return movement.Land{Terrain: b.view().Terrain, Space: b.view().Space}
}

// outline returns the ground that a target covers, and whether it is in sight.
func (b *Bot) outline(target Target) (physics.Shape, bool) {
	if thing := b.view().Things[target.ID]; thing != nil {
		return b.defs().Outline(thing), true
	}
	if actor := b.view().Actor(target.ID); actor != nil {
		return physics.Circle(actor.At, b.defs().Radius(actor.Prefab)), true
	}
	return physics.Circle(target.At, 0), false
}

// things returns the things in sight that pass a test, the nearest first.
func (b *Bot) things(wanted func(*entity.Thing) bool) []*entity.Thing {
	var found []*entity.Thing
	for _, thing := range b.view().Things {
		if wanted(thing) {
			found = append(found, thing)
		}
	}
	at := b.at()
	slices.SortFunc(found, func(x, y *entity.Thing) int {
		return cmp.Or(cmp.Compare(x.At.DistSq(at), y.At.DistSq(at)), cmp.Compare(x.ID, y.ID))
	})
	return found
}
