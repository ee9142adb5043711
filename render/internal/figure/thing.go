package figure

import (
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/core"
	"hearthbond/physics"
	"hearthbond/render/internal/paint"
)

// Prop is a thing and the way that it is to be shown.
type Prop struct {
	*core.Thing
	Ink paint.Ink
	// Weathered timber is grey and crooked.
	Weathered bool
	// Shake is the angle by which a tree that has been struck leans.
	Shake float64
	// Unformed falls from 1 to 0 while a town door rises.
	Unformed float64
	// Kindled is how far, from 0 to 1, the light of a bonding has run up a stone.
	Kindled float64
}

// drawer adds one kind of thing to a stage.
type drawer func(*Stage, Prop)

var drawers = map[core.Prefab]drawer{
	"Beech":      tree("nature/beech", 1.7),
	"Birch":      tree("nature/birch", 1.1),
	"Pine":       pine,
	"Fir":        fir,
	"Rock":       rock,
	"CopperVein": lode("nature/ore/copper", 1.1),
	"SilverVein": lode("nature/ore/silver", 1.1),
	"ScrapPile":  lode("place/heap/scrap", 1),
	"Cliff":      crag(paint.Parts("nature/cliff"), 2.1),

	"Branch":         litter("nature/forage/branch"),
	"LooseStone":     litter("nature/forage/stone"),
	"LooseFlint":     litter("nature/forage/flint"),
	"WildMushroom":   litter("nature/forage/mushroom"),
	"RaspberryBush":  bush("nature/forage/raspberry"),
	"CloudberryBush": bush("nature/forage/cloudberry"),
	"BurialMound":    trove("place/mound/mound", "place/mound/embers", ember),
	"GreydwarfNest":  trove("place/heap/nest", "place/heap/nest-seed", paint.Hex(0xd86bd0)),

	"StandingStone":  crag(sprites("place/stone/standing-", "a", "b", "c"), 0.85),
	"Tent":           crag(sprites("place/camp/", "tent"), 2),
	content.Vegvisir: vegvisir,
	"ElderAltar":     altar,
	"Haldor":         trader,

	"TreasureChest_meadows":     furniture("chest"),
	"TreasureChest_blackforest": furniture("hoard"),
	content.Chest:               furniture("chest"),
	content.Workbench:           furniture("bench"),
	content.Bed:                 bed,
	"piece_trough":              trough,

	"Barrel":           ornament("piece/upright/barrel"),
	"piece_beehive":    ornament("piece/upright/beehive"),
	"darkwood_wolf":    ornament("piece/upright/wolf"),
	"piece_totem":      ornament("piece/upright/totem"),
	content.Gravestone: gravestone,
	content.FirePit:    firePit,
	"smelter":          smelter,

	"RuinWall":   ruinWall,
	"woodwall":   palisade,
	"wood_door":  door,
	"wood_fence": fence,
	"wood_gate":  gate,
	"wood_floor": floor,

	content.WoodPortal: woodPortal,
	content.TownDoor:   townDoor,
	content.Field:      returnField,
	content.LooseItem:  looseItem,
}

// Thing adds a thing. A prefab that the game does not have draws nothing.
func (s *Stage) Thing(p Prop) {
	prefab := p.Prefab
	if p.Model != "" {
		prefab = p.Model
		s.bondAura(p)
		p.Ink = p.Ink.Wash(RuneCyan, 0.5*p.Kindled)
	}
	if draw := drawers[prefab]; draw != nil {
		draw(s, p)
	}
}

// InkOf returns the ink that a thing has of itself: for a bond stone, its tint.
func InkOf(t *core.Thing) paint.Ink {
	// The brightness of a model's main colour, which the tint replaces.
	const timber, straw = 0.43, 0.68
	switch t.Model {
	case "":
		return paint.Plain
	case "piece_beehive":
		return paint.Stain(paint.Hex(uint32(t.Tint)), straw)
	default:
		return paint.Stain(paint.Hex(uint32(t.Tint)), timber)
	}
}

func (s *Stage) bondAura(p Prop) {
	tint := paint.Hex(uint32(p.Tint))
	s.Decal(glow, paint.Upright(p.At).Stretch(1.3, 0.8), paint.Dye(tint).Fade(0.5+0.2*s.pulse(0.3)))
	s.Light(paint.Raise(p.At, 0.7), 3, tint.Times(0.8))
	s.motes(paint.Upright(p.At).Scale(0.6), 4, 2, tint.Mix(paint.White, 0.5))
}

// upright returns the plane of a thing that stands at its own place and size.
func (p Prop) upright() paint.Plane { return paint.Upright(p.At).Scale(p.Scale()) }

// outline returns the ground that the thing covers.
func (p Prop) outline() physics.Shape { return content.Outline(p.Thing) }

func sprites(prefix string, names ...string) []*paint.Sprite {
	found := make([]*paint.Sprite, len(names))
	for i, name := range names {
		found[i] = paint.Must(prefix + name)
	}
	return found
}
