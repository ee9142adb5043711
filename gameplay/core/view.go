package core

import (
	"slices"

	"hearthbond/physics"
)

// The size of a player's pack. Its first slots are the hotbar.
const (
	PackSlots   = 32
	HotbarSlots = 8
)

// View is all that one player knows of a world. The client keeps it; screens
// and bots only read it.
type View struct {
	WorldName string
	Now       WallTime // the host's clock, as of the last snapshot
	Tick      Tick
	Time      WorldTime
	Terrain   *Terrain
	Chart     *Chart
	Things    map[ID]*Thing  // those in nearby zones
	Space     *physics.Space // their colliders
	Actors    []Actor        // those nearby, the player included, by rising ID
	Motion    Motion         // the player's own, as predicted
	Self      Self
	Journal   Journal
	Globals   Globals
	Roster    []Fellow
}

// Actor returns the actor with an ID, or nil if none is near.
func (v *View) Actor(id ID) *Actor {
	for i := range v.Actors {
		if v.Actors[i].ID == id {
			return &v.Actors[i]
		}
	}
	return nil
}

// Self is what a player carries and is.
type Self struct {
	ID        ID               `cbor:"1,keyasint"`
	Admin     bool             `cbor:"2,keyasint,omitempty"`
	Pack      [PackSlots]Stack `cbor:"3,keyasint"`
	Hand      int              `cbor:"4,keyasint,omitempty"` // the chosen hotbar slot
	Sheathed  bool             `cbor:"5,keyasint,omitempty"`
	MaxHealth float64          `cbor:"6,keyasint"`
	Meals     []Meal           `cbor:"7,keyasint,omitempty"`
	// RestsUntil is when the tome can be read again.
	RestsUntil WallTime `cbor:"8,keyasint,omitempty"`
	// Opened is the container, workbench or trader that the player has open,
	// and Contents are a container's slots.
	Opened   ID      `cbor:"9,keyasint,omitempty"`
	Contents []Stack `cbor:"10,keyasint,omitempty"`
	// Bed is the player's claimed bed, which stands at BedAt.
	Bed   ID          `cbor:"11,keyasint,omitempty"`
	BedAt physics.Vec `cbor:"12,keyasint,omitzero"`
	// Bonds are the character's bonds in this world, sorted by kind.
	Bonds []Bond `cbor:"13,keyasint,omitempty"`
}

// Held returns the item in hand, if any.
func (s *Self) Held() Item {
	if s.Sheathed || s.Hand < 0 || s.Hand >= HotbarSlots {
		return ""
	}
	return s.Pack[s.Hand].Item
}

// Equal reports whether two Selves say the same.
func (s *Self) Equal(o *Self) bool {
	return s.ID == o.ID && s.Admin == o.Admin && s.Hand == o.Hand && s.Sheathed == o.Sheathed &&
		s.MaxHealth == o.MaxHealth && s.RestsUntil == o.RestsUntil && s.Opened == o.Opened &&
		s.Bed == o.Bed && s.BedAt == o.BedAt && s.Pack == o.Pack &&
		slices.Equal(s.Meals, o.Meals) && slices.Equal(s.Contents, o.Contents) &&
		slices.EqualFunc(s.Bonds, o.Bonds, func(a, b Bond) bool { return a.Kind == b.Kind })
}

// Meal is a food that a player is still the stronger for.
type Meal struct {
	Item  Item `cbor:"1,keyasint"`
	Until Tick `cbor:"2,keyasint"`
}

// Globals is what every player is told, wherever they are.
type Globals struct {
	Keys      WorldKeys `cbor:"1,keyasint,omitempty"`
	Doors     []Door    `cbor:"2,keyasint,omitempty"`
	Portals   []Marker  `cbor:"3,keyasint,omitempty"` // the wood portals that have a tag
	Landmarks Landmarks `cbor:"4,keyasint"`
	BossAwake bool      `cbor:"5,keyasint,omitempty"`
}

// Door is an open town portal and its return field.
type Door struct {
	Caster  ID          `cbor:"1,keyasint"`
	Name    string      `cbor:"2,keyasint"` // the caster's
	ID      ID          `cbor:"3,keyasint"`
	At      physics.Vec `cbor:"4,keyasint"`
	Yaw     float64     `cbor:"5,keyasint"`
	Field   ID          `cbor:"6,keyasint"`
	FieldAt physics.Vec `cbor:"7,keyasint"`
	Ends    WallTime    `cbor:"8,keyasint"`
	// Home is the bed or starting stone that the door was opened to.
	Home   ID          `cbor:"9,keyasint"`
	HomeAt physics.Vec `cbor:"10,keyasint"`
}

// Fellow is a player who is online.
type Fellow struct {
	ID         ID          `cbor:"1,keyasint"`
	Name       string      `cbor:"2,keyasint"`
	At         physics.Vec `cbor:"3,keyasint"`
	PingMillis int         `cbor:"4,keyasint,omitempty"`
	Admin      bool        `cbor:"5,keyasint,omitempty"`
}

// MarkerKind decides a marker's shape on the map.
type MarkerKind uint8

// The kinds of marker.
const (
	MarkPin MarkerKind = iota
	MarkTownPortal
	MarkWoodPortal
	MarkBed
	MarkGrave
	MarkTame
	MarkPlayer
	MarkTrader
	MarkElder
	MarkTemple
)

// Marker is a labelled place on the map.
type Marker struct {
	Kind  MarkerKind  `cbor:"1,keyasint,omitempty"`
	At    physics.Vec `cbor:"2,keyasint"`
	Label string      `cbor:"3,keyasint,omitempty"`
}

// NearestPin returns the nearest marker of a player's own making within so many
// metres of a place. Those of graves and of the Elder are not theirs to take off.
func NearestPin(markers []Marker, at physics.Vec, within float64) (nearest Marker, found bool) {
	for _, marker := range markers {
		if gap := marker.At.Dist(at); marker.Kind == MarkPin && gap < within {
			nearest, within, found = marker, gap, true
		}
	}
	return nearest, found
}
