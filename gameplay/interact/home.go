package interact

import (
	"slices"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/intent"
	"hearthbond/gameplay/internal/crafting"
	"hearthbond/gameplay/text"
)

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

// StationLevel returns the level of the station that the player has open. It is zero if
// there is none, or if nothing could ever raise it.
func (p Player) StationLevel() int {
	defs, station := p.view.Content, p.view.Things[p.view.Self.Opened]
	if station == nil || !slices.ContainsFunc(defs.Pieces(), func(piece content.Piece) bool {
		kind, _ := defs.Thing(piece.Prefab)
		return defs.KindOf(station).Serves(kind.Improves)
	}) {
		return 0
	}
	return p.workshop().Level(station)
}

// KnownRecipes lists every recipe that the player is shown, at whichever station.
func (p Player) KnownRecipes() []content.Recipe {
	return slices.DeleteFunc(slices.Clone(p.view.Content.Recipes()), func(recipe content.Recipe) bool { return !crafting.Shown(recipe, p.view.Journal.Known) })
}

// MostCrafts returns how many times over the player has the materials and the room for a recipe.
func (p Player) MostCrafts(recipe content.Recipe) (times int) {
	pack, stock := slices.Clone(p.pack()), slices.Clone(p.supply()[entity.PackSlots:])
	for ; times < intent.MaxCraft; times++ {
		drawn, why := pack.TradeWith(p.view.Content, stock, recipe.Cost, recipe.Makes())
		if !why.Empty() {
			break
		}
		for _, part := range drawn {
			stock.Take(part.Item, part.Count)
		}
	}
	return times
}

// InUse reports whether a slot of the pack holds something of the player's [entity.Kit]. Of two alike, it is the first.
func (p Player) InUse(slot int) bool {
	kit, item := p.Kit(), p.pack()[slot].Item
	return item != "" && (item == kit.Shield || item == kit.Light || slices.Contains(kit.Worn[:], item)) && p.pack()[:slot].Count(item) == 0
}

// UseSlot returns what eats, drinks or wears the item in a slot of the pack, or nil if it is for none of those.
func (p Player) UseSlot(slot int) intent.Intent {
	switch item := p.pack()[slot].Item; {
	case Edible(p.view.Content, item):
		return intent.Eat{Index: slot}
	case p.view.Content.Item(item).Gear != nil:
		return intent.Wear{Item: item}
	}
	return nil
}
