package interact

import (
	"slices"

	"hearthbond/gameplay/entity"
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
	// Gist is set while the player has no business with it. It stands for the lines and gauges, until they point at it.
	Gist text.Message
	// Offers are those that are allowed, or would be within reach.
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
	// Meals, if set, is a food. The gauge is then shown as the meals of it that are left in the belly.
	Meals entity.Item
}

// Hover describes a thing or actor, if it is in sight.
func (p Player) Hover(id entity.ID) (Hover, bool) {
	outline, ok := p.Outline(id)
	if !ok {
		return Hover{}, false
	}
	h := Hover{Target: id, At: outline.Center, InReach: p.InReach(id)}
	s := p.situation(id)
	s.InReach = true
	offers := s.Offers()
	if s.Thing != nil {
		p.describeThing(&h, s.Thing, offers)
	} else {
		p.describeActor(&h, s.Creature, offers)
	}
	h.Offers = slices.DeleteFunc(offers, func(o Offer) bool { return !o.Allowed() })
	return h, true
}

// say adds a line, unless the text is empty.
func (h *Hover) say(tone Tone, line text.Message) {
	if !line.Empty() {
		h.Lines = append(h.Lines, Line{line, tone})
	}
}

// explain says why the offers of some actions are refused.
func (h *Hover) explain(offers []Offer, actions ...Action) {
	for _, o := range offers {
		if slices.Contains(actions, o.Action) {
			h.say(Plain, o.Refusal)
		}
	}
}
