package worldgen

import (
	"slices"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/terrain"
	"hearthbond/physics"
)

// The whole world is cut into spots, and each proposes at most one thing. Of two
// that stand too close the lower rank gives way. A proposal depends only on its
// spot, so neighbouring zones agree about their border without meeting.
const (
	spotsAcross = 22 // in a zone
	spotSize    = float64(terrain.ZoneSize) / spotsAcross
	// conflictRange is how many spots apart two proposals can still be too close.
	conflictRange = 2
	// shoreMargin is the bare ground along the waterline. It exceeds a cell's diagonal, since water is wet by whole cells.
	shoreMargin = 1.75
)

// Wilds returns the trees, rocks, cliffs, veins and pickables of one zone. They
// keep off the water and the clearings, overlap nothing in this zone or any
// other, and leave a way between them to everywhere.
func Wilds(defs *content.Registry, seed int64, ground *terrain.Terrain, clearings []terrain.Area, zone terrain.ZoneID) []Placement {
	if ground[zone] == nil {
		return nil
	}
	w := wilderness{content: defs, noise: noise(seed).fork(0), terrain: ground, zone: zone.Rect()}
	for _, c := range clearings {
		if w.zone.Distance(c.At) < c.Radius+cliffMargin+content.MaxWildRadius {
			w.keepOff = append(w.keepOff, physics.Circle(c.At, c.Radius))
		}
	}
	things := w.cliffs()
	for _, cliff := range things {
		w.keepOff = append(w.keepOff, cliff.outline(defs))
	}
	return append(things, w.growth()...)
}

// wilderness is one zone that is being filled.
type wilderness struct {
	content *content.Registry
	noise   noise
	terrain *terrain.Terrain
	zone    physics.Rect
	keepOff []physics.Shape
}

// The keys that fork the wilderness's noise, one for each purpose.
const (
	spotNoise = iota
	groveNoise
	stoneNoise
	standNoise
	cliffNoise
	ridgeNoise
)

// proposal is what a spot would like to hold. With no prefab it is nothing.
type proposal struct {
	Placement
	radius, rank float64
	solid        bool
}

func (w *wilderness) growth() (things []Placement) {
	const side = spotsAcross + 2*conflictRange
	west := int(w.zone.Min.X)/terrain.ZoneSize*spotsAcross - conflictRange
	north := int(w.zone.Min.Y)/terrain.ZoneSize*spotsAcross - conflictRange
	proposals := make([]proposal, side*side)
	for i := range proposals {
		proposals[i] = w.propose(west+i%side, north+i/side)
	}
	for row := conflictRange; row < side-conflictRange; row++ {
		for col := conflictRange; col < side-conflictRange; col++ {
			p := &proposals[row*side+col]
			stands := p.Prefab != "" && w.open(p.At, p.radius+p.gap(p))
			for r := row - conflictRange; stands && r <= row+conflictRange; r++ {
				stands = !p.yields(proposals[r*side+col-conflictRange : r*side+col+conflictRange+1])
			}
			if stands {
				things = append(things, p.Placement)
			}
		}
	}
	return things
}

func (w *wilderness) propose(col, row int) proposal {
	random := w.noise.fork(spotNoise).cell(col, row)
	// The border is wider than the precision, so snapping keeps a thing in its own zone.
	const border = 0.1
	at := physics.V(float64(col)+lerp(border, 1-border, random.roll()), float64(row)+lerp(border, 1-border, random.roll()))
	at = snapped(at.Scale(spotSize))

	p := proposal{Placement: w.pick(at, &random)}
	if p.Prefab == "" {
		return proposal{}
	}
	p.At = at
	p.radius, p.solid = p.outline(w.content).Radius, p.Placement.solid(w.content)
	// Big things outrank small ones, or veins and boulders would seldom survive a wood.
	p.rank = p.radius + float64(random.roll()/2)
	if inland(w.terrain.At(at)) < p.radius+p.gap(&p)+shoreMargin {
		return proposal{}
	}
	return p
}

// gap returns the room that p and o need between them.
func (p *proposal) gap(o *proposal) float64 {
	if p.solid && o.solid {
		return passage
	}
	return smallGap
}

func (p *proposal) yields(others []proposal) bool {
	for i := range others {
		o := &others[i]
		apart := p.radius + o.radius + p.gap(o)
		if o != p && o.Prefab != "" && o.rank >= p.rank && o.At.DistSq(p.At) < apart*apart {
			return true
		}
	}
	return false
}

// open reports whether a disc is clear of the clearings and cliffs.
func (w *wilderness) open(at physics.Vec, radius float64) bool {
	return !slices.ContainsFunc(w.keepOff, func(s physics.Shape) bool { return s.Distance(at) < radius })
}
