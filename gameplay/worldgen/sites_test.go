package worldgen

import (
	"slices"
	"testing"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/content/contenttest"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/terrain"
	"hearthbond/physics"
)

func (w *world) nothingLacks(t *testing.T) {
	if w.Lacks != nil || w.Outdated(w.content) {
		t.Errorf("it lacks %v, and has been given %v and %v", w.Lacks, w.Isles, w.Spawns)
	}
}

func (w *world) moundsHaveStairs(t *testing.T) {
	for _, p := range w.Things {
		if p.Prefab == "BurialMound" && count(w.Things, "Stairs_barrow", physics.Around(p.At, 6).Contains) != 1 {
			t.Errorf("the mound at %v has no stairs", p.At)
		}
	}
}

func (w *world) dungeonsHaveFloors(t *testing.T) {
	floors := 0
	for _, p := range w.Things {
		if kind, _ := w.content.Thing(p.Prefab); kind.Stairs != nil {
			floors += w.content.Dungeon(kind.Stairs.Dungeon).Floors[1]
		}
	}
	if floors >= terrain.LayerCount {
		t.Errorf("the dungeons can take %d floors", floors)
	}
}

// findsAreFrequent counts the sites that have more than a common herd against the ground that a walker sees in a minute.
func (w *world) findsAreFrequent(t *testing.T) {
	const seenInAMinute = 60 * content.WalkSpeed * 32 // square metres, on a screen 32 m wide
	finds, area := map[terrain.Biome]float64{}, map[terrain.Biome]float64{}
	for _, c := range w.Clearings {
		if slices.ContainsFunc(w.Things, func(p Placement) bool { return p.At.Dist(c.At) < c.Radius }) ||
			slices.ContainsFunc(w.Dens, func(d Den) bool { return d.At == c.At && d.Stars > 0 }) {
			finds[w.Terrain.At(c.At).Biome]++
		}
	}
	for _, biome := range w.Terrain.Overview() {
		area[biome] += terrain.OverviewScale * terrain.OverviewScale
	}
	delete(area, terrain.Sea)
	for biome, metres := range area {
		if each := finds[biome] * seenInAMinute / metres; each < 1 {
			t.Errorf("%s has %.2f finds to the minute", w.content.Biome(biome).ID, each)
		}
	}
}

func (w *world) sitesCanBeEntered(t *testing.T) {
	const step = 0.5
	for _, c := range w.Clearings {
		side, corner := int(2*c.Radius/step)+1, physics.Around(c.At, c.Radius).Min
		point := func(i int) physics.Vec { return corner.Add(physics.V(float64(i%side), float64(i/side)).Scale(step)) }
		reached := walk(side, side/2, func(i int) bool {
			return !w.space.Touches(physics.Circle(point(i), content.PlayerRadius), physics.Solid)
		})
		for _, p := range w.Things {
			if p.At.Dist(c.At) > c.Radius {
				continue
			}
			outline, usable := p.outline(w.content), false
			for i := 0; i < len(reached) && !usable; i++ {
				if reached[i] && outline.Distance(point(i)) < 1.5 {
					hit, walled := w.space.Raycast(point(i), p.At, physics.Wall, 0)
					usable = !walled || hit.Collider.Shape == outline
				}
			}
			if !usable {
				t.Errorf("nobody can get to %+v", p)
			}
		}
	}
	for _, d := range w.Dens {
		kind := w.content.Creature(d.Prefab)
		if kind == nil || d.Count < 2 && kind.Tameable != nil && d.Stars == 0 || w.space.Touches(physics.Circle(d.At, kind.Radius), physics.Solid) {
			t.Errorf("nothing can live at %+v", d)
		}
	}
}

func (w *world) firstScreenIsReady(t *testing.T) {
	screen := physics.Rect{Min: physics.V(-16, -9), Max: physics.V(16, 9)}
	within := func(metres float64) func(physics.Vec) bool {
		return func(p physics.Vec) bool { return p.Len() <= metres }
	}
	for what, ok := range map[string]bool{
		"the Vegvisir first":    w.Things[0].Prefab == "Vegvisir" && w.Things[0].At == physics.Vec{},
		"room around it":        len(w.space.Overlap(physics.Circle(physics.Vec{}, 6), physics.Solid, nil)) == 1,
		"room for the gift":     !w.space.Touches(physics.Circle(w.content.Game.QuickStart.ChestAt.Vec(), 1), ^physics.Layer(0)),
		"standing stones":       count(w.all, "StandingStone", screen.Contains) >= 8,
		"boars":                 count(w.dens(), "Boar", screen.Contains) == 1,
		"berries":               count(w.all, "RaspberryBush", screen.Contains) >= 4,
		"one old portal":        count(w.all, "portal_wood", screen.Contains) == 1,
		"and its twin":          count(w.all, "portal_wood", within(150)) == 2 && count(w.all, "portal_wood", within(100)) == 1,
		"wood for a camp":       count(w.all, "Branch", within(25)) >= 10,
		"a chest close by":      count(w.all, "TreasureChest_meadows", within(100)) > 0,
		"flint close by":        count(w.all, "LooseFlint", within(150)) >= 8,
		"room to build":         !slices.ContainsFunc(w.NoBuild[1:], func(a terrain.Area) bool { return a.At.Len() < 120 }),
		"Haldor at his mark":    count(w.all, "Haldor", physics.Around(w.landmark("TraderCamp"), 0).Contains) == 1,
		"the altar at its mark": count(w.all, "ElderAltar", physics.Around(w.landmark("ElderArena"), 0).Contains) == 1,
		"a fixed, tagged pair": !slices.ContainsFunc(w.all, func(p Placement) bool {
			return p.Prefab == "portal_wood" && (!p.Fixed || p.Label != "old road")
		}),
	} {
		if !ok {
			t.Errorf("it lacks %s", what)
		}
	}
}

// biomesAreStocked asks of each ore and crop enough for eight players, before anything grows back.
func (w *world) biomesAreStocked(t *testing.T) {
	stock := slices.Concat(w.all, w.dens())
	for biome, least := range map[terrain.Biome]map[entity.Prefab]int{
		contenttest.Biome("Meadows"): {
			"Beech": 500, "Birch": 100, "LooseFlint": 20, "RaspberryBush": 50, "WildMushroom": 30, "Rock": 50,
			"TreasureChest_meadows": 6, "Barrel": 2, "Boar": 5, "Deer": 3, "Hen": 2,
		},
		contenttest.Biome("BlackForest"): {
			"Pine": 5000, "CopperVein": 50, "BurialMound": 10, "GreydwarfNest": 10, "TreasureChest_blackforest": 10,
			"Vegvisir": 3, "Haldor": 1, "ElderAltar": 1, "Greydwarf": 15, "Skeleton": 10, "WildCarrot": 32, "Stairs_hollow": 2,
		},
		contenttest.Biome("Mountains"): {"SilverVein": 15, "Cliff": 40, "Wolf": 4, "WyrmAltar": 1, "Stairs_icecave": 4, "Stairs_delving": 2},
		contenttest.Biome("Plains"):    {"CloudberryBush": 100, "ScrapPile": 10, "Tent": 6, "Lox": 4, "Raider": 2, "WildBarley": 48, "Stairs_hold": 2},
		contenttest.Biome("Skerries"):  {"Stairs_sea": 2, "ShoreCrab": 5, "Wreck": 3, "Branch": 10},
		contenttest.Biome("Swamp"): {
			"BogOreLump": 64, "BogOakTree": 200, "DrownedAlder": 100, "PeatBank": 40, "ReedBed": 200, "BogberryBush": 48, "WildOnion": 32, "WildFlax": 40,
			"MossyRock": 40, "TreasureChest_swamp": 2, "MireAltar": 1, "Stairs_drownedhall": 4, "Stairs_fen": 2, "Pedlar": 1, "Leech": 6, "BogLurker": 5, "SpitToad": 5, "Drowned": 4,
		},
		contenttest.Biome("Cinderlands"): {
			"EmberVein": 48, "ObsidianSpire": 48, "BrimstoneCrust": 32, "CharredTree": 200, "CharredBranch": 40, "FirePepperBush": 48, "BasaltStack": 100,
			"TreasureChest_cinderlands": 3, "ForgeAltar": 1, "Stairs_mine": 2, "Salamander": 8, "CinderHound": 5, "EmberImp": 5, "SlagGolem": 5,
		},
	} {
		for prefab, want := range least {
			if got := count(stock, prefab, func(p physics.Vec) bool { return w.Terrain.At(p).Biome == biome }); got < want {
				t.Errorf("biome %d has %d of %s, want at least %d", biome, got, prefab, want)
			}
		}
	}
}

func (w *world) startAndTraderAreSafe(t *testing.T) {
	for _, d := range w.Dens {
		fierce := w.content.Creature(d.Prefab).Nature == content.Hostile || d.Prefab == "Wolf"
		if fierce && (d.At.Len() < 150 || d.At.Dist(w.landmark("TraderCamp")) < 40) {
			t.Errorf("%+v is too close", d)
		}
	}
}
