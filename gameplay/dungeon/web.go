package dungeon

import (
	"image"
	"math/rand/v2"
	"slices"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
)

// A floor is a square of cells, each of which holds one room or none. A web that holds the
// middle cell has at least five free cells beside it, so the key, the exit and the vaults always fit.
const cellsAcross = 5

// loopOneIn is how seldom two plain rooms that happen to be neighbours are joined too.
const loopOneIn = 3

var sides = [...]image.Point{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}

// web is which rooms a floor has, and how they are joined.
type web struct {
	rooms []room // the plain ones first
	plain int
	ways  []way
}

type room struct {
	cell    image.Point
	choices []content.RoomID
	// tiles are those that it covers, once it is carved.
	tiles image.Rectangle
}

// way joins two rooms in neighbouring cells. A lock stands at its from end.
type way struct {
	from, to int
	lock     entity.Prefab
	narrow   bool
}

func planWeb(kind *content.DungeonKind, depth Depth, random *rand.Rand) *web {
	w := &web{rooms: []room{{cell: image.Pt(cellsAcross/2, cellsAcross/2), choices: kind.Plain}}, plain: 1}
	for count := content.DrawCount(kind.Rooms, random); w.plain < count; w.plain++ {
		// Growing mostly from the newer rooms makes long branches.
		w.attach(func(i int) int { return i + random.IntN(4) }, kind.Plain, way{}, random)
	}
	w.addLoops(random)
	entry := w.plain - 1
	w.rooms[entry].choices = kind.Entry

	last, fromEntry := kind.Exit, w.distances(entry)
	if depth == Lowest {
		last = kind.Keeper
	}
	gate := w.attach(func(i int) int { return fromEntry[i] }, last, way{lock: kind.Gate}, random)
	fromGate := w.distances(gate)
	w.attach(func(i int) int { return fromEntry[i] + 2*fromGate[i] }, kind.Key, way{}, random)
	for _, vault := range kind.Vaults {
		choices := vault.Rooms
		if depth != Upper && len(vault.Deep) > 0 {
			choices = vault.Deep
		}
		w.attach(func(int) int { return random.IntN(100) }, choices, way{lock: vault.Lock, narrow: true}, random)
	}
	return w
}

// attach adds a room beside the plain room that scores highest of those with a free cell, and returns that one.
func (w *web) attach(score func(room int) int, choices []content.RoomID, by way, random *rand.Rand) int {
	best := -1
	for i := range w.plain {
		if value := score(i); value > best && len(w.freeBeside(i)) > 0 {
			by.from, best = i, value
		}
	}
	by.to = len(w.rooms)
	w.rooms, w.ways = append(w.rooms, room{cell: pick(w.freeBeside(by.from), random), choices: choices}), append(w.ways, by)
	return by.from
}

func (w *web) freeBeside(i int) (free []image.Point) {
	for _, side := range sides {
		if cell := w.rooms[i].cell.Add(side); cell.In(image.Rect(0, 0, cellsAcross, cellsAcross)) && w.roomIn(cell) < 0 {
			free = append(free, cell)
		}
	}
	return free
}

func (w *web) roomIn(cell image.Point) int {
	return slices.IndexFunc(w.rooms, func(r room) bool { return r.cell == cell })
}

func (w *web) addLoops(random *rand.Rand) {
	for from := range w.rooms {
		for _, side := range sides {
			loop := way{from: from, to: w.roomIn(w.rooms[from].cell.Add(side))}
			if loop.to > from && !slices.Contains(w.ways, loop) && random.IntN(loopOneIn) == 0 {
				w.ways = append(w.ways, loop)
			}
		}
	}
}

// distances counts the ways from one room to each.
func (w *web) distances(start int) []int {
	gaps := slices.Repeat([]int{len(w.rooms)}, len(w.rooms))
	gaps[start] = 0
	for range w.rooms {
		for _, way := range w.ways {
			gaps[way.from], gaps[way.to] = min(gaps[way.from], gaps[way.to]+1), min(gaps[way.to], gaps[way.from]+1)
		}
	}
	return gaps
}
