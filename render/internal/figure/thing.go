package figure

import (
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/townportal"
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
}

// drawFunc adds one kind of thing to a draw list.
type drawFunc func(*DrawList, Prop)

var drawFuncs = map[entity.Prefab]drawFunc{
	"Beech":      tree("nature/beech", 1.7),
	"Birch":      tree("nature/birch", 1.1),
	"Pine":       pine,
	"Fir":        fir,
	"Rock":       rock,
	"CopperVein": oreVein("nature/ore/copper", 1.1),
	"SilverVein": oreVein("nature/ore/silver", 1.1),
	"ScrapPile":  oreVein("place/heap/scrap", 1),
	"Cliff":      tallScenery(paint.Parts("nature/cliff"), 2.1),

	"Branch":         pickup("nature/forage/branch"),
	"LooseStone":     pickup("nature/forage/stone"),
	"LooseFlint":     pickup("nature/forage/flint"),
	"WildMushroom":   pickup("nature/forage/mushroom"),
	"RaspberryBush":  bush("nature/forage/raspberry"),
	"CloudberryBush": bush("nature/forage/cloudberry"),
	"BurialMound":    lootSite("place/mound/mound", "place/mound/embers", ember),
	"GreydwarfNest":  lootSite("place/heap/nest", "place/heap/nest-seed", paint.Hex(0xd86bd0)),

	"StandingStone": tallScenery(sprites("place/stone/standing-", "a", "b", "c"), 0.85),
	"Tent":          tallScenery(sprites("place/camp/", "tent"), 2),
	"Vegvisir":      vegvisir,
	"ElderAltar":    altar,
	"Haldor":        trader,

	"TreasureChest_meadows":     furniture("chest"),
	"TreasureChest_blackforest": furniture("hoard"),
	"piece_chest_wood":          furniture("chest"),
	"piece_workbench":           furniture("bench"),
	"bed":                       bed,
	"piece_trough":              trough,

	"Barrel":        billboard("piece/upright/barrel"),
	"piece_beehive": billboard("piece/upright/beehive"),
	"darkwood_wolf": billboard("piece/upright/wolf"),
	"piece_totem":   billboard("piece/upright/totem"),
	"Gravestone":    gravestone,
	"fire_pit":      firePit,
	"smelter":       smelter,

	"RuinWall":   ruinWall,
	"woodwall":   palisade,
	"wood_door":  door,
	"wood_fence": fence,
	"wood_gate":  gate,
	"wood_floor": floor,

	"portal_wood":          woodPortal,
	townportal.DoorPrefab:  townDoor,
	townportal.FieldPrefab: returnField,
	"LooseItem":            looseItem,
}

// Thing adds a thing. A prefab that the game does not have draws nothing.
func (d *DrawList) Thing(p Prop) {
	prefab := p.Prefab
	if p.Model != "" {
		prefab = p.Model
		d.bondAura(p)
		p.Material = p.Material.BlendTo(RuneCyan, 0.5*p.BondGlow)
	}
	if draw := drawFuncs[prefab]; draw != nil {
		draw(d, p)
	}
}

// MaterialOf returns the material that a thing has of itself: for a bond stone, its tint.
func MaterialOf(t *entity.Thing) paint.Material {
	// The brightness of a model's main colour, which the tint replaces.
	const timber, straw = 0.43, 0.68
	switch t.Model {
	case "":
		return paint.Untinted
	case "piece_beehive":
		return paint.Recoloured(paint.Hex(uint32(t.Tint)), straw)
	default:
		return paint.Recoloured(paint.Hex(uint32(t.Tint)), timber)
	}
}

func (d *DrawList) bondAura(p Prop) {
	tint := paint.Hex(uint32(p.Tint))
	d.Decal(glow, paint.Upright(p.At).ScaleXY(1.3, 0.8), paint.Tinted(tint).Fade(0.5+0.2*d.pulse(0.3)))
	d.Light(paint.Raise(p.At, 0.7), 3, tint.Times(0.8))
	d.particles(paint.Upright(p.At).Scale(0.6), 4, 2, tint.Mix(paint.White, 0.5))
}

// upright returns the transform of a thing that stands at its own place and size.
func (p Prop) upright() paint.Transform { return paint.Upright(p.At).Scale(p.Scale()) }

func sprites(prefix string, names ...string) []*paint.Sprite {
	found := make([]*paint.Sprite, len(names))
	for i, name := range names {
		found[i] = paint.MustFind(prefix + name)
	}
	return found
}
