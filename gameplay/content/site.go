package content

import (
	"slices"
	"strings"

	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/terrain"
	"hearthbond/gameplay/text"
	"hearthbond/gameplay/worldkey"
	"hearthbond/physics"
)

// maxSiteThings bounds what one site can put down, so that its zone is quick to send.
const maxSiteThings = 400

// SiteKind describes a clearing and what stands in it. A [Spawn] puts it in a world.
type SiteKind struct {
	Definition
	Radius float64 `toml:"radius" required:"true" range:"1 28"`
	// NoBuild is the distance from its middle within which nobody builds and nothing prowls.
	NoBuild float64 `toml:"no_build" range:"0 100"`
	// Truce is the distance that hostile spawns keep from it, if they are defined after its own.
	Truce float64 `toml:"truce" range:"0 500"`
	// Marker makes it a landmark.
	Marker *Marker      `toml:"marker"`
	Layout []LayoutStep `toml:"layout" required:"true"`
}

// Marker is how and when the map shows a landmark.
type Marker struct {
	Symbol MarkerSymbol `toml:"symbol" oneof:"pin trader boss temple stairs"`
	Label  text.Key     `toml:"label" required:"true" ref:"text"`
	Shown  MarkerShown  `toml:"shown" oneof:"explored always revealed"`
	// ShownBy is a world key that shows it to everyone.
	ShownBy worldkey.Key `toml:"shown_by"`
	// Revealed is said when a starting stone reveals it, with its label for {0}.
	Revealed text.Key `toml:"revealed" ref:"text" default:"msg_site_marked"`
}

// MarkerSymbol is a landmark's shape on the map.
type MarkerSymbol uint8

// The symbols.
const (
	PinSymbol MarkerSymbol = iota
	TraderSymbol
	BossSymbol
	TempleSymbol
	StairsSymbol
)

// MarkerShown says when a player's map gains a landmark.
type MarkerShown uint8

// The occasions.
const (
	WhenExplored MarkerShown = iota
	Always
	WhenRevealed // by a starting stone
)

// Offset is a place as a pack writes it, in metres east and south of a site's middle.
type Offset [2]float64

// Vec returns the offset as a vector.
func (o Offset) Vec() physics.Vec { return physics.V(o[0], o[1]) }

// LayoutStep is one line of a site's layout. It has exactly one of the first seven fields.
type LayoutStep struct {
	// Put stands one thing.
	Put entity.Prefab `toml:"put" ref:"thing"`
	// Ring stands Count things in a circle of Radius.
	Ring entity.Prefab `toml:"ring" ref:"thing"`
	// Scatter adds up to Count things on free ground within Radius, or else the whole clearing.
	Scatter entity.Prefab `toml:"scatter" ref:"thing"`
	// Den makes a home for Count creatures.
	Den entity.Prefab `toml:"den" ref:"creature"`
	// House builds a ruined house.
	House *House `toml:"house"`
	// Clear keeps what is scattered later off a disc of this radius.
	Clear float64 `toml:"clear" range:"0 28"`
	// Mirror swaps east and west for the steps that follow, in half of all sites.
	Mirror bool `toml:"mirror"`

	At     Offset        `toml:"at" range:"-28 28"`
	Count  Span[int]     `toml:"count" span:"true" default:"1" range:"0 32"`
	Radius Span[float64] `toml:"radius" span:"true" range:"0 28"`
	// Size scales what is put. In a ring, each strays a little from it.
	Size  float64 `toml:"size" range:"0.25 4"`
	Yaw   float64 `toml:"yaw" range:"-360 360"` // in degrees
	Label string  `toml:"label"`
	Fixed bool    `toml:"fixed"`
	Stars int     `toml:"stars" range:"0 3"` // of a den's creatures
	// A ring's count goes up by Step. Unless it is Turned at random, it has a gap due east.
	Step   int  `toml:"step" default:"1" range:"1 32"`
	Turned bool `toml:"turned"`
}

// House is a ruined building on a grid of 2 m tiles.
type House struct {
	// Walls are what it may be built of. Each house picks one.
	Walls []entity.Prefab `toml:"walls" required:"true" ref:"thing"`
	Floor entity.Prefab   `toml:"floor" required:"true" ref:"thing"`
	// Its north row has one Chest, and here and there a Store.
	Chest  entity.Prefab `toml:"chest" required:"true" ref:"thing"`
	Store  entity.Prefab `toml:"store" required:"true" ref:"thing"`
	Across Span[int]     `toml:"across" required:"true" span:"true" range:"2 8"`
	Down   Span[int]     `toml:"down" required:"true" span:"true" range:"2 8"`
	// Decay is the chance that a wall has fallen or a floor has rotted.
	Decay Span[float64] `toml:"decay" span:"true" range:"0 1"`
}

// Site returns the site with an identifier, or nil.
func (r *Registry) Site(id terrain.SiteID) *SiteKind { return r.sites.byID[id] }

// Sites lists the identifier of every site, sorted.
func (r *Registry) Sites() []terrain.SiteID { return slices.Clone(r.sites.sorted) }

// MarkerOf returns how the map shows a landmark, or nil if it does not, as when its pack has gone.
func (r *Registry) MarkerOf(landmark terrain.Landmark) *Marker {
	if site := r.Site(landmark.Site); site != nil {
		return site.Marker
	}
	return nil
}

func (k *SiteKind) check(c checker) {
	if k.Marker != nil {
		c.requireWorldKey("marker.shown_by", k.Marker.ShownBy)
	}
	things := 0
	for i, step := range k.Layout {
		step.check(c.item("layout", i), k.Radius)
		things += step.mostThings()
	}
	c.require(things <= maxSiteThings, "layout", "it can put down %d things, and the most is %d", things, maxSiteThings)
}

// actions returns the keys that say what the step does, each followed by the others that it reads.
func (s *LayoutStep) actions() (found [][]string) {
	add := func(has bool, keys string) {
		if has {
			found = append(found, strings.Fields(keys))
		}
	}
	add(s.Put != "", "put at size yaw label fixed")
	add(s.Ring != "", "ring at count radius size step turned")
	add(s.Scatter != "", "scatter at count radius")
	add(s.Den != "", "den at count stars")
	add(s.House != nil, "house at")
	add(s.Clear > 0, "clear at")
	add(s.Mirror, "mirror")
	return found
}

func (s *LayoutStep) check(c checker, clearing float64) {
	actions := s.actions()
	if len(actions) != 1 {
		c.require(false, "", "a step needs exactly one of put, ring, scatter, den, house, clear and mirror")
		return
	}
	action := actions[0][0]
	for _, written := range c.source.Last().Children {
		c.require(slices.Contains(actions[0], written.Name), written.Name, "it means nothing beside %s", action)
	}
	reach := s.At.Vec().Len()
	switch {
	case s.Put != "":
		c.requirePlaceable(action, s.Put)
		c.require(text.Plain(s.Label, text.MaxName), "label", "it must be at most %d characters", text.MaxName)
	case s.Ring != "":
		c.requirePlaceable(action, s.Ring)
		c.require(s.Radius[0] > 0, "radius", "a ring needs a radius")
		reach += s.Radius[1]
	case s.Scatter != "":
		c.requireRound(action, s.Scatter)
	case s.Den != "":
		c.requireWild(action, s.Den)
	case s.House != nil:
		for _, thing := range slices.Concat(s.House.Walls, []entity.Prefab{s.House.Floor, s.House.Chest, s.House.Store}) {
			c.requirePlaceable(action, thing)
		}
		reach += physics.V(float64(s.House.Across[1]), float64(s.House.Down[1])).Len()
	}
	c.require(reach <= clearing, "at", "it reaches %.1f m from the middle, and the site's radius is %v", reach, clearing)
}

func (s *LayoutStep) mostThings() int {
	switch {
	case s.House != nil:
		across, down := s.House.Across[1], s.House.Down[1]
		return across*down + 3*across + 2*down
	case s.Put != "", s.Ring != "", s.Scatter != "":
		return s.Count[1]
	}
	return 0
}
