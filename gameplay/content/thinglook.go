package content

import (
	"hearthbond/gameplay/entity"
)

// ThingPlan is the way that a thing is put together from its pictures.
type ThingPlan uint8

// The plans of things.
const (
	PlanBillboard ThingPlan = iota // is the same from every side
	PlanLow                        // casts no shadow and hides nobody
	PlanScenery                    // is tall enough to hide someone
	PlanTree
	PlanBoulder
	PlanBush
	PlanPickup
	PlanPerson
	PlanBox
	PlanPalisade
	PlanMasonry
	PlanFence
	PlanGate
	PlanFloor
	PlanPortal
	PlanField
	PlanItem  // shows the stack that it is
	PlanBlock // joins those beside it into one mass of rock
	PlanRoof  // joins those beside it, and fades over whoever is under it
	PlanGrate // is bars that sink into the ground
)

// ThingLook is how a thing is drawn.
type ThingLook struct {
	Plan ThingPlan `toml:"plan" oneof:"billboard low scenery tree boulder bush pickup person box palisade masonry fence gate floor portal field item block roof grate"`
	// Sprites are the variants of its main picture. Its place picks among them.
	Sprites []Picture `toml:"sprites" ref:"picture"`
	Scale   float64   `toml:"scale" default:"1" range:"0.1 4"`
	// Shadow is the radius of a tree's or scenery's shadow. With none it is as wide as the picture.
	Shadow float64 `toml:"shadow" range:"0 6"`
	// Brightness is that of the colour that a bond stone's tint replaces.
	Brightness float64 `toml:"brightness" default:"0.43" range:"0.15 1"`

	Spent     Picture `toml:"spent" ref:"picture"`     // what is left of it while it is spent or open
	Weathered Picture `toml:"weathered" ref:"picture"` // a floor that nobody built
	Beside    Picture `toml:"beside" ref:"picture"`    // what stands by a person, or at each end of a grate
	Leaf      Picture `toml:"leaf" ref:"picture"`      // what swings between a gate's posts, or a grate's lock
	// LetsLight is set on a wall that casts no shadow from a lamp.
	LetsLight bool `toml:"lets_light"`
	// Lintel is the height of a beam over a gate.
	Lintel float64     `toml:"lintel" range:"0 4"`
	Snowy  *SnowyLook  `toml:"snowy"`
	Box    *BoxLook    `toml:"box"`
	Portal *PortalLook `toml:"portal"`
	Block  *BlockLook  `toml:"block"`

	// Earth is the radius of the bare ground round it, and Paving those of rings of flagstones.
	Earth  float64   `toml:"earth" range:"0 8"`
	Paving []float64 `toml:"paving" range:"0.5 6"`
	// StartPaving is added where it stands at the middle of the world.
	StartPaving []float64 `toml:"start_paving" range:"0.5 6"`
	Trail       TrailEnd  `toml:"trail" oneof:"none middle front"`
	Fire        *Fire     `toml:"fire"`

	// These three go out while it is spent.
	Overlay   *Overlay   `toml:"overlay"`
	Light     *Light     `toml:"light"`
	Particles *Particles `toml:"particles"`
}

// TrailEnd is where at a thing the trails between busy places end.
type TrailEnd uint8

// The ends of trails.
const (
	NoTrail TrailEnd = iota
	TrailToMiddle
	TrailToFront
)

// SnowyLook takes the place of a look's sprites and shadow where snow lies.
type SnowyLook struct {
	Sprites []Picture `toml:"sprites" required:"true" ref:"picture"`
	Shadow  float64   `toml:"shadow" range:"0 6"`
}

// BoxLook is the faces of furniture, or of a cart.
type BoxLook struct {
	Top   Picture `toml:"top" required:"true" ref:"picture"`
	Front Picture `toml:"front" required:"true" ref:"picture"`
	Side  Picture `toml:"side" required:"true" ref:"picture"`
	Back  Picture `toml:"back" ref:"picture"` // with none, as the front
	// Headboard stands on the back edge, and Filling lies on top while a trough holds food.
	Headboard Picture `toml:"headboard" ref:"picture"`
	Filling   Picture `toml:"filling" ref:"picture"`
}

// BlockLook is a mass of rock, but for its south face, which is the look's sprites.
type BlockLook struct {
	Top entity.Tint `toml:"top" default:"#16141a"`
	// Rim is the stones along the edge of the top, and Corner what ends a face.
	Rim    Picture `toml:"rim" required:"true" ref:"picture"`
	Corner Picture `toml:"corner" ref:"picture"`
}

// PortalLook is a portal's frame, and what shows inside it while it leads somewhere.
type PortalLook struct {
	Veil  Picture     `toml:"veil" required:"true" ref:"picture"`
	Light entity.Tint `toml:"light" required:"true"`
	Runes entity.Tint `toml:"runes" required:"true"`
	// Book floats over whoever opens it.
	Book Picture `toml:"book" ref:"picture"`

	// The frame is of timber unless these are set. A post is drawn straight, and is bent inward on a frame that is seen face on.
	Post        Picture `toml:"post" ref:"picture" default:"piece/portal/post"`
	PostRunes   Picture `toml:"post_runes" ref:"picture" default:"piece/portal/post-runes"`
	Foot        Picture `toml:"foot" ref:"picture" default:"piece/portal/foot"`
	Lintel      Picture `toml:"lintel" ref:"picture" default:"piece/portal/lintel"`
	LintelRunes Picture `toml:"lintel_runes" ref:"picture" default:"piece/portal/lintel-runes"`
	LintelBack  Picture `toml:"lintel_back" ref:"picture" default:"piece/portal/lintel-back"`
}

// Overlay is a picture that pulses in front of a thing.
type Overlay struct {
	Sprite Picture     `toml:"sprite" required:"true" ref:"picture"`
	Colour entity.Tint `toml:"colour" default:"#ffffff"`
	// Pulse is the share by which it fades, Rate times a second.
	Pulse float64 `toml:"pulse" default:"0.2" range:"0 1"`
	Rate  float64 `toml:"rate" default:"0.5" range:"0 3"`
}

// Light lights the night round a thing.
type Light struct {
	Radius   float64     `toml:"radius" required:"true" range:"0.5 8"`
	Colour   entity.Tint `toml:"colour" default:"#ffffff"`
	Strength float64     `toml:"strength" default:"1" range:"0 1"`
	Height   float64     `toml:"height" range:"-3 6"`
}

// Particles are sparks that start at Height, within Spread to either side, and Rise from there.
type Particles struct {
	Count  int         `toml:"count" default:"4" range:"1 24"`
	Colour entity.Tint `toml:"colour" default:"#ffffff"`
	Height float64     `toml:"height" range:"-3 6"`
	Spread float64     `toml:"spread" default:"0.5" range:"0 3"`
	Rise   float64     `toml:"rise" default:"1.8" range:"0 6"`
}

// Fire is flames, with their light, sparks and smoke.
type Fire struct {
	Scale  float64 `toml:"scale" default:"1" range:"0.1 4"`
	Height float64 `toml:"height" range:"-3 6"`
	// Light is the radius that it lights, and Smoke the height from which smoke rises.
	Light float64 `toml:"light" default:"8" range:"0.5 8"`
	Smoke float64 `toml:"smoke" default:"0.9" range:"0 6"`
	// Enclosed is set on the fire of a smelter: it burns only at work, is not heard, and leaves the ground unlit.
	Enclosed bool `toml:"enclosed"`
}

// Main returns the picture that stands for the whole look, if one does.
func (l *ThingLook) Main() Picture {
	switch {
	case l.Plan == PlanBox && l.Box != nil:
		return l.Box.Front
	case len(l.Sprites) > 0:
		return l.Sprites[0]
	}
	return ""
}

func (l *ThingLook) check(c checker) {
	switch l.Plan {
	case PlanBox:
		c.require(l.Box != nil, "box", "this plan needs a box")
	case PlanPortal:
		c.require(l.Portal != nil, "portal", "this plan needs a portal")
	case PlanField, PlanItem:
	default:
		c.require(len(l.Sprites) > 0, "sprites", "this plan needs sprites")
		c.require(l.Plan != PlanGate || l.Leaf != "", "leaf", "this plan needs a leaf")
		c.require(l.Plan != PlanBlock || l.Block != nil, "block", "this plan needs a block")
	}
}
