package content

import (
	"hearthbond/gameplay/entity"
)

// BodyPlan is the way that a creature, cart or boat is put together and moved.
type BodyPlan uint8

// The body plans.
const (
	PlanSide  BodyPlan = iota // a drawing from the side, on two legs or four
	PlanGiant                 // a drawing from the front, with a pose for each tell
	PlanCart
	PlanRaft
	PlanShip
)

// Jointed reports whether it is drawn from a creature's drawing.
func (p BodyPlan) Jointed() bool { return p <= PlanGiant }

// CreatureLook is how a creature, cart or boat is drawn.
type CreatureLook struct {
	Plan BodyPlan `toml:"plan" oneof:"side giant cart raft ship"`
	// Drawing is the nearest "creature/ID" along its lineage, and Scale the factor on it.
	Drawing Picture
	Scale   float64 `toml:"scale" default:"1" range:"0.1 4"`
	// HitFlash is how white a blow turns it.
	HitFlash float64 `toml:"hit_flash" default:"1" range:"0 1"`
	Glow     *Glow   `toml:"glow"`

	Box     *BoxLook `toml:"box"`
	Wheel   Picture  `toml:"wheel" ref:"picture"`
	Deck    Picture  `toml:"deck" ref:"picture"`
	Sail    Picture  `toml:"sail" ref:"picture"`
	Hull    Picture  `toml:"hull" ref:"picture"`
	Prow    Picture  `toml:"prow" ref:"picture"`
	Stern   Picture  `toml:"stern" ref:"picture"`
	Shields Picture  `toml:"shields" ref:"picture"`
}

// Glow shines from a creature's chest, flares before it strikes, and colours its summoning.
type Glow struct {
	Colour entity.Tint `toml:"colour" required:"true"`
	// Height is a share of the creature's own, and Light the radius that it lights.
	Height float64 `toml:"height" default:"0.5" range:"0 1"`
	Light  float64 `toml:"light" default:"3" range:"0.5 8"`
}

// Main returns the picture that stands for the whole look.
func (l *CreatureLook) Main() Picture {
	switch {
	case l.Plan.Jointed():
		return l.Drawing
	case l.Plan == PlanCart && l.Box != nil:
		return l.Box.Front
	}
	return l.Deck
}

func (l *CreatureLook) check(c checker) {
	c.require(l.Plan != PlanCart || l.Box != nil && l.Wheel != "", "plan", "this plan needs a box and a wheel")
	c.require(l.Plan != PlanRaft || l.Deck != "", "plan", "this plan needs a deck")
	c.require(l.Plan != PlanShip || l.Deck != "" && l.Hull != "", "plan", "this plan needs a deck and a hull")
}
