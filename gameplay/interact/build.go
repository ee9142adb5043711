package interact

import (
	"math"
	"slices"

	"hearthbond/gameplay/building"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/internal/crafting"
	"hearthbond/gameplay/movement"
	"hearthbond/gameplay/text"
	"hearthbond/physics"
)

// Menu lists the pieces that the hammer shows in a tab: those whose every
// material the player has held.
func (s Player) Menu(tab content.Tab) []content.Piece {
	return slices.DeleteFunc(s.rules.Pieces(s.view.Content, s.keys()), func(piece content.Piece) bool {
		return piece.Tab != tab || !crafting.Known(piece.Cost, s.view.Journal.Known)
	})
}

func (s Player) buildContext() building.Context {
	return building.Context{
		Content: s.view.Content,
		Land:    movement.Land{Terrain: s.view.Terrain, Space: s.view.Space},
		Thing:   func(id entity.ID) *entity.Thing { return s.view.Things[id] },
		Bodies:  s.view.Actors,
		NoBuild: s.view.Globals.Landmarks.NoBuild,
		Builder: &s.view.Self,
		At:      s.at(),
	}
}

// Ghost returns a piece as it would stand, and why it cannot, if it cannot.
func (s Player) Ghost(piece content.Piece, at physics.Vec, yaw float64, snap bool) (entity.Thing, text.Message) {
	site, ghost := s.buildContext(), building.Ghost(piece, at, yaw)
	if snap {
		ghost.At = site.Snap(&ghost)
	}
	return ghost, site.MayPlace(piece, &ghost)
}

// PieceAt returns the piece, cart or boat at a place, or for an admin the grave,
// or zero. What stands on a floor comes before the floor.
func (s Player) PieceAt(p physics.Vec) entity.ID {
	var ids []entity.ID
	for _, t := range s.thingsTouching(physics.Circle(p, pointerRange)) {
		if _, built := building.Find(s.view.Content.Pieces(), t.Prefab); built || t.Model != "" || building.ClearsGrave(s.view.Content, &s.view.Self, t) {
			ids = append(ids, t.ID)
		}
	}
	for _, a := range s.view.Actors {
		if kind := s.view.Content.Creature(a.Prefab); kind != nil && kind.Vehicle() && a.At.Dist(p) < kind.Radius+pointerRange {
			ids = append(ids, a.ID)
		}
	}
	return s.best(ids, func(id entity.ID, outline physics.Shape) float64 {
		gap := outline.Distance(p)
		if t := s.view.Things[id]; t == nil || !s.view.Content.KindOf(t).Floor {
			return gap
		}
		if gap > 0 {
			return math.Inf(1)
		}
		return pointerRange / 2
	})
}

// Damaged reports whether a piece has anything to mend. Carts and boats never have.
func (s Player) Damaged(id entity.ID) bool {
	t := s.view.Things[id]
	return t != nil && t.Damage > 0
}

// Affords reports whether the player carries all of a cost.
func (s Player) Affords(cost []entity.Stack) bool { return s.pack().Missing(cost).Empty() }

// Craftable is a recipe, and why it cannot be made just now, if it cannot.
type Craftable struct {
	Recipe  content.Recipe
	Refusal text.Message
}

// Recipes lists the recipes that the player knows: those made by hand, and
// those of the station that they have open.
func (s Player) Recipes() []Craftable {
	var stations []entity.Prefab
	if open := s.view.Things[s.view.Self.Opened]; open != nil {
		stations = append(stations, open.Prefab)
	}
	var list []Craftable
	for _, recipe := range s.view.Content.Recipes() {
		if (recipe.Station == "" || slices.Contains(stations, recipe.Station)) && crafting.Shown(recipe, s.view.Journal.Known) {
			list = append(list, Craftable{recipe, crafting.Craft(s.view.Content, slices.Clone(s.pack()), recipe, stations)})
		}
	}
	return list
}
