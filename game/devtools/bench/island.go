package bench

import (
	"cmp"
	"errors"
	"math"
	"slices"

	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/intent"
	"hearthbond/gameplay/terrain"
	"hearthbond/gameplay/world"
	"hearthbond/physics"
)

// role is what a party does.
type role uint8

const (
	atHome role = iota
	belowGround
	atSea
	roleCount
)

// islandRoles are given to the parties in turn. The first party is also raided.
var islandRoles = [...]role{atHome, belowGround, atSea, atHome}

const (
	lotSize = 8
	// baseRange is how far a base's lots reach from its middle, and baseSpacing how far apart bases are.
	baseRange, baseSpacing = 5 * lotSize, 11 * lotSize
)

// site is where a party is on the island: the middle of its base, a dungeon's entrance, or its ship.
type site struct {
	At   physics.Vec
	Role role
}

// chooseSites gives each of some parties the free place for its role that is nearest the temple. Parties share dungeons if they must.
func chooseSites(w *world.World, parties int) (sites []site, err error) {
	var places [roleCount][]physics.Vec
	for x := -terrain.Extent + baseSpacing; x < terrain.Extent-baseSpacing; x += baseSpacing {
		for y := -terrain.Extent + baseSpacing; y < terrain.Extent-baseSpacing; y += baseSpacing {
			at := physics.V(float64(x), float64(y))
			switch wet := wetShare(w.Land().Terrain, at); {
			case wet == 1:
				places[atSea] = append(places[atSea], at)
			case wet < 0.1 && at.Len() > baseSpacing && w.Land().Terrain.Dry(at, clearingRadius):
				places[atHome] = append(places[atHome], at)
			}
		}
	}
	for _, t := range surfaceThings(w, physics.Around(physics.Vec{}, terrain.Extent)) {
		if stairs := w.Content().KindOf(&t).Stairs; stairs != nil && !stairs.Up {
			places[belowGround] = append(places[belowGround], t.At)
		}
	}
	for _, list := range places {
		slices.SortStableFunc(list, func(a, b physics.Vec) int { return cmp.Compare(a.Len(), b.Len()) })
	}
	var taken [roleCount]int
	for party := range parties {
		r := islandRoles[party%len(islandRoles)]
		if len(places[r]) == 0 || r != belowGround && taken[r] == len(places[r]) {
			return nil, errors.New("the island has no room for so many parties")
		}
		sites = append(sites, site{places[r][taken[r]%len(places[r])], r})
		taken[r]++
	}
	return sites, nil
}

// wetShare samples the ground that a base would cover.
func wetShare(land *terrain.Terrain, middle physics.Vec) float64 {
	var wet, all float64
	for x := -baseRange; x <= baseRange; x += lotSize {
		for y := -baseRange; y <= baseRange; y += lotSize {
			if all++; land.At(middle.Add(physics.V(float64(x), float64(y)))).Wet() {
				wet++
			}
		}
	}
	return wet / all
}

func surfaceThings(w *world.World, area physics.Rect) (things []entity.Thing) {
	for zone := range terrain.ZonesIn(area) {
		if zone.OnSurface() {
			things = w.ThingsIn(zone, things)
		}
	}
	return things
}

// buildBase fells the trees round a camp, fills the ground with lots, and sets animals to work.
func (b *worldBuilder) buildBase(builder entity.ID, camp physics.Vec) {
	area, island := physics.Around(camp, baseRange), &b.load.Island
	b.Populate(camp)
	for _, t := range surfaceThings(b.world, area) {
		if t.Builder == 0 && area.Contains(t.At) && b.defs.KindOf(&t).Resource != nil {
			b.err = errors.Join(b.err, b.Remove(t.ID))
		}
	}
	left := island.Pieces
	for x := area.Min.X; x < area.Max.X; x += lotSize {
		for y := area.Min.Y; y < area.Max.Y; y += lotSize {
			if corner := physics.V(x, y); left > 0 && corner.Add(physics.V(lotSize/2, lotSize/2)).Dist(camp) > clearingRadius+lotSize/2 {
				left -= b.buildLot(builder, corner)
			}
		}
	}
	bell := camp.Add(physics.V(0, 9))
	b.place(world.Placement{Prefab: island.Bell, At: bell, By: builder})
	b.teleportBeside(builder, bell)
	var workers []entity.ID
	for i := range island.Workers {
		at := bell.Add(physics.Heading(float64(i)).Scale(3))
		workers = append(workers, b.place(world.Placement{Prefab: island.WorkerKinds[i%len(island.WorkerKinds)], At: at, By: builder}))
	}
	b.apply(builder, intent.Order{Animals: workers, Order: entity.Work})
}

func (b *worldBuilder) buildLot(builder entity.ID, corner physics.Vec) (pieces int) {
	for _, row := range b.load.Island.Lot {
		for _, at := range row.At {
			b.place(world.Placement{Prefab: row.Prefab, At: corner.Add(physics.V(at[0], at[1])), Yaw: row.Yaw * math.Pi / 180, By: builder})
			pieces++
		}
	}
	return pieces
}
