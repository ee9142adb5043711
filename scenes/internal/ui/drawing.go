package ui

import (
	"path"
	"slices"

	"hearthbond/assets"
	"hearthbond/physics"
)

// Drawing fits a drawing that is cut into parts, such as "creature/Boar", into
// r, at rest and without its harness.
func (c *Canvas) Drawing(r Rect, drawing string, tint Colour) {
	parts := slices.DeleteFunc(assets.Parts(drawing), func(part assets.Sprite) bool {
		return path.Base(part.Name) == "saddle" || path.Base(part.Name) == "collar"
	})
	var low, high physics.Vec // the corners, from the anchor
	for _, part := range parts {
		at := partRect(part)
		low, high = physics.V(min(low.X, at.X), min(low.Y, at.Y)), physics.V(max(high.X, at.X+at.W), max(high.Y, at.Y+at.H))
	}
	scale := min(r.W/(high.X-low.X), r.H/(high.Y-low.Y))
	anchor := r.Centre().Sub(low.Lerp(high, 0.5).Scale(scale))
	for _, part := range parts {
		at := partRect(part)
		c.Icon(Rect{anchor.X + at.X*scale, anchor.Y + at.Y*scale, at.W * scale, at.H * scale}, part.Name, tint)
	}
}

func partRect(part assets.Sprite) Rect {
	return Rect{-part.AnchorX, -part.AnchorY, float64(part.Rect.Dx()), float64(part.Rect.Dy())}
}
