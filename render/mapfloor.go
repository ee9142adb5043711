package render

import (
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/terrain"
	"hearthbond/gameplay/view"
	"hearthbond/physics"
	"hearthbond/render/internal/figure"
	"hearthbond/render/internal/paint"
)

const (
	planSide = terrain.FloorSize / content.TileSize
	// planSight is how far round the player a floor is mapped, in metres.
	planSight = 13
	// planZoom is how much closer the minimap is below ground.
	planZoom = 2.5
)

var (
	planSquare = paint.MustFind("fx/mote/square").Crop(physics.Vec{}, physics.Vec{})
	planInk    = paint.Hex(0x2b1d18)
	planWater  = paint.Hex(0x4c8494)
)

type planTile uint8

const (
	uncharted planTile = iota // or rock
	chartedGround
	chartedWater
	chartedStairs
)

// floorPlan is the open ground that the player has seen of one floor, in rows from the north-west.
type floorPlan [planSide * planSide]planTile

// floorPlans are those of one world. They last as long as the visit to it.
type floorPlans struct {
	world   *terrain.Overview
	byLayer map[terrain.Layer]*floorPlan
}

// survey maps what is round the player, and returns the plan of their floor. On the surface it is nil.
func (f *floorPlans) survey(v *view.View, rock *figure.Rock) *floorPlan {
	at := v.Motion.Body.At
	layer := terrain.LayerOf(at)
	if layer == terrain.Surface {
		return nil
	}
	if f.byLayer == nil || f.world != v.Overview {
		f.world, f.byLayer = v.Overview, map[terrain.Layer]*floorPlan{}
	}
	if f.byLayer[layer] == nil {
		f.byLayer[layer] = new(floorPlan)
	}
	plan := f.byLayer[layer]
	for i := range plan {
		switch middle := tileMiddle(layer, i); {
		case middle.DistSq(at) > planSight*planSight:
		case !rock.Open(middle):
			plan[i] = uncharted
		case v.Terrain.At(middle).Wet():
			plan[i] = chartedWater
		default:
			plan[i] = chartedGround
		}
	}
	for _, t := range v.Things {
		// The way up has a marker from the start.
		if stairs := v.Content.KindOf(t).Stairs; stairs != nil && !stairs.Up && t.At.Dist(at) < planSight+content.TileSize && rock.Open(t.At) {
			within := t.At.Sub(layer.Bounds().Min).Scale(1.0 / content.TileSize)
			plan[int(within.Y)*planSide+int(within.X)] = chartedStairs
		}
	}
	return plan
}

func tileMiddle(layer terrain.Layer, i int) physics.Vec {
	return layer.Bounds().Min.Add(physics.V(float64(i%planSide)+0.5, float64(i/planSide)+0.5).Scale(content.TileSize))
}

// addFloorPlan draws the rooms and stairs that the player has seen of their floor, if they are on one.
func (r *Renderer) addFloorPlan(v *view.View, s *mapLayout) {
	plan := r.floorPlans.survey(v, &r.list.Rock)
	if plan == nil {
		return
	}
	layer, biome := terrain.LayerOf(v.Motion.Body.At), v.Content.Biome(v.Terrain.At(v.Motion.Body.At).Biome)
	floor, half := paint.Hex(mapColour(biome)), s.proj.Scale*content.TileSize/2
	square := func(pixel physics.Vec, half, depth float64, colour paint.Colour) {
		box := physics.Around(pixel, half)
		r.list.Unlit.SetDepth(depth)
		r.list.Unlit.DrawQuad(&planSquare, [4]physics.Vec{box.Min, {X: box.Max.X, Y: box.Min.Y}, {X: box.Min.X, Y: box.Max.Y}, box.Max}, paint.Multiplied(colour))
	}
	for i, tile := range plan {
		middle := tileMiddle(layer, i)
		if tile == uncharted || !s.shows(middle) {
			continue
		}
		pixel := s.proj.Pixel(middle)
		square(pixel, half+s.markerSize/14, wallDepth, planInk)
		if tile == chartedWater {
			square(pixel, half, floorDepth, planWater)
		} else {
			square(pixel, half, floorDepth, floor)
		}
		if tile == chartedStairs {
			r.list.Unlit.SetDepth(symbolDepth)
			r.list.Unlit.Draw(markerSprites[view.MarkStairs], paint.Upright(pixel).Scale(s.markerSize*1.3), paint.Plain)
		}
	}
}
