package invariant

import (
	"slices"

	"hearthbond/gameplay/console"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/terrain"
	"hearthbond/gameplay/world"
	"hearthbond/gameplay/worldkey"
	"hearthbond/physics"
)

// maxCarry is farther than metal goes in one step by fair means, in metres. The farthest is with a player who was stuck.
const maxCarry = 24

// metal follows what no portal takes. Whatever turns up in one step must have been near, or have a source.
type metal struct {
	held      map[entity.ID]load
	revisions map[entity.ID]uint64 // of the players' packs
	// free is set while the world lets portals take everything.
	free bool

	changed       []entity.ID
	stacks        []entity.Stack
	gained, freed []load
}

// load is so much metal in one holder.
type load struct {
	holder entity.ID
	at     physics.Vec
	count  int
}

func (m *metal) start(c *Checker) {
	m.held, m.revisions = map[entity.ID]load{}, map[entity.ID]uint64{}
	m.free = c.world.Keys().Has(worldkey.TeleportAll)
	for holder := range c.world.Holders() {
		if now := m.weigh(c.world, holder); now.count > 0 {
			m.held[holder] = now
		}
	}
}

func (m *metal) weigh(w *world.World, holder entity.ID) load {
	now := load{holder: holder}
	m.stacks = w.Holdings(holder, m.stacks[:0])
	for _, stack := range m.stacks {
		if !w.Content().Item(stack.Item).Teleportable {
			now.count += stack.Count
		}
	}
	at, _, found := w.Locate(holder)
	now.at = at
	if !found && now.count > 0 { // a player who is offline
		now.at = w.Motion(holder).Body.At
	}
	return now
}

// listChanged lists, sorted, the holders whose metal may have changed or jumped.
func (m *metal) listChanged(c *Checker) {
	m.changed = append(m.changed[:0], c.out.Holders...)
	for i := range c.out.Things {
		m.changed = append(m.changed, c.out.Things[i].ID)
	}
	for _, gone := range c.out.Gone {
		m.changed = append(m.changed, gone.ID)
	}
	for _, b := range c.bodies.vanished {
		m.changed = append(m.changed, b.id)
	}
	for _, b := range c.bodies.present {
		repacked := b.isPlayer() && m.revisions[b.id] != c.world.SelfRevision(b.id)
		if repacked {
			m.revisions[b.id] = c.world.SelfRevision(b.id)
		}
		if repacked || b.jumped() || b.fresh { // one that was asleep may have been called from afar
			m.changed = append(m.changed, b.id)
		}
	}
	slices.Sort(m.changed)
	m.changed = slices.Compact(m.changed)
}

func (c *Checker) checkMetal() {
	m := &c.metal
	m.listChanged(c)
	m.gained, m.freed = m.gained[:0], m.freed[:0]
	for _, holder := range m.changed {
		before, now := m.held[holder], m.weigh(c.world, holder)
		if b := c.bodies.byID[holder]; b != nil && !b.fresh {
			before.at = b.before.at
		}
		if before.count > 0 {
			m.freed = append(m.freed, before)
		}
		delete(m.held, holder)
		if now.count > 0 {
			m.held[holder] = now
			m.gained = append(m.gained, now)
		}
	}
	wasFree := m.free
	m.free = c.world.Keys().Has(worldkey.TeleportAll)
	if len(m.gained) > 0 && !wasFree && !m.free && !c.sentByAdmin() {
		c.matchMetal()
	}
}

// matchMetal pays for what each holder has now with what was near it before.
func (c *Checker) matchMetal() {
	m, sourced := &c.metal, 0
	for _, entry := range c.out.Ledger {
		if entry.Change > 0 && !c.world.Content().Item(entry.Item).Teleportable {
			sourced += entry.Change
		}
	}
	pay := func(pays func(from, to *load) bool) {
		for i := range m.gained {
			for j := range m.freed {
				if from, to := &m.freed[j], &m.gained[i]; pays(from, to) {
					paid := min(from.count, to.count)
					from.count, to.count = from.count-paid, to.count-paid
				}
			}
		}
	}
	near := func(from, to *load) bool { return from.at.Dist(to.at) <= maxCarry || c.byStairs(from.at, to.at) }
	pay(func(from, to *load) bool {
		return from.holder == to.holder && (near(from, to) || c.washesUp(from, to))
	})
	pay(near)
	pay(c.washesUp)
	for _, unpaid := range m.gained {
		sourced -= unpaid.count
		c.require(sourced >= 0, MetalStays, "%d pieces have come from afar to holder %d at %.1f %.1f", unpaid.count, unpaid.holder, unpaid.at.X, unpaid.at.Y)
	}
}

// washesUp reports whether metal may be put far from where it was, on the same layer. A grave, or a player who
// leaves or joins, goes back from the water to the shore that they set out from. The grave of one who is stuck goes out of the trap.
func (c *Checker) washesUp(from, to *load) bool {
	const overhang = 6 // metres: how far inland a boat may reach
	afloat := !c.world.Land().Terrain.Dry(from.at, overhang)
	switch thing, isThing := c.world.Thing(to.holder); {
	case !terrain.SameLayer(from.at, to.at):
		return false
	case isThing:
		return c.world.Content().KindOf(&thing).Grave && (afloat || c.commanded(console.Stuck))
	default:
		return afloat && (slices.Contains(c.in.Leaves, to.holder) || slices.Contains(c.out.Joined, to.holder))
	}
}
