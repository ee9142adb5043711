package bench

import (
	"slices"

	"hearthbond/gameplay/terrain"
	"hearthbond/physics"
)

const (
	partySize = 5
	// Each party has a square plot of four zones, with its camp in the middle.
	// The flat world holds plotsAcross of them on a side.
	plotSize    = 2 * terrain.ZoneSize
	plotsAcross = 8
	// partyRange is how far a party ranges from its camp, in metres.
	partyRange = 30
	// homeRange is how far from a camp its creatures have their homes. It leaves
	// them room to roam without straying into a sleeping zone.
	homeRange = plotSize/2 - 15
)

// layout is the map of a benchmark, which the host's side and the bots share.
// Plots are alike however many there are, so the density is constant.
type layout struct {
	Players int
	// Temple has one plot, round the start, for everybody.
	Temple bool
	// Sites are the parties' places on the island, and nil on the flat world.
	Sites []site
}

func (l layout) camps() int {
	if l.Temple {
		return 1
	}
	return (l.Players + partySize - 1) / partySize
}

// camp returns the middle of a plot. They go in rows from the north-west.
func (l layout) camp(plot int) physics.Vec {
	if l.Temple {
		return physics.Vec{}
	}
	if l.Sites != nil {
		return l.Sites[plot].At
	}
	const middle = (plotsAcross - 1) / 2.0
	return physics.V(float64(plot%plotsAcross)-middle, float64(plot/plotsAcross)-middle).Scale(plotSize)
}

func (l layout) role(plot int) role {
	if l.Sites == nil {
		return atHome
	}
	return l.Sites[plot].Role
}

// homes lists the plots that have beds, portals and wild creatures.
func (l layout) homes() (plots []int) {
	for plot := range l.camps() {
		if l.role(plot) == atHome {
			plots = append(plots, plot)
		}
	}
	return plots
}

// nextHome returns the plot to which one's east portal leads.
func (l layout) nextHome(plot int) int {
	homes := l.homes()
	return homes[(slices.Index(homes, plot)+1)%len(homes)]
}

func (l layout) campOf(player int) physics.Vec { return l.camp(player / partySize) }

// The places in a camp, from its middle. The east portal leads to the west
// portal of the next camp, and the last camp's to the first's.
var (
	eastPortal = physics.V(7, 4)
	westPortal = physics.V(-7, 4)
)

// clearingRadius is the radius of the open ground at a camp.
const clearingRadius = 12

func (l layout) bedOf(player int) physics.Vec {
	return l.campOf(player).Add(physics.V(4*float64(player%partySize-partySize/2), -5))
}

// sleepingArea returns the ground for sleeping creatures: the south of the
// map, out of sight of every party.
func (l layout) sleepingArea() physics.Rect {
	const edge = plotsAcross * plotSize / 2
	north := l.camp(l.camps()-1).Y + plotSize
	return physics.Rect{Min: physics.V(-edge, north), Max: physics.V(edge, edge)}.Grow(-2)
}
