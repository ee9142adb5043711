package townportal

import (
	"time"

	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/text"
	"hearthbond/gameplay/view"
	"hearthbond/physics"
)

// Caster is the one record of a character's town portal. The door, the field,
// both buffs and the map marker are all derived from it.
type Caster struct {
	// Door is zero while none stands.
	Door       view.Door      `cbor:"1,keyasint,omitzero"`
	RestsUntil clock.WallTime `cbor:"2,keyasint,omitempty"`
	// The timers' whole lengths, as they were set when the door opened.
	DoorLength time.Duration `cbor:"3,keyasint,omitempty"`
	RestLength time.Duration `cbor:"4,keyasint,omitempty"`
}

// MayOpen says why the tome cannot be read, or nothing if it can. The seal is
// what the travel rules say of portals just now.
func (c Caster) MayOpen(hasTome bool, seal text.Message, now clock.WallTime) text.Message {
	switch {
	case !hasTome:
		return text.Say("$msg_no_tome")
	case !seal.Empty():
		return seal
	case now < c.RestsUntil:
		return text.Say("$msg_tome_rests", text.Duration(now.Until(c.RestsUntil)))
	}
	return text.Message{}
}

// Open returns the record of a caster who opens a door now. It replaces any
// older one whole.
func (r Rules) Open(door view.Door, now clock.WallTime) Caster {
	door.Ends = now.Add(r.Duration)
	return Caster{Door: door, RestsUntil: now.Add(r.Cooldown), DoorLength: r.Duration, RestLength: r.Cooldown}
}

// Closed returns the record without its door. The tome goes on resting.
func (c Caster) Closed() Caster { return Caster{RestsUntil: c.RestsUntil, RestLength: c.RestLength} }

// At returns the record as it stands at a moment: without the timers that have
// run out, and with none longer than its whole length, however the clock was set.
func (c Caster) At(now clock.WallTime) Caster {
	c.Door.Ends = min(c.Door.Ends, now.Add(c.DoorLength))
	c.RestsUntil = min(c.RestsUntil, now.Add(c.RestLength))
	if c.Door.Ends <= now {
		c = c.Closed()
	}
	if c.RestsUntil <= now {
		c.RestsUntil, c.RestLength = 0, 0
	}
	return c
}

// Things returns the door and the return field as things, or none if no door stands.
func (c Caster) Things() []entity.Thing {
	door := c.Door
	if door.ID == 0 {
		return nil
	}
	return []entity.Thing{
		{ID: door.ID, Prefab: DoorPrefab, At: door.At, Yaw: door.Yaw, Owner: door.Caster, Label: door.Name, Fixed: true},
		{ID: door.Field, Prefab: FieldPrefab, At: door.FieldAt, Owner: door.Caster, Label: door.Name, Fixed: true},
	}
}

// Admits says why a traveller may not use a caster's door or field, or nothing.
func (r Rules) Admits(end *entity.Thing, traveller entity.ID) text.Message {
	if r.CasterOnly && traveller != end.Owner {
		return text.Say("$msg_caster_only", text.Verbatim(end.Label))
	}
	return text.Message{}
}

// homeRange is how near a return field, in metres, a player counts as being at its home.
const homeRange = 50

// Strands reports whether a door's closing leaves behind a player at a place, who could have gone back by its field.
func (r Rules) Strands(door view.Door, player entity.ID, at physics.Vec) bool {
	return door.ID != 0 && player != door.Caster && !r.CasterOnly && at.Dist(door.FieldAt) <= homeRange
}
