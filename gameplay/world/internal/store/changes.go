package store

import (
	"hearthbond/gameplay/cue"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/ledger"
	"hearthbond/gameplay/terrain"
	"hearthbond/gameplay/text"
	"hearthbond/gameplay/townportal"
	"hearthbond/gameplay/view"
	"hearthbond/physics"
)

// Changes is what has happened in a step that clients must be told of, or that a check may look into.
type Changes struct {
	// Things are new or changed. One that changed twice is listed twice, in order.
	Things []entity.Thing
	Gone   []Removal
	// Grounds are the zones whose ground was replaced.
	Grounds []terrain.ZoneID
	Notices []AddressedNotice
	Cues    []AddressedCue
	Traces  []AddressedTrace
	// Ledger has every item that came into being or ceased to be.
	Ledger []ledger.Entry
	// Holders are the things and creatures whose items may have changed. One may be listed twice.
	Holders []entity.ID
	// Refusals has, for each of the step's intents, why it was refused, or nothing.
	Refusals []text.Key
	// Deeds are what players did to each other's things.
	Deeds []Deed
	// SaveNow asks for a save now.
	SaveNow bool
}

// Removal is a thing that is gone, and the zone that it was in.
type Removal struct {
	ID   entity.ID
	Zone terrain.ZoneID
}

// AddressedNotice is a notice for one player, or with To zero for all.
type AddressedNotice struct {
	To     entity.ID
	Notice view.Notice
}

// AddressedCue is a cue for one player, or with To zero for all who are near it.
type AddressedCue struct {
	To  entity.ID
	Cue cue.Cue
}

// AddressedTrace is a search for a door's spot that a player asked to see.
type AddressedTrace struct {
	To    entity.ID
	Trace townportal.Trace
}

// ClearChanges empties Changes, and keeps its memory.
func (s *Store) ClearChanges() {
	old := &s.Changes
	s.Changes = Changes{
		Things: old.Things[:0], Gone: old.Gone[:0], Grounds: old.Grounds[:0], Notices: old.Notices[:0], Cues: old.Cues[:0],
		Ledger: old.Ledger[:0], Holders: old.Holders[:0], Refusals: old.Refusals[:0],
	}
}

// Tell sends a notice to a player, if there is one and they are online.
func (s *Store) Tell(player entity.ID, channel view.Channel, message text.Message) {
	if s.OnlinePlayer(player) != nil {
		s.Changes.Notices = append(s.Changes.Notices, AddressedNotice{player, view.Notice{Channel: channel, Text: message}})
	}
}

// TellAll sends a notice to every player.
func (s *Store) TellAll(channel view.Channel, message text.Message) {
	s.Changes.Notices = append(s.Changes.Notices, AddressedNotice{Notice: view.Notice{Channel: channel, Text: message}})
}

// Refuse tells a player why not, with the deny sound. An empty text is no refusal.
func (s *Store) Refuse(p *Player, why text.Message) {
	if !why.Empty() {
		s.Tell(p.ID, view.Refusal, why)
		s.Changes.Cues = append(s.Changes.Cues, AddressedCue{p.ID, cue.Cue{Kind: cue.Deny, At: p.Body.At}})
	}
}

// Cue sends a cue to all who are near it.
func (s *Store) Cue(c cue.Cue) { s.Changes.Cues = append(s.Changes.Cues, AddressedCue{Cue: c}) }

// CueAt sends a cue that has only a place.
func (s *Store) CueAt(kind cue.Kind, at physics.Vec) { s.Cue(cue.Cue{Kind: kind, At: at}) }

// CueOn sends a cue that belongs to a creature.
func (s *Store) CueOn(kind cue.Kind, c *Creature) {
	s.Cue(cue.Cue{Kind: kind, At: c.At, Who: c.ID, Prefab: c.Prefab})
}
