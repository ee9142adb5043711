package worldgen

import (
	"math"
	"math/rand/v2"
	"slices"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/terrain"
	"hearthbond/physics"
)

const (
	// siteGap is the least distance between clearings, in metres: about a screen, so
	// that sites are met one at a time. One that is needed makes do with tightGap.
	siteGap, tightGap = 20, 3
	// peopleGap is the least distance from a new clearing to anything of a player's.
	peopleGap = 30
	// A site on the shore stands between shoreMargin and plotMargin from the water, and
	// has deep sea within offing of its middle.
	offing = 48
)

// room is what a spawn asks of a plot, beyond what its definition does.
type room struct {
	gap       float64 // from other clearings
	unvisited bool
}

// The rooms, from the best.
var (
	roomy   = room{gap: siteGap, unvisited: true}
	visited = room{gap: siteGap}
	tight   = room{gap: tightGap}
)

// builder puts the sites and dens on an island.
type builder struct {
	Island
	content *content.Registry
	random  *rand.Rand
	plots   plots
	truces  []terrain.Area
	people  peopleByZone
}

// place builds as many of a spawn as it asks for and there is room for, and reports
// whether that is as many as it needs. Only for those does it fall back on worse rooms.
func (b *builder) place(spawn *content.Spawn, best room, worse ...room) bool {
	var built int
	if spawn.Beside != "" {
		built = b.placeBeside(spawn)
	} else {
		zones := b.plots.zones(b.content.BiomeNamed(spawn.Biome).Number)
		built = b.placeOnPlots(spawn, spawn.Needed+int(math.Round(spawn.PerZone*zones)), best)
		for _, room := range worse {
			built += b.placeOnPlots(spawn, spawn.Needed-built, room)
		}
	}
	if b.Spawns = append(b.Spawns, spawn.ID); built < spawn.Needed {
		b.Lacks = append(b.Lacks, spawn.ID)
	}
	return built >= spawn.Needed
}

func (b *builder) placeOnPlots(spawn *content.Spawn, wanted int, room room) (built int) {
	site := b.siteOf(spawn)
	for _, at := range b.plots[b.content.BiomeNamed(spawn.Biome).Number] {
		if built >= wanted {
			break
		}
		if clearing := (terrain.Area{At: at, Radius: site.Radius}); b.suits(spawn, clearing) && b.hasRoom(clearing, room) {
			b.build(spawn.Site, site, at)
			built++
		}
	}
	return built
}

// siteOf returns what a spawn builds. A herd is a site with nothing but a den.
func (b *builder) siteOf(spawn *content.Spawn) *content.SiteKind {
	if spawn.Site != "" {
		return b.content.Site(spawn.Site)
	}
	return &content.SiteKind{Radius: b.content.Game.Wilds.Glade, Layout: []content.LayoutStep{{Den: spawn.Creature, Count: spawn.Count, Stars: spawn.Stars}}}
}

func (b *builder) suits(spawn *content.Spawn, clearing terrain.Area) bool {
	if !spawn.Admits(clearing.At.Len()) || spawn.Hostile && terrain.Within(b.truces, clearing.At) {
		return false
	}
	toWater := inland(b.Terrain.At(clearing.At)) - clearing.Radius
	if spawn.Shore {
		return toWater >= shoreMargin && toWater <= plotMargin && b.facesSea(clearing.At)
	}
	return toWater >= plotMargin
}

// facesSea tells the sea's shore from a pond's.
func (b *builder) facesSea(at physics.Vec) bool {
	const bearings = 8
	for i := range bearings {
		if b.Terrain.At(at.Add(physics.Heading(2*math.Pi*float64(i)/bearings).Scale(offing))).Shore == math.MinInt8 {
			return true
		}
	}
	return false
}

func (b *builder) hasRoom(clearing terrain.Area, room room) bool {
	tooClose := func(c terrain.Area) bool {
		apart := c.Radius + clearing.Radius + room.gap
		return c.At.DistSq(clearing.At) < apart*apart
	}
	return !slices.ContainsFunc(b.Clearings, tooClose) && !b.people.near(clearing.At, clearing.Radius+peopleGap) &&
		(!room.unvisited || !b.people.haveVisited(clearing.At, clearing.Radius+cliffMargin))
}

func (b *builder) build(id terrain.SiteID, kind *content.SiteKind, at physics.Vec) {
	b.Clearings = append(b.Clearings, terrain.Area{At: at, Radius: kind.Radius})
	b.layOut(id, kind, at)
}

// layOut is build for ground that is clear already.
func (b *builder) layOut(id terrain.SiteID, kind *content.SiteKind, at physics.Vec) {
	b.addLandmark(id, kind, at)
	b.addTruce(kind, at)
	s := site{builder: b, Area: terrain.Area{At: at, Radius: kind.Radius}, east: 1}
	for i := range kind.Layout {
		s.follow(&kind.Layout[i])
	}
}

func (b *builder) addTruce(kind *content.SiteKind, at physics.Vec) {
	if kind.Truce > 0 {
		b.truces = append(b.truces, terrain.Area{At: at, Radius: kind.Truce})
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
