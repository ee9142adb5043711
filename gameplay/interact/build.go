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
func (p Player) Menu(tab content.Tab) []content.Piece {
	return slices.DeleteFunc(p.rules.Pieces(p.view.Content, p.keys()), func(piece content.Piece) bool {
		return piece.Tab != tab || !crafting.Known(piece.Cost, p.view.Journal.Known)
	})
}

func (p Player) buildContext() building.Context {
	return building.Context{
		Content: p.view.Content,
		Land:    movement.Land{Terrain: p.view.Terrain, Space: p.view.Space},
		Thing:   func(id entity.ID) *entity.Thing { return p.view.Things[id] },
		Bodies:  p.view.Actors,
		NoBuild: p.view.Globals.NoBuild,
		Builder: &p.view.Self,
		At:      p.at(),
	}
}

// Ghost returns a piece as it would stand, and why it cannot, if it cannot.
func (p Player) Ghost(piece content.Piece, at physics.Vec, yaw float64, snap bool) (entity.Thing, text.Message) {
	site, ghost := p.buildContext(), building.Ghost(piece, at, yaw)
	if snap {
		ghost.At = site.Snap(&ghost)
	}
	return ghost, site.MayPlace(piece, &ghost)
}

// PieceAt returns the piece, cart or boat at a place, or for an admin the grave,
// or zero. What stands on a floor comes before the floor.
func (p Player) PieceAt(at physics.Vec) entity.ID {
	var ids []entity.ID
	for _, t := range p.thingsTouching(physics.Circle(at, pointerRange)) {
		if _, built := building.Find(p.view.Content.Pieces(), t.Prefab); built || t.Model != "" || building.ClearsGrave(p.view.Content, &p.view.Self, t) {
			ids = append(ids, t.ID)
		}
	}
	for _, a := range p.view.Actors {
		if kind := p.view.Content.Creature(a.Prefab); kind != nil && kind.Vehicle() && a.At.Dist(at) < kind.Radius+pointerRange {
			ids = append(ids, a.ID)
		}
	}
	return p.best(ids, func(id entity.ID, outline physics.Shape) float64 {
		gap := outline.Distance(at)
		if t := p.view.Things[id]; t == nil || !p.view.Content.KindOf(t).Floor {
			return gap
		}
		if gap > 0 {
			return math.Inf(1)
		}
		return pointerRange / 2
	})
}

// Damaged reports whether a piece has anything to mend. Carts and boats never have.
func (p Player) Damaged(id entity.ID) bool {
	t := p.view.Things[id]
	return t != nil && t.Damage > 0
}

// Affords reports whether the player carries all of a cost.
func (p Player) Affords(cost []entity.Stack) bool { return p.pack().Missing(cost).Empty() }

// Craftable is a recipe, and why it cannot be made just now, if it cannot.
type Craftable struct {
	Recipe  content.Recipe
	Refusal text.Message
}

// Recipes lists the recipes that the player knows: those made by hand, and
// those of the station that they have open.
func (p Player) Recipes() []Craftable {
	var stations []entity.Prefab
	if open := p.view.Things[p.view.Self.Opened]; open != nil {
		stations = append(stations, open.Prefab)
	}
	var list []Craftable
	for _, recipe := range p.view.Content.Recipes() {
		if (recipe.Station == "" || slices.Contains(stations, recipe.Station)) && crafting.Shown(recipe, p.view.Journal.Known) {
			list = append(list, Craftable{recipe, crafting.Craft(p.view.Content, slices.Clone(p.pack()), recipe, stations)})
		}
	}
	return list
}
