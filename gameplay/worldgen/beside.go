package worldgen

import (
	"cmp"
	"math"
	"slices"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/terrain"
	"hearthbond/physics"
)

const (
	// besideReach is how far a site may stray from the thing that it is beside, in metres.
	besideReach = 24
	// besideBearings is how many places it tries at each distance.
	besideBearings = 24
)

// placeBeside builds a spawn's site next to each of the things that it names, and returns how many it built.
func (b *builder) placeBeside(spawn *content.Spawn) (built int) {
	site, biome := b.content.Site(spawn.Site), b.content.BiomeNamed(spawn.Biome).Number
	var hosts []physics.Shape
	for _, p := range b.Things {
		if p.Prefab == spawn.Beside && b.Terrain.At(p.At).Biome == biome && spawn.Admits(p.At.Len()) {
			hosts = append(hosts, p.outline(b.content))
		}
	}
	slices.SortStableFunc(hosts, func(x, y physics.Shape) int { return cmp.Compare(x.Center.Len(), y.Center.Len()) })
	for _, host := range hosts[:min(len(hosts), spawn.Most)] {
		at, found := b.spotBeside(host, site.Radius)
		if !found {
			continue
		}
		built++
		if slices.ContainsFunc(b.Clearings, func(c terrain.Area) bool { return c.At.Dist(at)+site.Radius <= c.Radius }) {
			b.layOut(spawn.Site, site, at)
		} else {
			b.build(spawn.Site, site, at)
		}
	}
	return built
}

// spotBeside returns the nearest free place for a disc next to a round thing. It prefers
// east and west, where neither hides the other.
func (b *builder) spotBeside(host physics.Shape, radius float64) (physics.Vec, bool) {
	taken := b.takenAround(host, host.Radius+2*radius+besideReach+passage)
	for stray := range besideReach {
		for i := range besideBearings {
			way := physics.Heading(math.Pi / 2 * float64(i/4) / (besideBearings / 4))
			way = physics.V(way.X*float64(1-i%2*2), way.Y*float64(1-i/2%2*2)) // in each quarter by turns
			at := snapped(host.Center.Add(way.Scale(host.Radius + radius + smallGap + float64(stray))))
			blocked := slices.ContainsFunc(taken, func(o obstacle) bool { return o.shape.Distance(at) < radius+o.gap })
			if !blocked && inland(b.Terrain.At(at)) >= radius+plotMargin && !b.people.near(at, radius+passage) {
				return at, true
			}
		}
	}
	return physics.Vec{}, false
}

// obstacle is something to keep a gap from.
type obstacle struct {
	shape physics.Shape
	gap   float64
}

// takenAround lists the things and dens within a distance of a host, but for the host itself.
func (b *builder) takenAround(host physics.Shape, within float64) (taken []obstacle) {
	for _, p := range b.Things {
		if p.At == host.Center || p.At.Dist(host.Center) > within {
			continue
		}
		o := obstacle{shape: p.outline(b.content), gap: smallGap}
		if p.solid(b.content) {
			o.gap = passage
		}
		taken = append(taken, o)
	}
	for _, den := range b.Dens {
		if den.At.Dist(host.Center) <= within {
			taken = append(taken, obstacle{shape: physics.Circle(den.At, denRadius)})
		}
	}
	return taken
}
