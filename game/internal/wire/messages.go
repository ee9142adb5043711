package wire

import (
	"hearthbond/gameplay/cue"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/intent"
	"hearthbond/gameplay/rules"
	"hearthbond/gameplay/terrain"
	"hearthbond/gameplay/townportal"
	"hearthbond/gameplay/view"
)

// Message is anything that goes on the stream.
type Message interface{ message() }

// kinds lists every message but Request. An index here is a number on the
// wire, so new kinds go at the end.
var kinds = []Message{
	Hello{}, Login{}, Challenge{}, Welcome{}, Rules{}, Overview{}, Ground{}, Zone{}, ZoneLeft{}, Thing{}, ThingGone{},
	ActorChanges{}, Self{}, Journal{}, Globals{}, Doors{}, Roster{}, RosterPositions{}, Notice{}, Cue{}, Trace{},
	Manifest{}, ChunkRequest{}, Chunk{}, Tames{},
}

// Request carries an intent to the host.
type Request struct{ Intent intent.Intent }

// The messages that replace one part of a client's view, or add to its news.
type (
	// Rules are the host's settings.
	Rules rules.Set
	// Thing is new or changed, in a zone that the client holds.
	Thing entity.Thing
	// Self is what the player carries and is.
	Self view.Self
	// Journal is what the player has learnt. Its tames come by [Tames].
	Journal view.Journal
	// Globals is what everyone is told.
	Globals view.Globals
	// Notice is something to show the player.
	Notice view.Notice
	// Cue is a happening nearby.
	Cue cue.Cue
	// Trace answers intent.AskTrace.
	Trace townportal.Trace
)

// Zone gives a client all the things in a zone, whose Ground came just before.
// From then on the client holds the zone, and is told of every change in it.
type Zone struct {
	ID     terrain.ZoneID `cbor:"1,keyasint"`
	Things []entity.Thing `cbor:"2,keyasint,omitempty"`
}

// ZoneLeft takes a zone away from a client.
type ZoneLeft struct {
	ID terrain.ZoneID `cbor:"1,keyasint"`
}

// ThingGone removes a thing.
type ThingGone struct {
	ID entity.ID `cbor:"1,keyasint"`
}

// ActorChanges changes which actors a client knows. Their poses come in snapshots.
type ActorChanges struct {
	// Serial is that of the snapshot that was made with it.
	Serial   uint32           `cbor:"1,keyasint"`
	Profiles []entity.Profile `cbor:"2,keyasint,omitempty"` // new or changed
	Gone     []entity.ID      `cbor:"3,keyasint,omitempty"`
}

// Doors changes the doors in Globals, which are kept in order of caster.
type Doors struct {
	Opened []view.Door `cbor:"1,keyasint,omitempty"` // each replaces its caster's last
	Closed []entity.ID `cbor:"2,keyasint,omitempty"` // casters
}

// Tames changes the journal's list of tames, which changes far more often than the rest.
type Tames struct {
	Count int `cbor:"1,keyasint,omitempty"`
	// Changed has, by their places in the list, the notes that differ or are new.
	Changed map[int]view.TameNote `cbor:"2,keyasint,omitempty"`
}

// DiffTames returns the change from one list to another.
func DiffTames(before, after []view.TameNote) Tames {
	change := Tames{Count: len(after), Changed: map[int]view.TameNote{}}
	for i, note := range after {
		if i >= len(before) || before[i] != note {
			change.Changed[i] = note
		}
	}
	return change
}

// From returns the list that the change makes of an earlier one, which stays as it is.
func (t Tames) From(before []view.TameNote) (after []view.TameNote) {
	for i := range min(t.Count, len(before)+len(t.Changed)) {
		note, changed := t.Changed[i]
		if !changed && i < len(before) {
			note = before[i]
		}
		after = append(after, note)
	}
	return after
}

// Roster lists the players who are online.
type Roster struct {
	Players []view.RosterEntry `cbor:"1,keyasint"`
}

// RosterPositions brings the last Roster up to date, in its order.
type RosterPositions struct {
	Positions []RosterPosition `cbor:"1,keyasint"`
}

// RosterPosition is one player's place, in whole metres, their ping and their health.
type RosterPosition struct {
	_          struct{} `cbor:",toarray"`
	X, Y       int16
	PingMillis uint16
	Health     uint8
}

func (Request) message()         {}
func (Hello) message()           {}
func (Login) message()           {}
func (Challenge) message()       {}
func (Welcome) message()         {}
func (Rules) message()           {}
func (Overview) message()        {}
func (Ground) message()          {}
func (Zone) message()            {}
func (ZoneLeft) message()        {}
func (Thing) message()           {}
func (ThingGone) message()       {}
func (ActorChanges) message()    {}
func (Self) message()            {}
func (Journal) message()         {}
func (Globals) message()         {}
func (Doors) message()           {}
func (Roster) message()          {}
func (RosterPositions) message() {}
func (Notice) message()          {}
func (Cue) message()             {}
func (Trace) message()           {}
func (Manifest) message()        {}
func (ChunkRequest) message()    {}
func (Chunk) message()           {}
func (Tames) message()           {}
