package world

import (
	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/difficulty"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/intent"
	"hearthbond/gameplay/rules"
	"hearthbond/gameplay/view"
	"hearthbond/gameplay/world/internal/bonding"
	"hearthbond/gameplay/world/internal/commands"
	"hearthbond/gameplay/world/internal/players"
	"hearthbond/gameplay/world/internal/progress"
	"hearthbond/gameplay/world/internal/store"
	"hearthbond/gameplay/world/internal/things"
)

// Input is everything that reaches a world from outside in one step, and can be encoded
// as CBOR. Its fields take effect in their order here. Step keeps no hold on it, but for Rules.
type Input struct {
	// Saved, unless zero, is the tick of a Save that has reached the disk.
	Saved clock.Tick `cbor:"1,keyasint,omitempty"`
	// SaveFault, unless empty, says why a Save did not.
	SaveFault string `cbor:"2,keyasint,omitempty"`
	// Rules and Difficulty, if set, are new settings.
	Rules      *rules.Set      `cbor:"3,keyasint,omitempty"`
	Difficulty *difficulty.Set `cbor:"12,keyasint,omitempty"`
	Admins     []AdminChange   `cbor:"4,keyasint,omitempty"`
	// Leaves are the players who go. Their doors, tames and seats wait for them.
	Leaves []entity.ID `cbor:"5,keyasint,omitempty"`
	Joins  []Arrival   `cbor:"6,keyasint,omitempty"`
	Edits  []Edit      `cbor:"7,keyasint,omitempty"`

	// Now is the wall clock. Zero leaves it, and all that it times, as they were.
	Now clock.WallTime `cbor:"8,keyasint,omitempty"`
	// Paused ends the step here: no tick passes, and nobody moves or acts.
	Paused bool `cbor:"9,keyasint,omitempty"`
	// Moves each move their player once.
	Moves []intent.MoveCommand `cbor:"10,keyasint,omitempty"`
	// Intents are all else that players ask, console lines included.
	Intents []intent.Request `cbor:"11,keyasint,omitempty"`
}

// AdminChange gives or takes an online player's right to the admins' commands.
type AdminChange struct {
	Player entity.ID `cbor:"1,keyasint"`
	Admin  bool      `cbor:"2,keyasint,omitempty"`
}

// Arrival is a character who has proved who they are.
type Arrival struct {
	Identity entity.Identity `cbor:"1,keyasint"`
	Name     string          `cbor:"2,keyasint"`
	Looks    entity.Looks    `cbor:"3,keyasint,omitzero"`
	// Bonds are what the character's file claims. The world checks their signatures.
	Bonds []entity.Bond `cbor:"4,keyasint,omitempty"`
	Admin bool          `cbor:"5,keyasint,omitempty"`
}

// Output is what came of a step.
type Output struct {
	// Changes is what clients must be told of.
	store.Changes
	// Joined has, for each of the Input's Joins, the ID that is that character's
	// for as long as the world lasts.
	Joined []entity.ID
	// Edited has the result of each of the Input's Edits.
	Edited []EditResult
}

// applyHostEvents applies the fields of an Input that come before the clock.
func applyHostEvents(s *store.Store, in *Input) (out Output) {
	if in.Saved != 0 {
		bonding.RevealSaved(s, in.Saved)
		commands.AnswerSaves(s, in.Saved)
	}
	if in.SaveFault != "" {
		commands.ReportSaveFault(s, in.SaveFault)
	}
	if in.Rules != nil {
		setRules(s, *in.Rules)
	}
	if in.Difficulty != nil && *in.Difficulty != s.Spec.Difficulty {
		s.SetDifficulty(*in.Difficulty)
		s.TellAll(view.Feed, in.Difficulty.Describe())
		s.Changes.SaveNow = true
	}
	for _, change := range in.Admins {
		if p := s.OnlinePlayer(change.Player); p != nil {
			p.Admin = change.Admin
		}
	}
	for _, id := range in.Leaves {
		players.Leave(s, id)
	}
	for _, arrival := range in.Joins {
		p := players.Join(s, arrival.Identity, arrival.Name, arrival.Looks)
		p.Admin = arrival.Admin
		bonding.AcceptClaimed(s, p, arrival.Bonds)
		progress.UpdateQuests(s, p)
		out.Joined = append(out.Joined, p.ID)
	}
	for _, edit := range in.Edits {
		id, err := applyEdit(s, edit)
		out.Edited = append(out.Edited, EditResult{id, err})
	}
	return out
}

func setRules(s *store.Store, set rules.Set) {
	gateWasOn := s.Rules.Bond.GateEnabled
	s.Rules = set
	bonding.RestyleStones(s)
	things.ReviewAll(s)
	if gateWasOn {
		warnIfGateIsOff(s)
	}
}

func warnIfGateIsOff(s *store.Store) {
	if !s.Rules.Bond.GateEnabled {
		s.Log.Warn("the bond gate is off: every gathered tame travels")
	}
}
