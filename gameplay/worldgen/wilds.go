package worldgen

import (
	"slices"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/terrain"
	"hearthbond/physics"
)

// The whole world is cut into patches, and each proposes at most one thing. Of two
// that stand too close the lower rank gives way. A proposal depends only on its
// patch, so neighbouring zones agree about their border without meeting.
const (
	patchesAcross = 22 // in a zone
	patchSize     = float64(terrain.ZoneSize) / patchesAcross
	// rivalry is how many patches apart two proposals can still be too close.
	rivalry = 2
	// largestWild bounds the radius of anything that a patch proposes.
	largestWild = 1.5
	// strand is the bare ground along the waterline. It exceeds a cell's diagonal, since water is wet by whole cells.
	strand = 1.75
)

// Wilds returns the trees, rocks, cliffs, veins and pickables of one zone. They
// keep off the water and the clearings, overlap nothing in this zone or any
// other, and leave a way between them to everywhere.
func Wilds(defs *content.Registry, seed int64, terrain *terrain.Terrain, clearings []terrain.Area, zone terrain.ZoneID) []Placement {
	if terrain[zone] == nil {
		return nil
	}
	w := wilderness{content: defs, noise: noise(seed).fork(0), terrain: terrain, zone: zone.Rect()}
	for _, c := range clearings {
		if w.zone.Distance(c.At) < c.Radius+cliffMargin+largestWild {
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
	patchNoise = iota
	groveNoise
	stoneNoise
	kindNoise
	cliffNoise
	ridgeNoise
)

// proposal is what a patch would like to hold. With no prefab it is nothing.
type proposal struct {
	Placement
	radius, rank float64
	solid        bool
}

func (w *wilderness) growth() (things []Placement) {
	const side = patchesAcross + 2*rivalry
	west := int(w.zone.Min.X)/terrain.ZoneSize*patchesAcross - rivalry
	north := int(w.zone.Min.Y)/terrain.ZoneSize*patchesAcross - rivalry
	proposals := make([]proposal, side*side)
	for i := range proposals {
		proposals[i] = w.propose(west+i%side, north+i/side)
	}
	for row := rivalry; row < side-rivalry; row++ {
		for col := rivalry; col < side-rivalry; col++ {
			p := &proposals[row*side+col]
			stands := p.Prefab != "" && w.open(p.At, p.radius+p.gap(p))
			for r := row - rivalry; stands && r <= row+rivalry; r++ {
				stands = !p.yields(proposals[r*side+col-rivalry : r*side+col+rivalry+1])
			}
			if stands {
				things = append(things, p.Placement)
			}
		}
	}
	return things
}

func (w *wilderness) propose(col, row int) proposal {
	dice := w.noise.fork(patchNoise).cell(col, row)
	// The border is wider than the grain, so snapping keeps a thing in its own zone.
	const border = 0.1
	at := physics.V(float64(col)+lerp(border, 1-border, dice.roll()), float64(row)+lerp(border, 1-border, dice.roll()))
	at = snapped(at.Scale(patchSize))

	p := proposal{Placement: w.habitatAt(at).pick(&dice)}
	if p.Prefab == "" {
		return proposal{}
	}
	p.At = at
	p.radius, p.solid = p.outline(w.content).Radius, p.Placement.solid(w.content)
	// Big things outrank small ones, or veins and boulders would seldom survive a wood.
	p.rank = p.radius + dice.roll()/2
	if inland(w.terrain.At(at)) < p.radius+p.gap(&p)+strand {
		return proposal{}
	}
	return p
}

// gap returns the room that p and o need between them.
func (p *proposal) gap(o *proposal) float64 {
	if p.solid && o.solid {
		return passage
	}
	return handWidth
}

func (p *proposal) yields(rivals []proposal) bool {
	for i := range rivals {
		o := &rivals[i]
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
