package bot

import (
	"math"
	"slices"
	"strings"

	"hearthbond/gameplay/building"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/intent"
	"hearthbond/gameplay/navigate"
	"hearthbond/physics"
)

// buildClearance is what a builder leaves between their body and their piece.
const buildClearance = 0.1

// Build places a piece with the hammer, from near enough and clear of the
// piece itself. It returns the new piece, or zero if the host refused.
func (b *Bot) Build(order intent.Build) (entity.ID, error) {
	if err := b.Hold(b.defs().Game.Hammer); err != nil {
		return 0, err
	}
	const within = content.BuildReach - walkTolerance
	err := b.follow(func() (physics.Vec, float64, bool) {
		return order.At, within - 2*pointTolerance, b.at().Dist(order.At) <= within
	})
	if err != nil {
		return 0, err
	}
	if err := b.standClear(b.footprint(order)); err != nil {
		return 0, err
	}
	before := b.newest(order)
	if err := b.client.Do(order); err != nil {
		return 0, err
	}
	if built := b.newest(order); built != before {
		return built, nil
	}
	return 0, nil
}

// Dismantle takes a piece down with the hammer.
func (b *Bot) Dismantle(piece Target) error {
	if err := b.Hold(b.defs().Game.Hammer); err != nil {
		return err
	}
	return b.DoAt(piece, intent.Dismantle{Target: piece.ID})
}

func (b *Bot) footprint(order intent.Build) physics.Shape {
	if b.defs().Creature(order.Piece) != nil {
		return physics.Circle(order.At, b.defs().Radius(order.Piece))
	}
	piece := content.Piece{Prefab: order.Piece}
	if kind, stone := strings.CutPrefix(string(order.Piece), entity.StonePrefix); stone {
		piece.Model = b.client.Rules().Bond.Stones.Lines[entity.Prefab(kind)].Model
	}
	ghost := building.Ghost(piece, order.At, order.Yaw)
	return b.defs().Outline(&ghost)
}

// standClear steps off a piece of ground by the shortest straight way. With no
// such way it stays, and the host says what is in the way.
func (b *Bot) standClear(ground physics.Shape) error {
	const directions = 16
	room, openings := b.radius()+buildClearance, b.openings()
	if ground.Distance(b.at()) >= room {
		return nil
	}
	for distance := walkTolerance; distance <= content.Reach; distance += walkTolerance {
		for i := range directions {
			spot := b.at().Add(physics.Heading(2 * math.Pi * float64(i) / directions).Scale(distance))
			if ground.Distance(spot) >= room && navigate.Clear(b.land(), b.at(), spot, b.radius()) &&
				!slices.ContainsFunc(openings, physics.Circle(spot, room).Overlaps) {
				return b.Walk(spot)
			}
		}
	}
	return nil
}

// newest returns the latest piece in sight that answers to an order, if any.
func (b *Bot) newest(order intent.Build) entity.ID {
	var id entity.ID
	for _, thing := range b.things(func(t *entity.Thing) bool { return t.Prefab == order.Piece && t.At.Dist(order.At) < walkTolerance }) {
		id = max(id, thing.ID)
	}
	for _, vehicle := range b.view().Actors {
		if vehicle.Prefab == order.Piece && vehicle.At.Dist(order.At) < walkTolerance {
			id = max(id, vehicle.ID)
		}
	}
	return id
}
