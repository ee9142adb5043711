package worldgen

import (
	"math"
	"math/rand/v2"

	"hearthbond/gameplay/terrain"
	"hearthbond/physics"
)

// The plan of every world, in metres. It is drawn with the start at the origin
// and the land overseas toward +X, and each seed turns it and roughens it.
const (
	homeRadius     = 215
	homeCore       = 160 // no other land comes nearer to the start
	mainlandX      = -240
	mainlandSize   = 600
	straitX        = 430
	straitWidth    = 130 // too far to swim
	overseasX      = 680
	overseasDepth  = 200
	overseasLength = 430
	harbourX       = 135 // where the inlet from the strait ends
	dryRadius      = 30  // no water comes nearer to the start
)

// geography is the shape of one world's land, as functions of position.
type geography struct {
	turn                                             physics.Vec // where the plan's +X points
	coast, detail, ponds, homeEdge, peakEdge, islets noise
	harbour                                          inlet
	fjords                                           []inlet
	summits                                          []terrain.Area
	homePond                                         terrain.Area
}

// relief describes one point. Each field is roughly the distance in metres by
// which the point lies inside that kind of land, and is negative outside it.
type relief struct{ land, home, peaks, overseas float64 }

func newGeography(random *rand.Rand) *geography {
	n := noise(random.Uint64())
	g := &geography{
		turn:  physics.Heading(bearing(random)),
		coast: n.fork(1), detail: n.fork(2), ponds: n.fork(3), homeEdge: n.fork(4), peakEdge: n.fork(5), islets: n.fork(7),
		harbour:  inlet{head: physics.V(harbourX, between(random, -40, 40)), axis: physics.V(1, 0), bends: n.fork(6)},
		homePond: terrain.Area{At: physics.Heading(between(random, 1, 2*math.Pi-1)).Scale(56), Radius: 13},
	}
	for i := -1.0; i <= 1; i++ {
		at := physics.Heading(math.Pi + float64(0.6*i) + between(random, -0.2, 0.2)).Scale(between(random, 460, 560))
		g.summits = append(g.summits, terrain.Area{At: at, Radius: between(random, 95, 150)})
	}
	for _, angle := range []float64{-2.5, -1.4, 1.4, 2.5} {
		axis := physics.Heading(angle + between(random, -0.35, 0.35))
		head := physics.V(mainlandX, 0).Add(axis.Scale(between(random, 300, 420)))
		g.fjords = append(g.fjords, inlet{head: head, axis: axis, bends: noise(random.Uint64())})
	}
	return g
}

func (g *geography) relief(at physics.Vec) relief {
	p := physics.V(at.Dot(g.turn), g.turn.Cross(at))
	fromStart := p.Len()
	if fromStart > terrain.InnerExtent {
		return relief{land: -terrain.ZoneSize}
	}
	detail := g.detail.rough(p, 55, 3)
	r := relief{
		home:     g.home(p) + float64(30*detail),
		peaks:    g.peaks(p) + float64(35*detail),
		overseas: p.X - straitX - float64(110*g.coast.smooth(physics.V(0, p.Y), 260)),
	}
	coasts := g.coasts(p, r)
	// The peaks stand back from the sea, behind a belt of mainland.
	r.peaks = min(r.peaks, coasts-30+float64(35*detail))
	r.land = min(coasts+float64(20*detail), g.betweenPonds(p, r)+float64(9*detail))
	return r
}

// coasts returns how far inland p is, with no regard to ponds.
func (g *geography) coasts(p physics.Vec, r relief) float64 {
	rough := g.coast.rough(p, 300, 4)
	var land float64
	if r.overseas > 0 {
		land = float64(overseasDepth*(1-physics.V((p.X-overseasX)/overseasDepth, p.Y/overseasLength).Len())) + float64(120*rough)
	} else {
		land = mainlandSize - p.Dist(physics.V(mainlandX, 0)) + float64(230*rough)
		land = max(land, g.islet(p, land))
		for _, fjord := range g.fjords {
			land = min(land, fjord.distance(p))
		}
		land = min(max(land, r.peaks+20, homeRadius-p.Len()), g.harbour.distance(p))
	}
	// These banks only ever recede, so the strait and the world's rim stay open water.
	recede := float64(90 * ramp(-rough, -0.6, 0.6))
	return min(land, math.Abs(r.overseas)-straitWidth/2-float64(recede/2), terrain.InnerExtent-50-recede-p.Len())
}

// islet returns how far p is inside one of the islets off the mainland.
func (g *geography) islet(p physics.Vec, mainland float64) float64 {
	if mainland > 0 {
		return 0
	}
	return float64(130*(g.islets.smooth(p, 130)-0.27)) - float64(90*ramp(mainland, -90, 0)) - float64(90*ramp(-mainland, 200, 420))
}

func (g *geography) betweenPonds(p physics.Vec, r relief) float64 {
	scarce := 1 - ramp(p.Len(), dryRadius, 3*dryRadius) + ramp(r.peaks, -30, 30)
	return min(70*(0.39+scarce-g.ponds.smooth(p, 85)), p.Dist(g.homePond.At)-g.homePond.Radius)
}

func (g *geography) home(p physics.Vec) float64 {
	rough := g.homeEdge.rough(p, 170, 2)
	// Far out, where the same noise is high, the mainland opens into stray parts of home.
	return max(homeRadius-p.Len()+float64(150*rough), homeCore-p.Len(), 200*(rough-0.38))
}

func (g *geography) peaks(p physics.Vec) float64 {
	inside := math.Inf(-1)
	for _, summit := range g.summits {
		inside = max(inside, summit.Radius-p.Dist(summit.At))
	}
	return inside + float64(90*g.peakEdge.rough(p, 150, 2))
}

// inlet is an arm of the sea that winds from its head along its axis, and widens as it goes.
type inlet struct {
	head, axis physics.Vec
	bends      noise
}

// distance returns roughly how far p is from the inlet's water, and is negative in it.
func (in inlet) distance(p physics.Vec) float64 {
	const headWidth, flare, wander = 20, 0.13, 130
	offset := p.Sub(in.head)
	along, across := offset.Dot(in.axis), in.axis.Cross(offset)
	if along <= 0 {
		return offset.Len() - headWidth
	}
	across -= float64(wander * ramp(along, 0, 120) * in.bends.smooth(physics.V(along, 0), 150))
	return math.Abs(across) - headWidth - float64(flare*along)
}
