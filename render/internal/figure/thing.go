package figure

import (
	"cmp"
	"strings"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/physics"
	"hearthbond/render/internal/paint"
)

// Prop is a thing and the way that it is to be shown.
type Prop struct {
	*entity.Thing
	Material paint.Material
	// Weathered timber is grey and crooked.
	Weathered bool
	// Shake is the angle by which a tree that has been struck leans.
	Shake float64
	// Unrisen falls from 1 to 0 while a town door rises.
	Unrisen float64
	// BondGlow is how far, from 0 to 1, the light of a bonding has run up a stone.
	BondGlow float64
	// Singled is set on what the player points at, or is about to take down.
	Singled bool

	look *content.ThingLook
}

// drawnKind returns the kind that a thing is drawn as: for a bond stone, its model.
func (d *DrawList) drawnKind(t *entity.Thing) *content.ThingKind {
	kind, _ := d.Content.Thing(cmp.Or(t.Model, t.Prefab))
	return kind
}

// Thing adds a thing. A prefab that the game does not have draws nothing.
func (d *DrawList) Thing(p Prop) {
	d.inThing = true
	defer func() { d.inThing = false }()
	if p.Model != "" {
		d.bondAura(p)
		p.Material = p.Material.BlendTo(RuneCyan, 0.5*p.BondGlow)
	}
	kind := d.drawnKind(p.Thing)
	if p.look = kind.Look; p.look == nil || p.Spent && kind.Trader != nil {
		return
	}
	d.groundRound(p)
	tinted := p
	tinted.Material = p.Material.WithTint(d.Atlas.Tint(kind.Tint, p.look.Main()))
	if p.Open && p.look.Plan != content.PlanGate && p.look.Plan != content.PlanGrate {
		d.remains(tinted)
		return
	}
	d.byPlan(tinted)
	d.ornaments(p)
}

func (d *DrawList) byPlan(p Prop) {
	switch p.look.Plan {
	case content.PlanBillboard:
		d.billboard(p)
	case content.PlanLow:
		d.standing(d.sprite(p), p.upright(), p.Material)
	case content.PlanScenery:
		d.scenery(p)
	case content.PlanTree:
		d.tree(p)
	case content.PlanBoulder:
		d.boulder(p)
	case content.PlanBush:
		d.bush(p)
	case content.PlanPickup:
		d.pickup(p)
	case content.PlanPerson:
		d.person(p)
	case content.PlanBox:
		d.furniture(p)
	case content.PlanPalisade:
		d.palisade(p)
	case content.PlanMasonry:
		d.masonry(p)
	case content.PlanFence:
		d.fence(p)
	case content.PlanGate:
		d.gate(p)
	case content.PlanFloor:
		d.floor(p)
	case content.PlanPortal:
		d.portal(p)
	case content.PlanField:
		d.returnField(p)
	case content.PlanItem:
		d.looseItem(p)
	case content.PlanBlock:
		d.block(p)
	case content.PlanRoof:
		d.roof(p)
	case content.PlanGrate:
		d.grate(p)
	}
}

// remains lays on the ground what is left of something that barred a way.
func (d *DrawList) remains(p Prop) {
	if left := d.Atlas.Sprite(p.look.Spent); left != nil {
		d.Decal(left, p.upright(), p.Material)
	}
}

// variants returns a thing's sprites and the radius of its shadow, for the ground that it stands on.
func (d *DrawList) variants(p Prop) ([]content.Picture, float64) {
	if snowy := p.look.Snowy; snowy != nil && d.BiomeAt(p.At).Snowy {
		return snowy.Sprites, cmp.Or(snowy.Shadow, p.look.Shadow)
	}
	return p.look.Sprites, p.look.Shadow
}

// pick returns the next of a thing's sprites that a generator picks.
func (d *DrawList) pick(p Prop, rng *paint.Rand) *paint.Sprite {
	sprites, _ := d.variants(p)
	return d.Atlas.Pick(rng, sprites)
}

// sprite returns the one of a thing's sprites that its place picks, or what is left of it.
func (d *DrawList) sprite(p Prop) *paint.Sprite {
	if p.Spent && p.look.Spent != "" {
		return d.Atlas.Sprite(p.look.Spent)
	}
	rng := paint.RandAt(p.At)
	return d.pick(p, &rng)
}

// Top returns about where the top of a thing is drawn.
func (d *DrawList) Top(t *entity.Thing) physics.Vec {
	look := d.drawnKind(t).Look
	sprite := d.Atlas.Sprite(look.Main())
	switch {
	case sprite == nil:
		return t.At
	case look.Plan == content.PlanBox:
		return paint.Raise(physics.V(t.At.X, d.Content.Outline(t).Bounds().Min.Y), -sprite.Bounds.Min.Y)
	}
	return paint.Raise(t.At, -sprite.Bounds.Min.Y*look.Scale*t.Scale())
}

// MaterialOf returns the material that a thing has of itself: for a bond stone, its tint.
func (d *DrawList) MaterialOf(t *entity.Thing) paint.Material {
	if t.Model != "" {
		if look := d.drawnKind(t).Look; look != nil {
			return paint.Recoloured(paint.Hex(t.Tint), look.Brightness)
		}
	}
	return paint.Plain
}

// bondAura sets a bond stone apart from its model: runes circle it, and its animal's spirit hovers above.
func (d *DrawList) bondAura(p Prop) {
	tint := paint.Hex(p.Tint)
	pale := tint.Mix(paint.White, 0.6)
	d.Decal(glow, paint.Upright(p.At).ScaleXY(1.6, 1), paint.Multiplied(tint).Fade(0.6+0.2*d.pulse(0.3)))
	d.RuneCircle(p.At, 0.95, 7, 0.4*d.Seconds, paint.Multiplied(pale).Fade(p.Material.Opacity()))
	d.Lamp(p.At, 0.7, 3, tint.Times(0.8))
	d.particles(paint.Upright(p.At).Scale(0.6), 6, 2, pale)
	if species, ok := strings.CutPrefix(string(p.Prefab), entity.StonePrefix); ok && !d.Roofs.Hides(p.At) {
		above := paint.Raise(d.Top(p.Thing), 0.5+0.1*d.pulse(0.35))
		d.Unlit.Draw(glow, paint.Upright(above).Scale(0.9), paint.Multiplied(tint).Fade(0.5))
		d.Portrait(entity.Profile{Prefab: entity.Prefab(species)}, physics.Around(above, 0.5), paint.Recoloured(pale, 0.4).BlendTo(pale, 0.4).Fade(0.85))
	}
}

// upright returns the transform of a thing that stands at its own place and size.
func (p Prop) upright() paint.Transform { return paint.Upright(p.At).Scale(p.size()) }

// size is the factor on the thing's sprites.
func (p Prop) size() float64 { return p.Scale() * p.look.Scale }

// mustFindAll returns sprites that the program itself draws.
func mustFindAll(prefix string, names ...string) []*paint.Sprite {
	found := make([]*paint.Sprite, len(names))
	for i, name := range names {
		found[i] = paint.MustFind(prefix + name)
	}
	return found
}
