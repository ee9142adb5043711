package render

import (
	"cmp"
	"math"
	"slices"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/view"
	"hearthbond/physics"
	"hearthbond/render/internal/figure"
	"hearthbond/render/internal/paint"
)

var (
	hoverColour   = paint.Hex(0xfff6d8)
	hammerColour  = paint.Hex(0xffc040)
	dangerColour  = paint.Hex(0xff4a36)
	fitsColour    = paint.Hex(0x6df07a)
	healthColour  = paint.Hex(0xd8483a)
	outlineColour = paint.Hex(0x2b1d18)

	square  = paint.MustFind("fx/mote/square")
	blocked = paint.MustFind("ui/blocked")
)

// hammerTint is how far toward its colour the hammer's target is drawn.
const hammerTint = 0.35

// cullArea returns the area in which figures can show, or shed light, in area.
func cullArea(area physics.Rect) physics.Rect {
	const light, tallest = 6, 8
	area = area.Grow(light)
	area.Max.Y += tallest - light
	return area
}

// listKeepVisible lists those whom trees and walls must not hide: every player, town door and
// champion, any foe that shows a tell, and whatever creature is near enough to this player to matter.
func (r *Renderer) listKeepVisible(f *Frame) {
	const near = 7
	visible, players := r.list.KeepVisible[:0], r.list.Players[:0]
	for _, body := range r.actors.bodies {
		switch kind := f.View.Content.Creature(body.Prefab); {
		case body.Prefab == entity.Player:
			players = append(players, body.At)
		case kind != nil && kind.Champion != nil:
			// It is far wider and taller than its feet.
			size := r.list.Extent(body)
			chest, side := paint.Raise(body.At, size.Y/2), physics.V(size.X/2, 0)
			visible = append(visible, body.At, body.At.Add(side), body.At.Sub(side), chest.Add(side), chest.Sub(side))
		case body.Tells(), body.At.DistSq(f.View.Motion.Body.At) < near*near:
			visible = append(visible, body.At)
		}
	}
	for _, door := range f.View.Globals.Doors {
		visible = append(visible, door.At, door.FieldAt)
	}
	visible = append(visible, players...)
	r.list.KeepVisible, r.list.Players = visible, players
}

func (r *Renderer) addThings(f *Frame, area physics.Rect) {
	trailArea := area.Grow(2 * figure.MaxTrailLength)
	area, r.things, r.trailEnds = cullArea(area), r.things[:0], r.trailEnds[:0]
	for _, t := range f.View.Things {
		if !trailArea.Contains(t.At) {
			continue
		}
		if at, ok := r.list.TrailEnd(t); ok {
			r.trailEnds = append(r.trailEnds, trailEnd{t.ID, at})
		}
		if r.shows(f, t, area) {
			r.things = append(r.things, t)
		}
	}
	// Things of equal depth would flicker if they came in the map's order.
	slices.SortFunc(r.things, func(a, b *entity.Thing) int { return cmp.Compare(a.ID, b.ID) })
	r.surveyRoofs(f)
	if r.list.Darkness > 0 || !f.LowEffects {
		r.list.Walls.Survey(f.View.Content, r.things, &r.list.Rock, area)
	}
	for _, t := range r.things {
		flash := r.effects.HitFlash(t.ID, f.Seconds)
		prop := figure.Prop{Thing: t, Material: r.list.MaterialOf(t), Weathered: t.Builder == 0, Shake: 0.05 * flash * math.Sin(flash*18)}
		prop.BondGlow = r.effects.BondGlow(t.At, f.Seconds)
		if f.View.Content.KindOf(t).TownDoor {
			prop.Unrisen = r.effects.Unrisen(t.At, f.Seconds)
		}
		// Floors, roofs and fields have no silhouette to outline, so they also take its colour.
		switch {
		case slices.Contains(f.Doomed, t.ID):
			prop.Material, prop.Singled = prop.Material.BlendTo(dangerColour, 0.2), true
		case t.ID == f.Hammered:
			prop.Material, prop.Singled = prop.Material.BlendTo(hammerColour, hammerTint), true
		case t.ID == f.Hover:
			prop.Material, prop.Singled = prop.Material.BlendTo(hoverColour, 0.1), true
		}
		mark := r.list.Standing.Mark()
		r.list.Thing(prop)
		r.outline(f, t.ID, mark)
		r.lightThing(f, t)
	}
}

// shows reports whether a thing reaches into an area, and is not sealed off.
func (r *Renderer) shows(f *Frame, t *entity.Thing, area physics.Rect) bool {
	reaches := area.Contains(t.At) || t.Size > 1 && area.Overlaps(f.View.Content.Outline(t).Bounds())
	return reaches && !r.list.Rock.Seals(t.At)
}

func (r *Renderer) surveyRoofs(f *Frame) {
	viewer := figure.Viewer{At: f.Camera.Centre}
	if self := r.actors.body(f.View.Self.ID); self != nil {
		viewer = figure.Viewer{At: self.At, Building: f.View.Content.Item(f.View.Self.Held()).Hammer}
	}
	r.list.Roofs.Survey(f.View.Content, r.things, viewer, f.Seconds)
}

func (r *Renderer) addActors(f *Frame, area physics.Rect) {
	const lampsReach = 4 // beyond that of other lights
	area = cullArea(area).Grow(lampsReach)
	for _, body := range r.actors.bodies {
		if !area.Contains(body.At) || r.list.Rock.Seals(body.At) {
			continue
		}
		strongest := 1.0
		if f.ReducedFlashing {
			strongest = 0.3
		}
		if kind := f.View.Content.Creature(body.Prefab); kind != nil {
			strongest = min(strongest, kind.Look.HitFlash)
		}
		flash := strongest * r.effects.HitFlash(body.ID, f.Seconds)
		body.Material = body.Material.BlendTo(paint.White, 0.85*flash).BlendTo(figure.RuneCyan, 0.9*r.effects.Glow(body.ID, f.Seconds))
		if body.ID == f.Hammered {
			body.Material = body.Material.BlendTo(hammerColour, hammerTint)
		}
		body.Buried = r.effects.Buried(body.ID, f.Seconds)
		mark := r.list.Standing.Mark()
		r.list.Actor(body)
		r.showThroughCrowd(body, mark)
		if body.Driver == 0 || body.Driver != f.View.Self.ID {
			r.outline(f, body.ID, mark)
		}
		if slices.Contains(f.Doomed, body.ID) {
			r.sign(markerSprites[view.MarkGrave], paint.Raise(body.At, r.list.Height(body)+0.5))
		}
		r.lightActor(f, body)
		r.healthBar(f.View.Content, body)
		if body.Keeper != 0 && body.Keeper == f.View.Self.ID {
			r.careIcon(f.View.Content, body, f.Seconds)
		}
	}
}

// showThroughCrowd lets a player, or a foe that shows a tell, be seen through the creatures that stand before them.
func (r *Renderer) showThroughCrowd(body figure.Body, drawn paint.Mark) {
	const strongest, edge, shoulder, near = 0.75, 0.4, 0.35, 4
	if body.Prefab != entity.Player && !body.Tells() || body.Carrier != nil {
		return
	}
	hidden, front := 0.0, body.At.Y
	for _, other := range r.actors.bodies {
		if before := other.At.Y - body.At.Y; before > 0 && before < near && other.Prefab != entity.Player && math.Abs(other.At.X-body.At.X) < near {
			size := r.list.Extent(other)
			if covers := min(size.Y-before, size.X/2+shoulder-math.Abs(other.At.X-body.At.X)); covers > 0 {
				hidden, front = max(hidden, paint.Smoothstep(0, edge, covers)), max(front, other.At.Y)
			}
		}
	}
	if hidden > 0 {
		r.list.Standing.Echo(drawn, math.Nextafter(front, math.Inf(1)), strongest*hidden)
	}
}

// sign says by its shape what a colour says, for those who cannot tell that colour.
func (r *Renderer) sign(sprite *paint.Sprite, at physics.Vec) {
	const height = 0.6
	r.list.Unlit.Draw(sprite, paint.Upright(at).Scale(height/sprite.Size().Y), paint.Plain)
}

func (r *Renderer) outline(f *Frame, id entity.ID, from paint.Mark) {
	const width = 0.055
	switch {
	case slices.Contains(f.Doomed, id):
		r.list.Standing.Outline(from, dangerColour, width*(1.3+0.3*math.Sin(f.Seconds*5)))
	case id == f.Hover:
		r.list.Standing.Outline(from, hoverColour, width)
	}
}

func (r *Renderer) healthBar(defs *content.Registry, body figure.Body) {
	const height, border = 0.1, 0.04
	kind := defs.Creature(body.Prefab)
	if kind == nil || kind.Vehicle() || kind.Boss != nil || body.Health <= 0 || body.Health >= 1 || body.Act == entity.Lurking {
		return
	}
	width := 0.6 + kind.Radius
	corner := body.At.Sub(physics.V(width/2, r.list.Height(body)+0.25))
	r.bar(physics.Rect{Min: corner, Max: corner.Add(physics.V(width, height))}.Grow(border), outlineColour)
	r.bar(physics.Rect{Min: corner, Max: corner.Add(physics.V(width*body.Health, height))}, healthColour)
}

func (r *Renderer) bar(at physics.Rect, c paint.Colour) {
	corners := [4]physics.Vec{at.Min, physics.V(at.Max.X, at.Min.Y), physics.V(at.Min.X, at.Max.Y), at.Max}
	r.list.Unlit.DrawQuad(square, corners, paint.Multiplied(c))
}

func (r *Renderer) addGhosts(f *Frame) {
	if f.Ghost != nil {
		r.list.Light(f.Ghost.Thing.At, 3, paint.White.Times(0.5))
		r.addGhost(f.View.Content, f.Ghost)
	}
	for i := range f.Dragged {
		r.addGhost(f.View.Content, &f.Dragged[i])
	}
}

func (r *Renderer) addGhost(defs *content.Registry, g *Ghost) {
	c := dangerColour
	if g.Fits {
		c = fitsColour
	} else {
		r.sign(blocked, paint.Raise(g.Thing.At, 0.5))
	}
	material := paint.Recoloured(c, 0.55).BlendTo(c, 0.3).Fade(0.72)
	if defs.Creature(g.Thing.Prefab) == nil {
		r.list.Thing(figure.Prop{Thing: &g.Thing, Material: material})
		return
	}
	vehicle := entity.Actor{Profile: entity.Profile{Prefab: g.Thing.Prefab}, At: g.Thing.At, Facing: g.Thing.Yaw}
	body := figure.Body{Actor: &vehicle, Material: material}
	body.Advance(&vehicle, defs.Radius(vehicle.Prefab), 0)
	r.list.Actor(body)
}
