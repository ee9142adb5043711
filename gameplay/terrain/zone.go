package terrain

import (
	"iter"

	"hearthbond/physics"
)

const (
	// ZoneSize is the side of a zone, in metres and so in cells.
	ZoneSize = 64
	// ZonesAcross is the number of zones along the surface's side.
	ZonesAcross = 2 * Extent / ZoneSize
	// SurfaceZones is the number of zones on the surface.
	SurfaceZones = ZonesAcross * ZonesAcross
	// ZoneCount is the number of zones in a world.
	ZoneCount = SurfaceZones + (LayerCount-1)*floorZones

	floorZones = FloorSize / ZoneSize * FloorSize / ZoneSize
	// planeZones is the number of zones that would fit along the whole plane's side.
	planeZones = 2 * physics.Extent / ZoneSize
)

// ZoneID numbers the zones from 0 to ZoneCount-1: the inner square, each floor, and then the
// outer sea, each in rows from the north-west. So the surface can grow, and saves keep their numbers.
type ZoneID uint16

// zoneIDs has the zone at each row and column of the plane, or ZoneCount between the
// layers. zoneCorners has the north-west corner of each zone.
var zoneIDs, zoneCorners = numberZones()

func numberZones() (ids [planeZones][planeZones]ZoneID, corners [ZoneCount]physics.Vec) {
	for i := range planeZones * planeZones {
		ids[i/planeZones][i%planeZones] = ZoneCount
	}
	var next ZoneID
	number := func(bounds physics.Rect) {
		for y := bounds.Min.Y; y < bounds.Max.Y; y += ZoneSize {
			for x := bounds.Min.X; x < bounds.Max.X; x += ZoneSize {
				if id := &ids[planeIndex(y)][planeIndex(x)]; *id == ZoneCount {
					*id, corners[next] = next, physics.V(x, y)
					next++
				}
			}
		}
	}
	number(physics.Around(physics.Vec{}, InnerExtent))
	for floor := Surface + 1; floor < LayerCount; floor++ {
		number(floor.Bounds())
	}
	number(Surface.Bounds())
	return ids, corners
}

// planeIndex returns the row or column of zones that holds a coordinate.
func planeIndex(metres float64) int { return int((metres + physics.Extent) / ZoneSize) }

// nearestZone returns the column and row of the zone within bounds that is nearest to p.
func nearestZone(p physics.Vec, bounds physics.Rect) (col, row int) {
	return min(max(planeIndex(p.X), planeIndex(bounds.Min.X)), planeIndex(bounds.Max.X)-1),
		min(max(planeIndex(p.Y), planeIndex(bounds.Min.Y)), planeIndex(bounds.Max.Y)-1)
}

// ZoneOf returns the zone that holds p, or the nearest on its layer if none does.
func ZoneOf(p physics.Vec) ZoneID {
	if col, row := uint(planeIndex(p.X)), uint(planeIndex(p.Y)); col < planeZones && row < planeZones && zoneIDs[row][col] < ZoneCount {
		return zoneIDs[row][col]
	}
	col, row := nearestZone(p, LayerOf(p).Bounds())
	return zoneIDs[row][col]
}

// ZonesIn yields the zones that touch area, in rows from the north-west. However
// large it is, they are all on the layer of its middle.
func ZonesIn(area physics.Rect) iter.Seq[ZoneID] {
	return func(yield func(ZoneID) bool) {
		west, north, east, south := zoneSpan(area)
		for row := north; row <= south; row++ {
			for col := west; col <= east; col++ {
				if !yield(zoneIDs[row][col]) {
					return
				}
			}
		}
	}
}

func zoneSpan(area physics.Rect) (west, north, east, south int) {
	bounds := LayerOf(area.Min.Lerp(area.Max, 0.5)).Bounds()
	west, north = nearestZone(area.Min, bounds)
	east, south = nearestZone(area.Max, bounds)
	return west, north, east, south
}

// OnSurface reports whether the zone is one of the surface's.
func (z ZoneID) OnSurface() bool { return LayerOf(zoneCorners[z]) == Surface }

// Rect returns the square that the zone covers.
func (z ZoneID) Rect() physics.Rect {
	return physics.Rect{Min: zoneCorners[z], Max: zoneCorners[z].Add(physics.V(ZoneSize, ZoneSize))}
}

// Middle returns the middle of the zone's cell that has an index in its Ground.
func (z ZoneID) Middle(cell int) physics.Vec {
	return zoneCorners[z].Add(physics.V(float64(cell%ZoneSize)+0.5, float64(cell/ZoneSize)+0.5))
}
