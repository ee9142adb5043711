package worldgen

import (
	"math"
	"math/rand/v2"
	"slices"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/terrain"
	"hearthbond/physics"
)

// siteGap is the least distance between clearings, in metres: about a screen, so
// that sites are met one at a time.
const siteGap = 20

// builder puts the sites and dens on an island.
type builder struct {
	Island
	content *content.Registry
	random  *rand.Rand
	plots   plots
	truces  []terrain.Area
}

// place builds as many of a spawn as it asks for and there is room for, and reports
// whether that is as many as it needs.
func (b *builder) place(spawn *content.Spawn) bool {
	site, biome := b.siteOf(spawn), b.content.BiomeNamed(spawn.Biome).Number
	built, wanted := 0, spawn.Needed+int(math.Round(spawn.PerZone*b.plots.zones(biome)))
	for _, at := range b.plots[biome] {
		if built == wanted {
			break
		}
		if b.suits(spawn, site.Radius, at) {
			b.build(spawn.Site, site, at)
			built++
		}
	}
	return built >= spawn.Needed
}

// siteOf returns what a spawn builds. A herd is a site with nothing but a den.
func (b *builder) siteOf(spawn *content.Spawn) *content.SiteKind {
	if spawn.Site != "" {
		return b.content.Site(spawn.Site)
	}
	return &content.SiteKind{Radius: b.content.Game.Wilds.Glade, Layout: []content.LayoutStep{{Den: spawn.Creature, Count: spawn.Count}}}
}

func (b *builder) suits(spawn *content.Spawn, radius float64, at physics.Vec) bool {
	tooClose := func(c terrain.Area) bool {
		apart := c.Radius + radius + siteGap
		return c.At.DistSq(at) < apart*apart
	}
	return spawn.Admits(at.Len()) && inland(b.Terrain.At(at)) >= radius+plotMargin &&
		(!spawn.Hostile || !terrain.Within(b.truces, at)) && !slices.ContainsFunc(b.Clearings, tooClose)
}

func (b *builder) build(id terrain.SiteID, kind *content.SiteKind, at physics.Vec) {
	clearing := terrain.Area{At: at, Radius: kind.Radius}
	b.Clearings = append(b.Clearings, clearing)
	b.addLandmark(id, kind, at)
	if kind.Truce > 0 {
		b.truces = append(b.truces, terrain.Area{At: at, Radius: kind.Truce})
	}
	s := site{builder: b, Area: clearing, east: 1}
	for i := range kind.Layout {
		s.follow(&kind.Layout[i])
	}
}

// addLandmark adds a site's marker and its no-build area, if it has them.
func (island *Island) addLandmark(id terrain.SiteID, kind *content.SiteKind, at physics.Vec) {
	if kind.Marker != nil {
		island.Landmarks = append(island.Landmarks, terrain.Landmark{Site: id, At: at})
	}
	if kind.NoBuild > 0 {
		island.NoBuild = append(island.NoBuild, terrain.Area{At: at, Radius: kind.NoBuild})
	}
}
