package ui

import (
	"github.com/hajimehoshi/ebiten/v2"

	"hearthbond/gameplay/entity"
	"hearthbond/physics"
	"hearthbond/render"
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

// Animal fits the portrait of an animal into r.
func (c *Canvas) Animal(r Rect, animal entity.Profile, colour Colour) {
	defs, pixels := c.Content, c.Pixels(r)
	c.Custom(func(dst *ebiten.Image) {
		render.AnimalPortrait(dst, defs, pixels, animal, entity.Tint(colour.RGB), colour.Opacity)
	})
}

// Stars takes an animal's stars off the right of r.
func (c *Canvas) Stars(r *Rect, stars entity.Stars) {
	for range min(stars, entity.MaxStars) {
		c.Icon(r.CutRight(18, 1), "fx/face/star", White)
	}
}

// Meals shows how full a belly is as so many of a food, of which the eaten ones are dark.
func (c *Canvas) Meals(r Rect, food entity.Item, belly float64) {
	const meals = 5
	for i := range meals {
		at, left := r.Column(i, meals, 1), min(max(belly*meals-float64(i), 0), 1)
		c.ItemIcon(at, food, Black.Faded(0.55))
		if left > 0 {
			c.ItemIcon(at, food, White.Faded(0.4+0.6*left))
		}
	}
}

// Arrow points the way of a vector.
func (c *Canvas) Arrow(r Rect, way physics.Vec) {
	c.add(quad{skin: Skin{sprite: "ui/right"}, at: r, colour: White, turn: way.Angle()})
}
