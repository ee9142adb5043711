package interact

import (
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/intent"
	"hearthbond/gameplay/text"
	"hearthbond/physics"
)

// Hover is all that a player is told of one thing or actor.
type Hover struct {
	Target entity.ID
	At     physics.Vec
	Title  text.Message
	Lines  []Line
	Gauges []Gauge
	Offers []Offer
	// Sacrifices are the animals that would die if the player bonded here.
	Sacrifices []entity.ID
	InReach    bool
}

// Tone says how a line should look.
type Tone uint8

// The tones.
const (
	Plain Tone = iota
	Good
	Bad
	Magic
)

// Line is one line of a hover.
type Line struct {
	Text text.Message
	Tone Tone
}

// Gauge is a labelled value from 0 to 1.
type Gauge struct {
	Label text.Message
	Value float64
}

// Press is how a player takes an offer up.
type Press uint8

// The presses. Holding Use opens a wheel with every offer.
const (
	OnUse Press = iota
	OnAltUse
	OnWheel
)

// Offer is something that the player can do with a target.
type Offer struct {
	Label  text.Message
	Press  Press
	Intent intent.Intent
	// Question, if set, is to be answered yes before the intent is sent.
	Question text.Message
	// Prompt, if set, asks for the text of a intent.Label.
	Prompt *Prompt
}

// Prompt asks for a line of text.
type Prompt struct {
	Title text.Message
	Text  string // what it is now
	Limit int
}

// Hover describes a thing or actor, if it is in sight.
func (s Player) Hover(id entity.ID) (Hover, bool) {
	outline, ok := s.Outline(id)
	if !ok {
		return Hover{}, false
	}
	h := Hover{Target: id, At: outline.Center, InReach: s.InReach(id)}
	if t := s.view.Things[id]; t != nil {
		s.describeThing(&h, t)
	} else {
		s.describeActor(&h, s.view.Actor(id))
	}
	return h, true
}

// say adds a line, unless the text is empty.
func (h *Hover) say(tone Tone, line text.Message) {
	if !line.Empty() {
		h.Lines = append(h.Lines, Line{line, tone})
	}
}

// offer adds an offer. If its press is taken already, it goes on the wheel.
func (h *Hover) offer(press Press, label text.Message, intent intent.Intent) *Offer {
	for _, other := range h.Offers {
		if other.Press == press {
			press = OnWheel
		}
	}
	h.Offers = append(h.Offers, Offer{Label: label, Press: press, Intent: intent})
	return &h.Offers[len(h.Offers)-1]
}

func (h *Hover) onUse(label text.Key, args ...text.Message) {
	h.offer(OnUse, text.Say(label, args...), intent.Use{Target: h.Target})
}

func (h *Hover) onAltUse(label text.Key) {
	h.offer(OnAltUse, text.Say(label), intent.Use{Target: h.Target, Alt: true})
}

func (h *Hover) prompt(press Press, label text.Key, words string, limit int) {
	h.offer(press, text.Say(label), intent.Label{Target: h.Target}).Prompt = &Prompt{text.Say(label), words, limit}
}
