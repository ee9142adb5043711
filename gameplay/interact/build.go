package interact

import (
	"math"
	"slices"

	"hearthbond/gameplay/building"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/internal/crafting"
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

func (p Player) workshop() building.Workshop {
	return building.Workshop{Content: p.view.Content, Space: p.view.Space, Thing: func(id entity.ID) *entity.Thing { return p.view.Things[id] }}
}

func (p Player) buildContext() building.Context {
	return building.Context{
		Workshop: p.workshop(),
		Terrain:  p.view.Terrain,
		Bodies:   p.view.Actors,
		NoBuild:  p.view.Globals.NoBuild,
		Builder:  &p.view.Self,
		At:       p.at(),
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

// Planned is one ghost of a drag, and why it would not be built, if it would not.
type Planned struct {
	Ghost   entity.Thing
	Refusal text.Message
}

// Row is [building.Context.Row] for a wall. Any other piece is dragged from where its ghost stands.
func (p Player) Row(ghost entity.Thing, pressed, now physics.Vec, snap bool) (first entity.Thing, drag physics.Vec) {
	if !p.view.Content.KindOf(&ghost).Wall {
		return ghost, now.Sub(pressed)
	}
	return p.buildContext().Row(ghost, pressed, now, snap)
}

// Drag returns what an intent.Build would come to that drags a piece from its first ghost.
func (p Player) Drag(piece content.Piece, first entity.Thing, drag physics.Vec) (plan []Planned) {
	site, left, ghosts := p.buildContext(), p.supply(), building.Dragged(p.view.Content, first, drag)
	site.Dragging = len(ghosts) > 1
	for _, ghost := range ghosts {
		why := site.MayStand(piece, &ghost)
		if why.Empty() {
			why = left.Trade(p.view.Content, piece.Cost, entity.Stack{})
		}
		plan = append(plan, Planned{ghost, why})
	}
	return plan
}

// PieceOf returns the piece that builds the like of a thing, cart or boat in sight, if the hammer has one.
func (p Player) PieceOf(id entity.ID) (content.Piece, bool) {
	var prefab entity.Prefab
	if t := p.view.Things[id]; t != nil {
		prefab = t.Prefab
	} else if a := p.view.Actor(id); a != nil {
		prefab = a.Prefab
	}
	return building.Find(p.rules.Pieces(p.view.Content, p.keys()), prefab)
}

// Moved is Ghost for a piece of the player's own that an intent.MovePiece would stand elsewhere.
func (p Player) Moved(id entity.ID, at physics.Vec, yaw float64, snap bool) (entity.Thing, text.Message) {
	piece, known := p.PieceOf(id)
	if !known || p.view.Things[id] == nil {
		return entity.Thing{}, text.Say("$msg_cannot_build")
	}
	site, ghost := p.buildContext(), *p.view.Things[id]
	why := site.MayMove(&ghost)
	if ghost.At, ghost.Yaw = at, yaw; snap {
		ghost.At = site.Snap(&ghost)
	}
	if why.Empty() {
		why = site.MayStand(piece, &ghost)
	}
	return ghost, why
}

// PieceAt returns the piece, cart or boat at a place, or for an admin another's grave,
// or zero. What stands comes first, and then a roof, a rug and a floor.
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
		t := p.view.Things[id]
		switch {
		case t == nil || !p.view.Content.KindOf(t).Flat():
			return gap
		case gap > 0:
			return math.Inf(1)
		case p.view.Content.KindOf(t).Roof:
			return 0.4 * pointerRange
		case p.view.Content.KindOf(t).Rug:
			return 0.45 * pointerRange
		}
		return 0.5 * pointerRange
	})
}

// Damaged reports whether a piece has anything to mend. Carts and boats never have.
func (p Player) Damaged(id entity.ID) bool {
	t := p.view.Things[id]
	return t != nil && t.Damage > 0
}

// Affords reports whether the player has all of a cost, nearby chests included.
func (p Player) Affords(cost []entity.Stack) bool { return p.supply().Missing(cost).Empty() }

// Like returns the piece of the hammer's menu that builds the like of something in sight, or says why there is none.
func (p Player) Like(id entity.ID) (content.Piece, text.Message) {
	piece, ok := p.PieceOf(id)
	if !ok {
		return piece, text.Say("$msg_cannot_build")
	}
	return piece, when(!crafting.Known(piece.Cost, p.view.Journal.Known), "$ui_piece_unknown", text.Name(piece.Prefab))
}

// Standing counts the ghosts of a drag that could stand, whether or not the player can pay for them.
func (p Player) Standing(piece content.Piece, plan []Planned) (count int) {
	site := p.buildContext()
	site.Dragging = len(plan) > 1
	for _, planned := range plan {
		if planned.Refusal.Empty() || site.MayStand(piece, &planned.Ghost).Empty() {
			count++
		}
	}
	return count
}

// MayMove says why the player cannot pick a thing up to stand it elsewhere, or nothing.
func (p Player) MayMove(id entity.ID) text.Message {
	if _, known := p.PieceOf(id); !known || p.view.Things[id] == nil {
		return text.Say("$ui_cannot_move")
	}
	return p.buildContext().MayMove(p.view.Things[id])
}
