package content_test

import (
	"fmt"
	"strings"
	"testing"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/content/contenttest"
	"hearthbond/gameplay/terrain"
)

func TestAFaultInABiomeSiteOrSpawnNamesItsLineAndKey(t *testing.T) {
	const site = "[site.X]\nradius = 8\nlayout = [\n{ mirror = true },\n"
	const house = "{ house = { walls = ['woodwall'], floor = 'wood_floor', chest = 'Barrel', store = 'Barrel', across = 8, down = 8 } }"
	for _, c := range [][2]string{
		{"[biome.X]\nwind = 1", "1: biome.X: it needs the colours of its ground"},
		{"[biome.Meadows.wilds]\nBech = { chance = 0.1 }", `2: biome.Meadows.wilds.Bech: there is no thing "Bech"; did you mean "Beech"?`},
		{"[biome.Meadows.wilds]\nBeech = 0.1", "2: biome.Meadows.wilds.Beech: it must be a table"},
		{"[biome.Meadows.wilds]\nBeech.grove = 0.1", `did you mean "groves"?`},
		{"[biome.Meadows.wilds]\nTent = {}", "2: biome.Meadows.wilds.Tent: at its largest, its radius must be at most 1.5"},
		{"[biome.Meadows.wilds]\nwoodwall = {}", "woodwall must be round"},
		{"[biome.Meadows]\nwilds = ['Beech']", "2: biome.Meadows.wilds: it must be a table of up to 64 entries"},
		{"[biome.Meadows]\nprowlers = ['gd_king']", "2: biome.Meadows.prowlers: gd_king is a boss"},
		{"[biome.Meadows]\ncover.art = 'scatter/medow'", `did you mean "scatter/meadow"?`},
		{"[biome.Meadows]\ncover.art = ''", "biome.Meadows.cover: it needs its art"},
		{"[biome.Meadows]\npatches = { in = 'Plains', radius = 50 }", "2: biome.Meadows.patches.in: Plains must be defined before"},
		{"[biome.Plains]\npatches = { in = 'Ocean', radius = 50 }", "Ocean is no land"},
		{"[spawn.X]\ncreature = 'Boar'\nbiome = 'Medows'", `3: spawn.X.biome: there is no biome "Medows"; did you mean "Meadows"?`},
		{"[spawn.X]\nsite = 'Hutt'\nbiome = 'Meadows'", `2: spawn.X.site: there is no site "Hutt"; did you mean "Hut"?`},
		{"[spawn.X]\nbiome = 'Meadows'", "1: spawn.X: a spawn needs either a site or a creature"},
		{"[spawn.Boars]\ncount = [4, 2]", "2: spawn.Boars.count: the least must come first"},
		{"[spawn.Boars]\ncount = 0", "2: spawn.Boars.count: 0 is out of range"},
		{"[spawn.Boars]\nnear = 90\nfar = 50", "3: spawn.Boars.far: it must be more than near"},
		{site + "{ put = 'Tnt' }]", `5: site.X.layout.put: there is no thing "Tnt"; did you mean "Tent"?`},
		{site + "{ put = 'Tent', den = 'Boar' }]", "5: site.X.layout: a step needs exactly one of"},
		{site + "{ put = 'Tent', count = 3 }]", "5: site.X.layout.count: it means nothing beside put"},
		{site + "{ put = 'Gravestone' }]", "Gravestone is made only by the rules"},
		{site + "{ put = 'Tent', at = [9, 0] }]", "5: site.X.layout.at: it reaches 9.0 m from the middle"},
		{site + "{ ring = 'Tent', count = 3 }]", "a ring needs a radius"},
		{site + house + "]", "it reaches 11.3 m from the middle"},
		{site + strings.Repeat("{ scatter = 'Branch', count = 32 },", 13) + "]", "3: site.X.layout: it can put down 416 things"},
		{"[site.TraderCamp]\nmarker.shown_by = 'defeated'", "2: site.TraderCamp.marker.shown_by: defeated is no world key"},
		{"[game.island]\nstart = 'Hut'", "2: game.island.start: the layout of Hut must first put a starting stone"},
		{"[game.island]\npeaks = 'Ocean'", "2: game.island.peaks: Ocean is no land"},
		{"[game.island.isles]\nOcean = { radius = 90, beyond = 'Plains' }", "2: game.island.isles.Ocean: Ocean is no land"},
		{"[game.island.isles]\nSwamp.radius = 300", "2: game.island.isles.Swamp.radius: 300 is out of range"},
		{"[game.island.isles]\nSwamp.far = 100", "2: game.island.isles.Swamp.far: it must be more than near"},
		{"[spawn.Boars]\nbeside = 'Tent'", "2: spawn.Boars.beside: it needs a site"},
		{"[spawn.Huts]\nstars = 1", "2: spawn.Huts.stars: only a creature has stars"},
		{heirsOfMeadows(content.MaxBiomes), "the packs hold more than 128 biomes"},
	} {
		if _, err := content.Load(contenttest.Pack(t, c[0], "")); err == nil || !strings.Contains(err.Error(), c[1]) {
			t.Errorf("%.200s\ngot %v\nwant %s", c[0], err, c[1])
		}
	}
}

func heirsOfMeadows(count int) (source string) {
	for i := range count {
		source += fmt.Sprintf("biome.B%d.inherits = 'Meadows'\n", i)
	}
	return source
}

func TestABiomeThatNoPackDefinesPassesForHome(t *testing.T) {
	defs := contenttest.With(t, heirsOfMeadows(2), "")
	last := terrain.Biome(len(defs.Biomes()) - 1)
	if sea, added, gone := defs.Biome(terrain.Sea), defs.Biome(last), defs.Biome(last+1); sea.ID != "Ocean" || added.ID != "B1" || gone.ID != "Meadows" {
		t.Errorf("the biomes are %s, %s and %s", sea.ID, added.ID, gone.ID)
	}
}
