package worldgen

import (
	"math"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/physics"
)

// tileSize is the side of a floor and the length of a wall, in metres.
const tileSize = 2

type tile struct{ col, row int }

// house is a ruined building on a grid of tiles, at least two rows deep. Its
// stores stand in the north row and its doorway is in the south one, so
// whatever has crumbled, the rows between lead to all of them.
type house struct {
	site         *site
	kind         *content.House
	wall         entity.Prefab
	across, down int
	decay        float64
}

func newHouse(s *site, kind *content.House) house {
	h := house{site: s, kind: kind}
	h.across, h.down = content.DrawCount(kind.Across, s.random), content.DrawCount(kind.Down, s.random)
	h.decay = content.DrawNumber(kind.Decay, s.random)
	h.wall = kind.Walls[content.DrawCount(content.Span[int]{0, len(kind.Walls) - 1}, s.random)]
	return h
}

func (h house) build(middle physics.Vec) {
	random := h.site.random
	// A wide house may lack a southern corner, which makes an L of it.
	missing := tile{-1, -1}
	if h.across > 2 && h.down > 2 && random.IntN(2) == 0 {
		missing = tile{(h.across - 1) * random.IntN(2), h.down - 1}
	}
	inside := func(t tile) bool {
		return t != missing && t.col >= 0 && t.col < h.across && t.row >= 0 && t.row < h.down
	}
	door, chest := tile{1, h.down}, random.IntN(h.across)

	for i := range h.across * h.down {
		t := tile{i % h.across, i / h.across}
		if !inside(t) {
			continue
		}
		at := middle.Add(physics.V(float64(2*t.col+1-h.across), float64(2*t.row+1-h.down)).Scale(tileSize / 2))
		for _, side := range [...]tile{{0, -1}, {-1, 0}, {1, 0}, {0, 1}} {
			// Only one of the two walls of an L's inner corner has room.
			next := tile{t.col + side.col, t.row + side.row}
			if !inside(next) && next != door && (next != missing || side.col == 0) && !h.crumbled() {
				h.addWall(at, side)
			}
		}
		h.furnish(at, t, t.col == chest)
	}
}

func (h house) crumbled() bool { return h.site.random.Float64() < h.decay }

// addWall stands a wall just outside one side of a tile, so that walls meet at corners without crossing.
func (h house) addWall(at physics.Vec, side tile) {
	kind, _ := h.site.content.Thing(h.wall)
	out := tileSize/2 + float64(math.Ceil(kind.Half().Y/precision)*precision)
	wall := Placement{Prefab: h.wall, At: at.Add(physics.V(float64(side.col), float64(side.row)).Scale(out))}
	if side.col != 0 {
		wall.Yaw = math.Pi / 2
	}
	h.site.put(wall)
}

func (h house) furnish(at physics.Vec, t tile, chest bool) {
	s := h.site
	s.reserve(at, tileSize*0.75)
	if !h.crumbled() {
		s.put(Placement{Prefab: h.kind.Floor, At: at})
	}
	switch {
	case t.row > 0:
	case chest:
		s.put(Placement{Prefab: h.kind.Chest, At: at.Add(physics.V(0, -0.375))})
	case s.random.IntN(2) == 0:
		s.put(Placement{Prefab: h.kind.Store, At: at.Add(physics.V(0.375*s.randomSign(), -0.375))})
	}
}
