package interact

import (
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/intent"
	"hearthbond/gameplay/text"
)

// Action is what the host does for an offer that is taken up.
type Action uint8

// The actions.
const (
	NoAction Action = iota

	// With a thing.
	PickUp
	Gather
	RecoverGrave
	OpenContainer // panniers, and a cart's or boat's cargo too
	OpenMenu      // a station's, a trader's or a waystone's
	ClaimBed
	Sleep
	ToggleGate
	SetTag
	ReturnToDoor
	RevealLandmarks
	Bond
	Deepen
	Summon
	Collect
	Ring
	TakeStairs
	TakeKey
	Unlock
	Read
	Reap
	Write
	TogglePrivate
	SetAccess
	Journey

	// With a cart or boat.
	Pull
	Hitch
	Unhitch
	TakeHelm
	TakeSeat
	Dismount // an animal too

	// With an animal.
	Feed
	Brush
	Pet
	Harvest
	Saddle
	Unsaddle
	FitPanniers
	RemovePanniers
	Ride
	HelpUp // a player too
	Stay
	Follow
	Pasture // to roam, guard or work
	Rename
	GiveAway
	Slaughter
)

// Press is how a player takes an offer up.
type Press uint8

// The presses. Holding Use opens a wheel with every offer that is allowed.
const (
	OnUse Press = iota
	OnAltUse
	OnWheel
)

// Offer is one thing that a player might do with a target.
type Offer struct {
	Action Action
	// Intent is what a client sends to take the offer up.
	Intent intent.Intent
	// Refusal says why the player may not. Its key names the reason.
	Refusal text.Message
	Label   text.Message
	Press   Press
	// Question, if set, is to be answered yes before the intent is sent.
	Question text.Message
	// Prompt, if set, asks for the text of an intent.Label.
	Prompt *Prompt
	// Animals are those that a Bond, a Deepen or an Unlock is made with, and Sacrifice is set if it kills them.
	Animals   []entity.Actor
	Sacrifice bool
}

// Allowed reports whether the host would carry the offer out.
func (o Offer) Allowed() bool { return o.Refusal.Empty() }

// Prompt asks for a line of text.
type Prompt struct {
	Text  string // what it is now
	Limit int
}

func offer(action Action, label text.Key, args ...text.Message) Offer {
	return Offer{Action: action, Label: text.Say(label, args...)}
}

// unless returns the offer with the first of the refusals that says anything.
func (o Offer) unless(refusals ...text.Message) Offer {
	for _, refusal := range refusals {
		if o.Allowed() {
			o.Refusal = refusal
		}
	}
	return o
}

// when returns a refusal if a condition holds, and otherwise nothing.
func when(refused bool, reason text.Key, args ...text.Message) text.Message {
	if refused {
		return text.Say(reason, args...)
	}
	return text.Message{}
}

func either(first bool, a, b text.Key) text.Key {
	if first {
		return a
	}
	return b
}
