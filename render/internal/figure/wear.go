package figure

import (
	"math"
	"slices"
	"strings"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/physics"
	"hearthbond/render/internal/paint"
)

// wearPrefixes begin the names of the parts of worn gear, from each side.
var wearPrefixes = [...]string{fromSide: "side-", fromFront: "front-", fromBehind: "back-"}

// outfit is the drawings of what a Viking wears, and the side from which they are seen.
type outfit struct {
	seen   aspect
	pieces [entity.GearSlots]garment
}

type garment struct {
	parts []*paint.Sprite
	tint  paint.Tint
}

func (d *DrawList) outfitOf(b Body, seen aspect) outfit {
	worn := outfit{seen: seen}
	if b.Act == entity.Sleeping {
		return worn
	}
	for slot, item := range b.Worn {
		worn.pieces[slot] = d.garmentOf(d.Content.Item(item))
	}
	return worn
}

// garmentOf returns the nearest drawing along an item's lineage.
func (d *DrawList) garmentOf(kind *content.ItemKind) garment {
	for _, id := range kind.Lineage() {
		if name := content.Picture(content.WearGroup + id); len(d.Atlas.Sprites(name)) > 0 {
			return garment{d.Atlas.Sprites(name), d.Atlas.Tint(kind.Tint, name)}
		}
	}
	return garment{}
}

// cover returns what is worn on a part of the Viking, or nil. Of two, the later slot's shows.
func (o *outfit) cover(part string) (*paint.Sprite, paint.Tint) {
	for _, piece := range slices.Backward(o.pieces[:]) {
		for _, sprite := range piece.parts {
			if name, ok := strings.CutPrefix(sprite.Name, wearPrefixes[o.seen]); ok && name == part {
				return sprite, piece.tint
			}
		}
	}
	return nil, paint.Tint{}
}

// dressedPart draws a part of the Viking, or the gear that takes its place. Gear lies over
// the dyed tunic, whose hem and cuffs still tell one player from another.
func (d *DrawList) dressedPart(b Body, worn *outfit, part *paint.Sprite, xf paint.Transform) {
	draw := func(sprite *paint.Sprite, material paint.Material) {
		shown := *sprite
		if b.Act == entity.Swimming && !ofArm(part) {
			shown = sprite.Above(-waterHeight)
		}
		d.Standing.Draw(&shown, xf, material)
	}
	cover, tint := worn.cover(part.Name)
	if colour, has := d.partColour(part.Name, b.Looks); has && (cover == nil || part.Name == "tunic" || ofArm(part)) {
		draw(part, b.Material.Multiply(colour))
	}
	if cover != nil {
		draw(cover, b.Material.WithTint(tint))
	}
}

// carriedLight returns the light that a Viking carries and does not have in hand, or nil.
func (d *DrawList) carriedLight(b Body) *content.Light {
	if b.Light == b.Held {
		return nil
	}
	return d.Content.Item(b.Light).Light
}

// holdsLightUp reports whether a Viking's light is one that shines from on high, and their off hand is free for it.
func (d *DrawList) holdsLightUp(b Body) bool {
	const aloft = 1 // metres
	light, busy := d.carriedLight(b), b.Act == entity.Blocking || b.Act == entity.Downed || b.Act == entity.Dodging || b.Hauling
	return light != nil && light.Height >= aloft && !busy
}

// raisedLight stands a light in a palm, tilted away from the face. Its icon, like a tool's, points to the upper right.
func (d *DrawList) raisedLight(b Body, palm physics.Vec) {
	const size, grip, tilt = 0.7, 0.24, 0.4
	middle := paint.Upright(palm).Rotate(physics.Vec{}, math.Copysign(tilt, palm.X-b.At.X)).Translate(0, -grip)
	d.Icon(&d.Standing, b.Light, middle.Rotate(physics.Vec{}, -math.Pi/4), size, b.Material)
	d.halo(b, middle.Apply(0, -0.22))
}

// beltGear hangs a light and a charm from the belt of a trunk.
func (d *DrawList) beltGear(b Body, trunk paint.Transform, seen aspect) {
	const lightSize, charmSize = 0.44, 0.27
	sway := 0.25 * b.swing()
	if d.carriedLight(b) != nil && !d.holdsLightUp(b) {
		across := [...]float64{fromSide: 0.2, fromFront: -0.2, fromBehind: 0.3}[seen]
		hung := trunk.Translate(across, -0.5).Rotate(physics.Vec{}, sway).Translate(0, 0.2)
		d.Icon(&d.Standing, b.Light, hung, lightSize, b.Material)
		d.halo(b, hung.Origin)
	}
	if charm := b.Worn[entity.Charm]; charm != "" && seen != fromBehind {
		across := [...]float64{fromSide: -0.14, fromFront: 0.08}[seen]
		hung := trunk.Translate(across, -0.5).Rotate(physics.Vec{}, -sway).Translate(0, 0.12)
		d.Icon(&d.Standing, charm, hung, charmSize, b.Material)
		glint := paint.Smoothstep(0.8, 1, math.Sin(d.Seconds*2+float64(b.ID%7)))
		d.Standing.Draw(spark, hung.Translate(0.05, 0).Scale(0.6*glint), b.Material.Translucent())
	}
}

// halo is the flicker round a carried flame.
func (d *DrawList) halo(b Body, at physics.Vec) {
	strength := (0.15 + 0.3*d.Darkness) * (1 + 0.15*math.Sin(d.Seconds*11)*math.Sin(d.Seconds*4.3))
	d.Unlit.Draw(glow, paint.Upright(at).Scale(0.45), paint.Additive(ember.Mix(paint.Hex(d.carriedLight(b).Colour), 0.5)).Fade(strength))
}
