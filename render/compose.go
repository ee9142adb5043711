package render

import (
	"cmp"
	"math"
	"slices"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/core"
	"hearthbond/physics"
	"hearthbond/render/internal/figure"
	"hearthbond/render/internal/paint"
)

var (
	hoverColor  = paint.Hex(0xfff6d8)
	doomColor   = paint.Hex(0xff4a36)
	fitsColor   = paint.Hex(0x6df07a)
	healthColor = paint.Hex(0xd8483a)
	inkColor    = paint.Hex(0x2b1d18)

	square = paint.Must("fx/mote/square")
)

// reachOf returns the area in which figures can show, or shed light, in area.
func reachOf(area physics.Rect) physics.Rect {
	const light, tallest = 6, 8
	area = area.Grow(light)
	area.Max.Y += tallest - light
	return area
}

// watch lists those whom trees and walls must not hide: every player and town
// door, and whatever creature is near enough to this player to matter.
func (r *Renderer) watch(f *Frame) {
	const near = 7
	watched, players := r.stage.Watched[:0], r.stage.Players[:0]
	for i := range r.cast.actors {
		if a := &r.cast.actors[i]; a.Prefab == content.Player {
			players = append(players, a.At)
		} else if a.At.DistSq(f.View.Motion.Body.At) < near*near {
			watched = append(watched, a.At)
		}
	}
	for _, door := range f.View.Globals.Doors {
		watched = append(watched, door.At, door.FieldAt)
	}
	watched = append(watched, players...)
	r.stage.Watched, r.stage.Players = watched, players
}

func (r *Renderer) addThings(f *Frame, area physics.Rect) {
	trodden := area.Grow(2 * figure.LongestTrail)
	area, r.things, r.haunts = reachOf(area), r.things[:0], r.haunts[:0]
	for _, t := range f.View.Things {
		if !trodden.Contains(t.At) {
			continue
		}
		if at, ok := figure.Haunt(t); ok {
			r.haunts = append(r.haunts, haunt{t.ID, at})
		}
		if area.Contains(t.At) {
			r.things = append(r.things, t)
		}
	}
	// Things of equal depth would flicker if they came in the map's order.
	slices.SortFunc(r.things, func(a, b *core.Thing) int { return cmp.Compare(a.ID, b.ID) })
	for _, t := range r.things {
		struck := r.effects.Struck(t.ID, f.Seconds)
		prop := figure.Prop{Thing: t, Ink: figure.InkOf(t), Weathered: t.Builder == 0, Shake: 0.05 * struck * math.Sin(struck*18)}
		prop.Kindled = r.effects.Kindled(t.At, f.Seconds)
		if t.Prefab == content.TownDoor {
			prop.Unformed = r.effects.Unformed(t.At, f.Seconds)
		}
		if t.ID == f.Hover {
			// Floors and fields have no silhouette to outline, so it also brightens.
			prop.Ink = prop.Ink.Wash(hoverColor, 0.1)
		}
		mark := r.stage.Standing.Mark()
		r.stage.Thing(prop)
		r.outline(f, t.ID, mark)
	}
}

func (r *Renderer) addActors(f *Frame, area physics.Rect) {
	area = reachOf(area)
	for _, body := range r.cast.bodies {
		if !area.Contains(body.At) {
			continue
		}
		flash := r.effects.Struck(body.ID, f.Seconds)
		if f.Calm || body.Prefab == content.Elder {
			flash *= 0.3
		}
		body.Ink = body.Ink.Wash(paint.White, 0.85*flash).Wash(figure.RuneCyan, 0.9*r.effects.Aglow(body.ID, f.Seconds))
		body.Buried = r.effects.Buried(body.ID, f.Seconds)
		mark := r.stage.Standing.Mark()
		r.stage.Actor(body)
		if body.Driver == 0 || body.Driver != f.View.Self.ID {
			r.outline(f, body.ID, mark)
		}
		r.healthBar(body)
		if body.Keeper != 0 && body.Keeper == f.View.Self.ID {
			r.careMark(body, f.Seconds)
		}
	}
}

func (r *Renderer) outline(f *Frame, id core.ID, from paint.Mark) {
	const width = 0.055
	switch {
	case slices.Contains(f.Doomed, id):
		r.stage.Standing.Outline(from, doomColor, width*(1.3+0.3*math.Sin(f.Seconds*5)))
	case id == f.Hover:
		r.stage.Standing.Outline(from, hoverColor, width)
	}
}

func (r *Renderer) healthBar(body figure.Body) {
	const height, border = 0.1, 0.04
	kind := content.Creature(body.Prefab)
	if kind == nil || kind.Vehicle() || kind.Nature == content.Boss || body.Health <= 0 || body.Health >= 1 {
		return
	}
	width := 0.6 + kind.Radius
	corner := body.At.Sub(physics.V(width/2, figure.Height(body)+0.25))
	r.bar(physics.Rect{Min: corner, Max: corner.Add(physics.V(width, height))}.Grow(border), inkColor)
	r.bar(physics.Rect{Min: corner, Max: corner.Add(physics.V(width*body.Health, height))}, healthColor)
}

func (r *Renderer) bar(at physics.Rect, c paint.Color) {
	corners := [4]physics.Vec{at.Min, physics.V(at.Max.X, at.Min.Y), physics.V(at.Min.X, at.Max.Y), at.Max}
	r.stage.Air.Warp(square, corners, paint.Dye(c))
}

func (r *Renderer) addGhost(g *Ghost) {
	if g == nil {
		return
	}
	c := doomColor
	if g.Fits {
		c = fitsColor
	}
	ink := paint.Stain(c, 0.55).Wash(c, 0.3).Fade(0.72)
	r.stage.Light(g.Thing.At, 3, paint.White.Times(0.5))
	if content.Creature(g.Thing.Prefab) == nil {
		r.stage.Thing(figure.Prop{Thing: &g.Thing, Ink: ink})
		return
	}
	vehicle := core.Actor{Profile: core.Profile{Prefab: g.Thing.Prefab}, At: g.Thing.At, Facing: g.Thing.Yaw}
	body := figure.Body{Actor: &vehicle, Ink: ink}
	body.Advance(&vehicle, 0)
	r.stage.Actor(body)
}
