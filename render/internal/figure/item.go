package figure

import (
	"math"

	"hearthbond/gameplay/entity"
	"hearthbond/render/internal/paint"
)

func looseItem(d *DrawList, p Prop) {
	const size = 0.68
	if icon := icons[p.Stack.Item]; icon != nil {
		d.roundShadow(p.At, 0.3)
		d.Standing.SetDepth(p.At.Y)
		bob := 0.05 * math.Sin(d.Seconds*2.5+float64(p.ID%7))
		d.Standing.Draw(icon, paint.Upright(paint.Raise(p.At, 0.3+bob)).Scale(size/icon.Size().X), p.Material)
	}
}

// Icon returns the picture of an item, or nil if the game has no such item.
func Icon(item entity.Item) *paint.Sprite { return icons[item] }

// icons holds the picture of every item.
var icons = func() map[entity.Item]*paint.Sprite {
	byItem := map[entity.Item]*paint.Sprite{}
	for _, icon := range paint.Parts("icon") {
		byItem[entity.Item(icon.Name)] = icon
	}
	return byItem
}()
