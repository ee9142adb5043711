package things

import (
	"cmp"
	"math"
	"slices"

	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/internal/crafting"
	"hearthbond/gameplay/internal/wilds"
	"hearthbond/gameplay/ledger"
	"hearthbond/gameplay/terrain"
	"hearthbond/gameplay/world/internal/store"
	"hearthbond/gameplay/world/worldsave"
	"hearthbond/physics"
)

// Upkeep does what time does to things. The zero value is ready.
type Upkeep struct {
	logged []entity.Prefab // by the setting LogChestPrefabs
	buffer []*store.Thing
}

// Step goes through the things of each awake zone in which something has come due.
func (u *Upkeep) Step(s *store.Store) {
	for _, id := range s.AwakeZones() {
		if z := s.Zone(id); s.Time >= z.UpkeepDue {
			u.buffer = append(u.buffer[:0], z.Things...) // upkeep may add things to the zone
			z.UpkeepDue = u.update(s, u.buffer)
		}
	}
}

// ReviewAll has every zone gone through when it is next awake, as new rules need.
func ReviewAll(s *store.Store) {
	for id := range terrain.ZoneID(terrain.ZoneCount) {
		s.Zone(id).UpkeepDue = 0
	}
}

// update returns when one of the things next comes due.
func (u *Upkeep) update(s *store.Store, all []*store.Thing) clock.WorldTime {
	due := clock.WorldTime(math.MaxInt64)
	for _, t := range all {
		switch kind := t.Kind(); {
		case kind.Trader != nil && kind.Trader.Visits > 0:
			wander(s, t)
		case t.Visible().Spent:
			regrow(s, t)
		case kind.Smelter != nil:
			smelt(s, t)
		case kind.Produces != nil:
			produce(s, t)
		case kind.Trough:
			SetLit(s, t, !t.Slots().Empty())
		case kind.Container != nil && !kind.Grave:
			u.logContainer(s, t.Visible().Prefab)
			rollForTome(s, t)
		}
		if t.Due() != 0 {
			due = min(due, t.Due())
		}
	}
	return due
}

func regrow(s *store.Store, t *store.Thing) {
	if t.Due() == 0 || s.Time < t.Due() { // a key has no time of its own
		return
	}
	if wilds.Regrows(t.Kind(), occupied(s, wilds.Clearance(s.Content, t.Visible()))) {
		s.UpdateThing(t, func(r *worldsave.ThingRecord) { r.Spent, r.Due = false, 0 })
	} else {
		s.UpdateThing(t, func(r *worldsave.ThingRecord) { r.Due = s.Time + s.Content.Game.Wilds.RegrowRetry })
	}
}

// wander has a trader at a camp on its days, and away on the others. They come and go at dawn.
func wander(s *store.Store, t *store.Thing) {
	if s.Time < t.Due() {
		return
	}
	due := (s.Time + 1).Next(clock.Dawn)
	away := !wilds.Visits(t.Kind().Trader, t.ID(), due)
	if !away && t.Visible().Spent && occupied(s, s.Content.Outline(t.Visible())) {
		away, due = true, s.Time+s.Content.Game.Wilds.RegrowRetry
	}
	s.UpdateThing(t, func(r *worldsave.ThingRecord) { r.Spent, r.Due = away, due })
}

// occupied reports whether a piece or a body is on a disc of ground.
func occupied(s *store.Store, disc physics.Shape) bool {
	return s.Land.Space.Touches(disc, physics.Piece|physics.Wall|physics.PieceNonsolid) || len(s.ActorsNear(disc.Center, disc.Radius)) > 0
}

// smelt makes every bar that has come due, however long the zone slept.
func smelt(s *store.Store, t *store.Thing) {
	s.UpdateThing(t, func(r *worldsave.ThingRecord) {
		r.Due = crafting.Smelt(s.Content, t.Kind().Smelter, r.Slots, r.Due, s.Time, func(made crafting.Exchange) {
			s.Sink(ledger.Smelting, made.Cost...)
			s.Source(ledger.Smelting, made.Goods)
		})
		r.Lit = r.Due != 0
	})
}

// produce adds every yield that has come due, however long the zone slept.
func produce(s *store.Store, t *store.Thing) {
	every, most := clock.WorldTime(t.Kind().Produces.Every), t.Kind().Produces.Most
	if due := t.Due(); due > s.Time || due == 0 && t.Visible().Yields >= most {
		return
	}
	s.UpdateThing(t, func(r *worldsave.ThingRecord) {
		for r.Due = cmp.Or(r.Due, s.Time+every); r.Due <= s.Time && r.Yields < most; r.Due += every {
			r.Yields++
		}
		if r.Yields >= most {
			r.Due = 0
		}
	})
}

// Collect takes all the yields out of a thing that produces.
func Collect(s *store.Store, t *store.Thing) entity.Stack {
	goods := t.Kind().Produces.Yields(t.Visible().Yields)
	s.UpdateThing(t, func(r *worldsave.ThingRecord) { r.Yields = 0 })
	s.Source(ledger.Produce, goods)
	return goods
}

func (u *Upkeep) logContainer(s *store.Store, prefab entity.Prefab) {
	if s.Rules.Portal.LogChestPrefabs && !slices.Contains(u.logged, prefab) {
		u.logged = append(u.logged, prefab)
		s.Log.Info("container seen", "prefab", prefab)
	}
}

func rollForTome(s *store.Store, t *store.Thing) {
	if t.Rolled() || !s.Rules.Portal.Rolls(t.Visible(), s.Biomes[s.Land.Terrain.At(t.At()).Biome]) {
		return
	}
	s.UpdateThing(t, func(r *worldsave.ThingRecord) { r.Rolled = true })
	if tome, found := s.Rules.Portal.Roll(s.Random(t.ID(), store.ForTome, 0)); found {
		s.Source(ledger.ChestLoot, tome)
		Stow(s, t, tome)
	}
}
