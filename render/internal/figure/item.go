package figure

import (
	"math"

	"hearthbond/gameplay/entity"
	"hearthbond/render/internal/paint"
)

// Icon adds an item's icon to a batch, so many metres wide. An item that the game
// does not have draws nothing.
func (d *DrawList) Icon(to *paint.Batch, item entity.Item, p paint.Transform, width float64, material paint.Material) {
	kind := d.Content.Item(item)
	if icon := d.Atlas.Sprite(kind.Icon); icon != nil {
		middle := icon.Bounds.Min.Lerp(icon.Bounds.Max, 0.5)
		xf := p.Scale(width/icon.Size().X).Translate(-middle.X, -middle.Y)
		to.Draw(icon, xf, material.WithTint(d.Atlas.Tint(kind.Tint, kind.Icon)))
	}
}

func (d *DrawList) looseItem(p Prop) {
	const size = 0.68
	if d.Content.IsItem(p.Stack.Item) {
		d.roundShadow(p.At, 0.3)
		d.Standing.SetDepth(p.At.Y)
		bob := 0.05 * math.Sin(d.Seconds*2.5+float64(p.ID%7))
		d.Icon(&d.Standing, p.Stack.Item, paint.Upright(paint.Raise(p.At, 0.3+bob)), size, p.Material)
	}
}
