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
		if kind == nil || d.Count < 2 || w.space.Touches(physics.Circle(d.At, kind.Radius), physics.Solid) {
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
		"three no-build areas":  len(w.NoBuild) == 3,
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

func (w *world) biomesAreStocked(t *testing.T) {
	stock := slices.Concat(w.all, w.dens())
	for biome, least := range map[terrain.Biome]map[entity.Prefab]int{
		contenttest.Biome("Meadows"): {
			"Beech": 500, "Birch": 100, "LooseFlint": 20, "RaspberryBush": 50, "WildMushroom": 30, "Rock": 50,
			"TreasureChest_meadows": 6, "Barrel": 2, "Boar": 5, "Deer": 3, "Hen": 2,
		},
		contenttest.Biome("BlackForest"): {
			"Pine": 5000, "CopperVein": 50, "BurialMound": 10, "GreydwarfNest": 10, "TreasureChest_blackforest": 10,
			"Vegvisir": 3, "Haldor": 1, "ElderAltar": 1, "Greydwarf": 15, "Skeleton": 10,
		},
		contenttest.Biome("Mountains"): {"SilverVein": 15, "Cliff": 40, "Wolf": 4},
		contenttest.Biome("Plains"):    {"CloudberryBush": 100, "ScrapPile": 10, "Tent": 6, "Lox": 4, "Raider": 2},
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
