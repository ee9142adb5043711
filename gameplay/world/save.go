package world

import (
	"slices"

	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/terrain"
	"hearthbond/gameplay/text"
	"hearthbond/gameplay/view"
)

// Save is a world, or what has changed in one, as plain records. It shares
// nothing that the world goes on to change.
type Save struct {
	Header    Header
	Grounds   []GroundRecord
	Things    []ThingRecord
	Creatures []CreatureRecord
	Players   []PlayerRecord
	// Gone are the things and creatures whose records are to be deleted.
	Gone []entity.ID
}

// GroundRecord is the ground of one zone.
type GroundRecord struct {
	Zone   terrain.ZoneID
	Ground *terrain.Ground
	// Biomes names the numbers in its cells.
	Biomes terrain.Palette
}

// unsaved lists what has changed since the last Flush.
type unsaved struct {
	grounds   []terrain.ZoneID
	things    []*thing
	creatures []*beast
	players   []*player
	gone      []entity.ID
	// room is memory for the next Flush.
	room []CreatureRecord
}

// Flush returns what has changed since the last Flush, or since New or Load.
// Applied in order, the flushes make the Save that Load takes.
func (w *World) Flush() Save {
	for _, p := range w.online {
		w.keepPlayer(p)
	}
	u := &w.unsaved
	save := Save{
		Header:    w.header(),
		Things:    make([]ThingRecord, 0, len(u.things)),
		Creatures: slices.Grow(u.room, len(u.creatures)),
		Gone:      u.gone,
	}
	for _, id := range u.grounds {
		save.Grounds = append(save.Grounds, GroundRecord{id, w.land.Terrain[id], w.biomes})
	}
	for _, t := range u.things {
		if t.unsaved = false; w.things[t.ID] != nil {
			save.Things = append(save.Things, t.record())
		}
	}
	for _, b := range u.creatures {
		if b.unsaved = false; !b.gone {
			save.Creatures = append(save.Creatures, b.record())
		}
	}
	for _, p := range u.players {
		p.unsaved = false
		save.Players = append(save.Players, p.record())
	}
	*u = unsaved{creatures: slices.Delete(u.creatures, 0, len(u.creatures))}
	return save
}

// Recycle takes back a Save that nobody will read again. Every awake creature is
// in every Flush, and fresh memory for them all would take longer than the copying.
func (w *World) Recycle(spent Save) { w.unsaved.room = spent.Creatures[:0] }

func (w *World) header() Header {
	h := w.head
	h.Keys, h.Populated, h.Dens = slices.Clone(h.Keys), slices.Clone(h.Populated), slices.Clone(h.Dens)
	h.Missiles, h.Hazards = slices.Clone(h.Missiles), slices.Clone(h.Hazards)
	return h
}

func (t *thing) record() ThingRecord {
	r := t.ThingRecord
	r.Slots = slices.Clone(r.Slots)
	return r
}

func (b *beast) record() CreatureRecord {
	r := b.CreatureRecord
	r.Path, r.Cargo = slices.Clone(r.Path), slices.Clone(r.Cargo)
	r.Taming, r.Tameness = b.Taming.Snapshot()
	return r
}

func (p *player) record() PlayerRecord {
	r := p.PlayerRecord
	r.Meals, r.Bonds, r.Journal = slices.Clone(r.Meals), slices.Clone(r.Bonds), p.journal()
	return r
}

// Committed tells the world that its Save of a tick is on disk.
func (w *World) Committed(tick clock.Tick) {
	for _, p := range w.players {
		if !p.online {
			w.showBonds(p, tick)
		}
	}
	for _, p := range w.online {
		w.showBonds(p, tick)
		if p.awaitsSave != 0 && p.awaitsSave <= tick {
			p.awaitsSave = 0
			w.tell(p, view.Reply, text.Say("$console_saved"))
		}
		w.publishPlayer(p)
	}
}

// CommitFailed tells the admins, and whoever waits on a save, that it failed.
func (w *World) CommitFailed(cause error) {
	for _, p := range w.online {
		if p.admin || p.awaitsSave != 0 || len(p.unshown) > 0 {
			w.tell(p, view.Refusal, text.Say("$msg_save_failed", text.Verbatim(cause.Error())))
		}
	}
}
