// Package construction builds, repairs, dismantles and breaks pieces, carts and boats.
package construction

import (
	"math"
	"slices"

	"hearthbond/gameplay/building"
	"hearthbond/gameplay/combat"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/cue"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/intent"
	"hearthbond/gameplay/inventory"
	"hearthbond/gameplay/ledger"
	"hearthbond/gameplay/text"
	"hearthbond/gameplay/world/internal/items"
	"hearthbond/gameplay/world/internal/loose"
	"hearthbond/gameplay/world/internal/progress"
	"hearthbond/gameplay/world/internal/publish"
	"hearthbond/gameplay/world/internal/riding"
	"hearthbond/gameplay/world/internal/spawning"
	"hearthbond/gameplay/world/internal/store"
	"hearthbond/gameplay/world/internal/things"
	"hearthbond/gameplay/world/worldsave"
	"hearthbond/physics"
)

func contextOf(s *store.Store, p *store.Player) building.Context {
	return building.Context{
		Workshop: building.Workshop{Content: s.Content, Space: s.Land.Space, Thing: s.VisibleThing},
		Terrain:  s.Land.Terrain,
		Bodies:   s.ActorsNear(p.Body.At, building.DragReach+content.BuildReach),
		NoBuild:  s.NoBuild,
		Builder:  new(publish.Self(s, p)),
		At:       p.Body.At,
	}
}

// Build places a piece, or each of a drag that can be placed. It fails only if none can.
func Build(s *store.Store, p *store.Player, asked intent.Build) (why text.Message) {
	piece, ok := building.Find(s.Rules.Pieces(s.Content, s.Keys), asked.Piece)
	if !ok || !asked.At.Finite() || !asked.Drag.Finite() || !physics.Finite(asked.Yaw) {
		return text.Say("$msg_cannot_build")
	}
	site, supply, built := contextOf(s, p), items.SupplyOf(s, p), false
	ghosts := building.Dragged(s.Content, building.Ghost(piece, asked.At, math.Mod(asked.Yaw, 2*math.Pi)), asked.Drag)
	site.Dragging = len(ghosts) > 1
	for _, ghost := range ghosts {
		if why = site.MayStand(piece, &ghost); why.Empty() {
			why = supply.Trade(piece.Cost, entity.Stack{})
		}
		if why.Empty() {
			raise(s, p, piece, ghost)
			if !built {
				s.CueAt(cue.Build, ghost.At)
			}
			built = true
		}
	}
	if built {
		return text.Message{}
	}
	return why
}

// raise makes a piece that has been paid for. A crop begins unripe.
func raise(s *store.Store, p *store.Player, piece content.Piece, ghost entity.Thing) {
	s.Sink(ledger.Building, piece.Cost...)
	progress.Count(p, content.Built, piece.Prefab)
	if s.Content.Creature(piece.Prefab) != nil {
		s.AddCreature(piece.Prefab, ghost.At).Facing = ghost.Yaw
		return
	}
	ghost.Builder = p.ID
	switch t := things.Create(s, ghost); {
	case t.Kind().BondStone:
		s.UpdateThing(t, func(r *worldsave.ThingRecord) { r.Paid = slices.Clone(piece.Cost) })
	case t.Kind().Pickable:
		things.Spend(s, t)
	}
}

// Dismantle takes a piece, cart or boat apart, and gives back its materials.
func Dismantle(s *store.Store, p *store.Player, target entity.ID) text.Message {
	if c := s.EditCreature(target); c != nil {
		return dismantleVehicle(s, p, c)
	}
	t := s.Thing(target)
	if t == nil {
		return text.Say("$msg_too_far")
	}
	if why := contextOf(s, p).MayDismantle(t.Visible()); !why.Empty() {
		return why
	}
	s.NoteDeed(p, store.Dismantled, t, inventory.Tally(nil, t.Slots().Clone())...)
	items.Give(s, p, demolish(s, t, s.Rules.Bond.Stones.RefundOnRemove)...)
	return text.Message{}
}

func dismantleVehicle(s *store.Store, p *store.Player, c *store.Creature) text.Message {
	if why := contextOf(s, p).MayDismantleVehicle(c.Presence(), riding.InUse(s, c)); !why.Empty() {
		return why
	}
	spawning.Despawn(s, c)
	loose.Spill(s, c.Cargo, c.At)
	s.CueAt(cue.Dismantle, c.At)
	materials := building.Refund(s.Content, c.Prefab, nil, false)
	s.Source(ledger.Building, materials...)
	items.Give(s, p, materials...)
	return text.Message{}
}

// demolish takes a piece down, leaves what was in it on the ground, and returns its materials.
func demolish(s *store.Store, t *store.Thing, refundStone bool) []entity.Stack {
	record := t.Record()
	things.Destroy(s, t)
	loose.Spill(s, record.Slots, record.At)
	s.CueAt(cue.Dismantle, record.At)
	materials := building.Refund(s.Content, record.Prefab, record.Paid, refundStone)
	s.Source(ledger.Building, materials...)
	return materials
}

// Repair mends a piece.
func Repair(s *store.Store, p *store.Player, target entity.ID) text.Message {
	t := s.Thing(target)
	if t == nil {
		return text.Say("$msg_too_far")
	}
	if why := contextOf(s, p).MayRepair(t.Visible()); !why.Empty() {
		return why
	}
	s.UpdateThing(t, func(r *worldsave.ThingRecord) { r.Damage = 0 })
	s.CueAt(cue.Build, t.At())
	return text.Message{}
}

// Damage lands a blow on a piece, if it is one that can be hurt.
func Damage(s *store.Store, t *store.Thing, damage float64) {
	if !combat.Damageable(t.Kind()) {
		return
	}
	s.Cue(cue.Cue{Kind: cue.Chop, At: t.At(), Who: t.ID()})
	if things.Damage(s, t, damage) {
		Smash(s, t)
	}
}

// Smash breaks a piece, and leaves its materials and contents on the ground.
func Smash(s *store.Store, t *store.Thing) { loose.Spill(s, demolish(s, t, true), t.At()) }
