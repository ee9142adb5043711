package world

import (
	"slices"

	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/cue"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/text"
	"hearthbond/gameplay/townportal"
	"hearthbond/gameplay/travel"
	"hearthbond/gameplay/view"
	"hearthbond/physics"
)

// openDoor reads the tome.
func (w *World) openDoor(p *player) text.Message {
	seal := travel.Sealed(w.head.Keys, w.bossAwake)
	if why := p.Caster.MayOpen(p.pack().Count(townportal.Tome) > 0, seal, w.now); !why.Empty() {
		return why
	}
	old := p.Caster.Door
	caster := p.presence()
	if p.Seat == atHelm {
		caster.Prefab = p.drives.Prefab
	}
	trace := townportal.Search(w.content, w.caseFor(caster, p.Body.Facing, old.ID, p.Mount), w.rules.Portal)
	p.trace = trace
	if !trace.Found {
		w.refuse(p, text.Say("$msg_nowhere_to_open"))
		w.tell(p, view.Refusal, trace.Cause.Text())
		return text.Message{}
	}

	home := w.homeOf(p)
	home.Radius = content.PlayerRadius
	door := view.Door{
		Caster: p.ID, Name: p.Name, ID: w.newID(), At: trace.At, Yaw: trace.Yaw,
		Field: w.newID(), Home: home.Of, HomeAt: home.At,
	}
	// The new door may stand beside the bed, so the field must see it.
	around := w.survey(travel.Area(home.At), old.ID, old.Field)
	around.Things = append(around.Things, townportal.Caster{Door: door}.Things()[0])
	door.FieldAt = travel.FieldSpot(w.content, around, home)

	w.setCaster(p, w.rules.Portal.Open(door, w.now))
	w.cue(cue.Cue{Kind: cue.DoorOpen, At: door.At, Who: door.ID})
	p.achieve(view.OpenedDoor)
	return text.Message{}
}

// Case returns what a search would be given for a caster on foot at a place.
func (w *World) Case(at physics.Vec, facing float64) townportal.Case {
	return w.caseFor(entity.Presence{Prefab: entity.Player, At: at, Radius: content.PlayerRadius}, facing)
}

func (w *World) caseFor(caster entity.Presence, facing float64, without ...entity.ID) townportal.Case {
	patch := w.survey(townportal.Area(caster.At, w.rules.Portal), append(without, caster.ID)...)
	return townportal.Case{Patch: patch, Caster: caster, Facing: facing}
}

// sendTrace sends a player their last search, and the ground at its other end.
func (w *World) sendTrace(p *player) {
	trace, home := p.trace, w.homeOf(p)
	trace.Home = townportal.Home{ID: home.Of, Patch: w.survey(travel.Area(home.At), p.ID, p.Caster.Door.Field)}
	w.outbox.Traces = append(w.outbox.Traces, Traced{p.ID, trace})
}

// setCaster is the one place where a caster's record changes. It makes the
// door and the field agree with it.
func (w *World) setCaster(p *player, caster townportal.Caster) {
	old := p.Caster
	p.Caster = caster
	w.keepPlayer(p)
	if caster == (townportal.Caster{}) {
		remove(&w.casters, p)
	} else {
		add(&w.casters, p)
	}
	if old.Door == caster.Door {
		return
	}
	w.globalsRev++
	for _, end := range old.Things() {
		if t := w.things[end.ID]; old.Door.ID != caster.Door.ID {
			w.destroy(t)
			w.cue(cue.Cue{Kind: cue.DoorClose, At: end.At, Who: end.ID, Prefab: end.Prefab})
		}
	}
	for _, end := range caster.Things() {
		t := w.things[end.ID]
		if t == nil {
			t = w.install(ThingRecord{Thing: end})
		}
		t.Thing = end
		w.changed(t)
	}
}

// runTimers brings every door and resting tome up to the wall clock, whether
// its zone sleeps or its caster is away.
func (w *World) runTimers(now clock.WallTime) {
	w.now = now
	for _, p := range slices.Backward(w.casters) {
		if caster := p.Caster.At(now); caster != p.Caster {
			w.setCaster(p, caster)
		}
	}
}

// clearDoors ends every town portal and every rest, and returns how many doors stood.
func (w *World) clearDoors() (doors int) {
	for _, p := range slices.Backward(w.casters) {
		if p.Caster.Door.ID != 0 {
			doors++
		}
		w.setCaster(p, townportal.Caster{})
	}
	w.outbox.Commit = true
	return doors
}

// enterDoor takes a traveller from a town door to its caster's home.
func (w *World) enterDoor(p *player, door *thing) text.Message {
	if why := w.rules.Portal.Admits(&door.Thing, p.ID); !why.Empty() {
		return why
	}
	record := w.players[door.Owner].Caster.Door
	return w.travel(p, travel.Landing{At: record.HomeAt, Of: record.Home}.Toward(record.FieldAt))
}

// returnBy takes a traveller from a field back to its door. The caster's own
// trip closes both.
func (w *World) returnBy(p *player, field *thing) text.Message {
	if why := w.rules.Portal.Admits(&field.Thing, p.ID); !why.Empty() {
		return why
	}
	caster := w.players[field.Owner]
	why := w.travel(p, landingAt(w.things[caster.Caster.Door.ID]))
	if why.Empty() && p == caster {
		w.setCaster(p, p.Caster.Closed())
		p.achieve(view.ReturnedByField)
	}
	return why
}
