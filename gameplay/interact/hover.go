package interact

import (
	"fmt"
	"strings"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/intent"
	"hearthbond/gameplay/text"
	"hearthbond/physics"
)

// Hover is all that a player is told of one thing or actor.
type Hover struct {
	Target entity.ID
	At     physics.Vec
	Title  string
	Lines  []Line
	Gauges []Gauge
	Offers []Offer
	// Doomed are the animals that would die if the player bonded here.
	Doomed  []entity.ID
	InReach bool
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
	Text string
	Tone Tone
}

// Gauge is a labelled value from 0 to 1.
type Gauge struct {
	Label string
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
	Label  string
	Press  Press
	Intent intent.Intent
	// Question, if set, is to be answered yes before the intent is sent.
	Question string
	// Prompt, if set, asks for the text of a intent.Label.
	Prompt *Prompt
}

// Prompt asks for a line of text.
type Prompt struct {
	Title string
	Text  string // what it is now
	Limit int
}

// String returns all the hover's text, a line to each part.
func (h Hover) String() string {
	parts := []string{h.Title}
	for _, line := range h.Lines {
		parts = append(parts, line.Text)
	}
	for _, gauge := range h.Gauges {
		parts = append(parts, fmt.Sprintf("%s %.0f%%", gauge.Label, 100*gauge.Value))
	}
	for _, offer := range h.Offers {
		parts = append(parts, offer.Label)
	}
	return strings.Join(parts, "\n")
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
func (h *Hover) say(tone Tone, text text.Message) {
	if !text.Empty() {
		h.Lines = append(h.Lines, Line{content.Words(text), tone})
	}
}

// offer adds an offer. If its press is taken already, it goes on the wheel.
func (h *Hover) offer(press Press, label text.Message, intent intent.Intent) *Offer {
	for _, other := range h.Offers {
		if other.Press == press {
			press = OnWheel
		}
	}
	h.Offers = append(h.Offers, Offer{Label: content.Words(label), Press: press, Intent: intent})
	return &h.Offers[len(h.Offers)-1]
}

func (h *Hover) onUse(label text.Key, args ...string) {
	h.offer(OnUse, text.Say(label, args...), intent.Use{Target: h.Target})
}

func (h *Hover) onAltUse(label text.Key) {
	h.offer(OnAltUse, text.Say(label), intent.Use{Target: h.Target, Alt: true})
}

func (h *Hover) prompt(press Press, label text.Key, words string, limit int) {
	h.offer(press, text.Say(label), intent.Label{Target: h.Target}).Prompt = &Prompt{content.Say(label), words, limit}
}
