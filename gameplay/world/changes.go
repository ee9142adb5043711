package world

import (
	"slices"

	"hearthbond/gameplay/cue"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/terrain"
	"hearthbond/gameplay/text"
	"hearthbond/gameplay/townportal"
	"hearthbond/gameplay/view"
	"hearthbond/physics"
)

// Changes is what has happened that clients must be told of.
type Changes struct {
	// Things are new or changed. One that changed twice is listed twice, in order.
	Things []entity.Thing
	Gone   []Removal
	// Grounds are the zones whose ground was replaced.
	Grounds []terrain.ZoneID
	Notices []Told
	Cues    []Heard
	Traces  []Traced
	// Commit asks for a save now.
	Commit bool
}

// Removal is a thing that is gone, and the zone that it was in.
type Removal struct {
	ID   entity.ID
	Zone terrain.ZoneID
}

// Told is a notice for one player, or with To zero for all.
type Told struct {
	To     entity.ID
	Notice view.Notice
}

// Heard is a cue for one player, or with To zero for all who are near it.
type Heard struct {
	To  entity.ID
	Cue cue.Cue
}

// Traced is a search for a door's spot that a player asked to see.
type Traced struct {
	To    entity.ID
	Trace townportal.Trace
}

// outbox gathers Changes, in two sets of buffers that take turns.
type outbox struct {
	Changes
	lent Changes
}

func (o *outbox) take() Changes {
	old := o.lent
	o.lent, o.Changes = o.Changes, Changes{
		Things: old.Things[:0], Gone: old.Gone[:0], Grounds: old.Grounds[:0], Notices: old.Notices[:0], Cues: old.Cues[:0],
	}
	return o.lent
}

func (o *outbox) forget(t *thing) {
	o.Things = slices.DeleteFunc(o.Things, func(sent entity.Thing) bool { return sent.ID == t.ID })
	o.Gone = append(o.Gone, Removal{t.ID, terrain.ZoneOf(t.At)})
}

// Changes returns what happened since the last call. It is valid until the next.
func (w *World) Changes() Changes { return w.outbox.take() }

// tell sends a notice to a player, if there is one and they are online.
func (w *World) tell(p *player, channel view.Channel, text text.Message) {
	if p != nil && p.online {
		w.outbox.Notices = append(w.outbox.Notices, Told{p.ID, view.Notice{Channel: channel, Text: text}})
	}
}

func (w *World) tellAll(channel view.Channel, text text.Message) {
	w.outbox.Notices = append(w.outbox.Notices, Told{Notice: view.Notice{Channel: channel, Text: text}})
}

// refuse tells a player why not, with the deny sound. An empty text is no refusal.
func (w *World) refuse(p *player, why text.Message) {
	if !why.Empty() {
		w.tell(p, view.Refusal, why)
		w.outbox.Cues = append(w.outbox.Cues, Heard{p.ID, cue.Cue{Kind: cue.Deny, At: p.Body.At}})
	}
}

func (w *World) cue(cue cue.Cue) { w.outbox.Cues = append(w.outbox.Cues, Heard{Cue: cue}) }

func (w *World) sound(kind cue.Kind, at physics.Vec) { w.cue(cue.Cue{Kind: kind, At: at}) }

// cueOn makes a cue that belongs to a creature.
func (w *World) cueOn(kind cue.Kind, b *beast) {
	w.cue(cue.Cue{Kind: kind, At: b.At, Who: b.ID, Prefab: b.Prefab})
}
