package bot

import (
	"image"

	"hearthbond/gameplay/terrain"
	"hearthbond/physics"
)

// maxSwim is the most water that a bot will cross if the map shows a way
// round, in metres. A rested swimmer lasts half as far again.
const maxSwim = 40

// detour returns the place to head for on the way to a goal: the goal itself,
// unless wide water lies between and the map shows a way round it.
func detour(overview *terrain.Overview, from, goal physics.Vec) physics.Vec {
	if overview == nil || waterBetween(overview, from, goal) <= maxSwim {
		return goal
	}
	onward, here := pathsTo(overview, squareOf(goal), squareOf(from)), squareOf(from)
	next, found := onward[here]
	if !found {
		return goal
	}
	for next != onward[next] && waterBetween(overview, from, middleOf(onward[next])) <= terrain.OverviewScale {
		next = onward[next]
	}
	return middleOf(next)
}

// pathsTo maps each dry square to its neighbour on a way to goal, spreading from
// there until it meets start.
func pathsTo(overview *terrain.Overview, goal, start image.Point) map[image.Point]image.Point {
	onward := map[image.Point]image.Point{goal: goal}
	for queue := []image.Point{goal}; len(queue) > 0 && queue[0] != start; queue = queue[1:] {
		for _, step := range [...]image.Point{{1, 0}, {-1, 0}, {0, 1}, {0, -1}} {
			square := queue[0].Add(step)
			if _, met := onward[square]; !met && (square == start || dry(overview, square)) {
				onward[square], queue = queue[0], append(queue, square)
			}
		}
	}
	return onward
}

// waterBetween measures the water on a straight line, in metres.
func waterBetween(overview *terrain.Overview, from, to physics.Vec) (metres float64) {
	for way, along := to.Sub(from), 0.0; along < way.Len(); along++ {
		if !dry(overview, squareOf(from.Add(way.Limit(along)))) {
			metres++
		}
	}
	return metres
}

func dry(overview *terrain.Overview, square image.Point) bool {
	return square.In(image.Rect(0, 0, terrain.OverviewSize, terrain.OverviewSize)) && overview[square.Y*terrain.OverviewSize+square.X] != terrain.Sea
}

func squareOf(at physics.Vec) image.Point {
	return image.Pt(int(at.X+terrain.Extent), int(at.Y+terrain.Extent)).Div(terrain.OverviewScale)
}

func middleOf(square image.Point) physics.Vec {
	return physics.V(float64(square.X)+0.5, float64(square.Y)+0.5).Scale(terrain.OverviewScale).Sub(physics.V(terrain.Extent, terrain.Extent))
}
