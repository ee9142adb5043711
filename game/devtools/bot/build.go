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

// elbowRoom is what a builder leaves between their body and their piece.
const elbowRoom = 0.1

// Build places a piece with the hammer, from near enough and clear of the
// piece itself. It returns the new piece, or zero if the host refused.
func (p *Pilot) Build(order intent.Build) (entity.ID, error) {
	if err := p.Hold(p.defs().Game.Hammer); err != nil {
		return 0, err
	}
	const within = content.BuildReach - nearly
	err := p.follow(func() (physics.Vec, float64, bool) {
		return order.At, within - 2*exactly, p.at().Dist(order.At) <= within
	})
	if err != nil {
		return 0, err
	}
	if err := p.standClear(p.footprint(order)); err != nil {
		return 0, err
	}
	before := p.newest(order)
	if err := p.seat.Do(order); err != nil {
		return 0, err
	}
	if built := p.newest(order); built != before {
		return built, nil
	}
	return 0, nil
}

// Dismantle takes a piece down with the hammer.
func (p *Pilot) Dismantle(piece Target) error {
	if err := p.Hold(p.defs().Game.Hammer); err != nil {
		return err
	}
	return p.DoAt(piece, intent.Dismantle{Target: piece.ID})
}

func (p *Pilot) footprint(order intent.Build) physics.Shape {
	if p.defs().Creature(order.Piece) != nil {
		return physics.Circle(order.At, p.defs().Radius(order.Piece))
	}
	piece := content.Piece{Prefab: order.Piece}
	if kind, stone := strings.CutPrefix(string(order.Piece), entity.StonePrefix); stone {
		piece.Model = p.seat.Rules().Bond.Stones.Lines[entity.Prefab(kind)].Model
	}
	ghost := building.Ghost(piece, order.At, order.Yaw)
	return p.defs().Outline(&ghost)
}

// standClear steps off a piece of ground by the shortest straight way. With no
// such way it stays, and the host says what is in the way.
func (p *Pilot) standClear(ground physics.Shape) error {
	const directions = 16
	room, openings := p.radius()+elbowRoom, p.openings()
	if ground.Distance(p.at()) >= room {
		return nil
	}
	for distance := nearly; distance <= content.Reach; distance += nearly {
		for i := range directions {
			spot := p.at().Add(physics.Heading(2 * math.Pi * float64(i) / directions).Scale(distance))
			if ground.Distance(spot) >= room && navigate.Clear(p.land(), p.at(), spot, p.radius()) &&
				!slices.ContainsFunc(openings, physics.Circle(spot, room).Overlaps) {
				return p.Walk(spot)
			}
		}
	}
	return nil
}

// newest returns the latest piece in sight that answers to an order, if any.
func (p *Pilot) newest(order intent.Build) entity.ID {
	var id entity.ID
	for _, thing := range p.things(func(t *entity.Thing) bool { return t.Prefab == order.Piece && t.At.Dist(order.At) < nearly }) {
		id = max(id, thing.ID)
	}
	for _, vehicle := range p.view().Actors {
		if vehicle.Prefab == order.Piece && vehicle.At.Dist(order.At) < nearly {
			id = max(id, vehicle.ID)
		}
	}
	return id
}
