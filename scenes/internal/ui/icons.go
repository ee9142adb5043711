package ui

import (
	"path"
	"slices"

	"hearthbond/assets"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/physics"
)

// ItemIcon fits an item's icon into r, in the item's own tint.
func (c *Canvas) ItemIcon(r Rect, item entity.Item, colour Colour) {
	c.add(c.iconOf(r, string(item), colour))
}

// PieceIcon is ItemIcon for what the hammer builds.
func (c *Canvas) PieceIcon(r Rect, piece entity.Prefab, colour Colour) {
	c.add(c.iconOf(r, string(piece), colour))
}

// BondStoneIcon is PieceIcon with the model's hues replaced by a colour, and its shading kept.
func (c *Canvas) BondStoneIcon(r Rect, model entity.Prefab, colour Colour) {
	icon := c.iconOf(r, string(model), colour)
	icon.recolour = true
	c.add(icon)
}

func (c *Canvas) iconOf(r Rect, id string, colour Colour) quad {
	icon := quad{at: r, colour: colour}
	icon.whole, icon.tint = c.Content.IconOf(id)
	if sprites := c.Content.Art.Sprites(string(icon.whole)); len(sprites) > 0 {
		icon.skin.sprite = sprites[0].Name
	}
	return icon
}

// Creature fits a creature's drawing into r, at rest and without its harness.
func (c *Canvas) Creature(r Rect, creature entity.Prefab, colour Colour) {
	kind := c.Content.Creature(creature)
	if kind == nil {
		return
	}
	parts := atRest(c.Content.Art, kind.Look.Main())
	var low, high physics.Vec // the corners, from the anchor
	for _, part := range parts {
		at := partRect(part)
		low, high = physics.V(min(low.X, at.X), min(low.Y, at.Y)), physics.V(max(high.X, at.X+at.W), max(high.Y, at.Y+at.H))
	}
	scale := min(r.W/(high.X-low.X), r.H/(high.Y-low.Y))
	anchor := r.Centre().Sub(low.Lerp(high, 0.5).Scale(scale))
	for _, part := range parts {
		at := partRect(part)
		at = Rect{anchor.X + at.X*scale, anchor.Y + at.Y*scale, at.W * scale, at.H * scale}
		c.add(quad{skin: Skin{sprite: part.Name}, at: at, colour: colour, tint: kind.Tint, whole: kind.Look.Main()})
	}
}

func atRest(atlas *assets.Atlas, drawing content.Picture) []assets.Sprite {
	return slices.DeleteFunc(slices.Clone(atlas.Sprites(string(drawing))), func(part assets.Sprite) bool {
		return path.Base(part.Name) == "saddle" || path.Base(part.Name) == "collar"
	})
}

func partRect(part assets.Sprite) Rect {
	return Rect{-part.AnchorX, -part.AnchorY, float64(part.Rect.Dx()), float64(part.Rect.Dy())}
}
