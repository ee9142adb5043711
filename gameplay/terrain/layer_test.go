package terrain

import (
	"math"
	"slices"
	"testing"

	"hearthbond/physics"
)

func TestLayersLieApartWithinThePlane(t *testing.T) {
	plane := physics.Around(physics.Vec{}, physics.Extent)
	for layer := range Layer(LayerCount) {
		bounds := layer.Bounds()
		for _, corner := range [...]physics.Vec{bounds.Min, bounds.Max} {
			if !plane.Contains(corner) || !Inside(corner) || LayerOf(corner) != layer {
				t.Fatalf("the corner %v of layer %d is on layer %d", corner, layer, LayerOf(corner))
			}
		}
		for other := range layer {
			if bounds.Grow(LayerGap - 1).Overlaps(other.Bounds()) {
				t.Fatalf("layers %d and %d are too close", layer, other)
			}
		}
		if beside := bounds.Max.Add(physics.V(1, 0)); Inside(beside) || LayerOf(beside) != layer {
			t.Fatalf("%v is not just outside layer %d", beside, layer)
		}
	}
}

func TestEachZoneIsOnOneLayerHoweverFarOneLooks(t *testing.T) {
	var all []ZoneID
	for layer := range Layer(LayerCount) {
		for zone := range ZonesIn(layer.Bounds().Grow(3 * physics.Extent)) {
			if middle := zone.Middle(0); LayerOf(middle) != layer || ZoneOf(middle) != zone || zone.OnSurface() != (layer == Surface) {
				t.Fatalf("zone %d, at %v, is not on layer %d", zone, middle, layer)
			}
			all = append(all, zone)
		}
	}
	if distinct := slices.Compact(slices.Sorted(slices.Values(all))); len(all) != ZoneCount || len(distinct) != ZoneCount {
		t.Errorf("%d zones of %d, with %d numbers", len(all), ZoneCount, len(distinct))
	}
}

// Saves name zones by these numbers, and places by these coordinates.
func TestZonesKeepTheirNumbers(t *testing.T) {
	for zone, corner := range map[ZoneID]physics.Vec{
		0: {X: -1024, Y: -1024}, 528: {}, 1023: {X: 960, Y: 960}, 1024: {X: -3904, Y: -3904}, 1535: {X: 3840, Y: 3840},
		1536: {X: -1536, Y: -1536}, 2815: {X: 1472, Y: 1472},
	} {
		if got := zone.Rect().Min; got != corner {
			t.Errorf("zone %d is at %v, want %v", zone, got, corner)
		}
	}
}

func TestAPlaceOnNoLayerStillHasAZoneAndIsSea(t *testing.T) {
	var terrain Terrain
	for zone := range terrain {
		terrain[zone] = new(Ground)
	}
	for _, p := range []physics.Vec{{X: 1600}, {Y: 2048}, {X: -1e9, Y: 1e9}, {X: math.Inf(1)}, {X: math.NaN(), Y: math.NaN()}} {
		if ZoneOf(p) >= ZoneCount || Inside(p) || !terrain.At(p).Wet() {
			t.Errorf("%v is in zone %d, on %+v", p, ZoneOf(p), terrain.At(p))
		}
	}
}

func TestWalkingBelowExploresNoneOfTheSurface(t *testing.T) {
	var explored Explored
	below := Layer(1).Bounds().Min
	if explored.Add(below) || explored != (Explored{}) {
		t.Error("the surface was uncovered")
	}
	if explored.Add(Surface.Bounds().Min); explored.Has(below) {
		t.Error("a floor was uncovered")
	}
}
