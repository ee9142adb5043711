package worldgen

import (
	"math"

	"hearthbond/gameplay/entity"
	"hearthbond/physics"
)

func hut(s *site) {
	h := house{wall: "woodwall", chest: "TreasureChest_meadows", across: 2 + s.random.IntN(3), down: 2 + s.random.IntN(2)}
	h.decay = between(s.random, 0.1, 0.4)
	if s.random.IntN(4) == 0 {
		h.wall = "RuinWall"
	}
	h.build(s, physics.Vec{})
	s.strew("Barrel", s.random.IntN(2))
	s.strew("Birch", s.random.IntN(3))
	s.strew("RaspberryBush", s.random.IntN(4))
	s.strew("Branch", 3)
}

func ruin(s *site) {
	h := house{wall: "RuinWall", chest: "TreasureChest_blackforest", across: 3 + s.random.IntN(3), down: 2 + s.random.IntN(3)}
	h.decay = between(s.random, 0.2, 0.45)
	h.build(s, physics.Vec{})
	s.strew("Rock", s.random.IntN(3))
	s.strew("LooseStone", 5)
}

// markedRuin is a ruin with a Vegvisir before its door.
func markedRuin(s *site) {
	s.put(Placement{Prefab: "Vegvisir", At: physics.V(2*s.eitherWay(), 7.5), Fixed: true})
	ruin(s)
}

// tileSize is the side of a floor and the length of a wall, in metres.
const tileSize = 2

type tile struct{ col, row int }

// house is a ruined building on a grid of tiles, at least two rows deep. Its
// stores stand in the north row and its doorway is in the south one, so
// whatever has crumbled, the rows between lead to all of them.
type house struct {
	wall, chest  entity.Prefab
	across, down int
	decay        float64 // the chance that a wall has fallen or a floor has rotted
}

func (h house) build(s *site, middle physics.Vec) {
	// A wide house may lack a southern corner, which makes an L of it.
	missing := tile{-1, -1}
	if h.across > 2 && h.down > 2 && s.random.IntN(2) == 0 {
		missing = tile{(h.across - 1) * s.random.IntN(2), h.down - 1}
	}
	inside := func(t tile) bool {
		return t != missing && t.col >= 0 && t.col < h.across && t.row >= 0 && t.row < h.down
	}
	door, chest := tile{1, h.down}, s.random.IntN(h.across)

	for i := range h.across * h.down {
		t := tile{i % h.across, i / h.across}
		if !inside(t) {
			continue
		}
		at := middle.Add(physics.V(float64(2*t.col+1-h.across), float64(2*t.row+1-h.down)).Scale(tileSize / 2))
		for _, side := range [...]tile{{0, -1}, {-1, 0}, {1, 0}, {0, 1}} {
			// Only one of the two walls of an L's inner corner has room.
			next := tile{t.col + side.col, t.row + side.row}
			if !inside(next) && next != door && (next != missing || side.col == 0) && !h.crumbled(s) {
				h.raiseWall(s, at, side)
			}
		}
		h.furnish(s, at, t, t.col == chest)
	}
}

func (h house) crumbled(s *site) bool { return s.random.Float64() < h.decay }

// raiseWall stands a wall just outside one side of a tile, so that walls meet at corners without crossing.
func (h house) raiseWall(s *site, at physics.Vec, side tile) {
	kind, _ := s.island.content.Thing(h.wall)
	out := tileSize/2 + math.Ceil(kind.Half().Y/grain)*grain
	wall := Placement{Prefab: h.wall, At: at.Add(physics.V(float64(side.col), float64(side.row)).Scale(out))}
	if side.col != 0 {
		wall.Yaw = math.Pi / 2
	}
	s.put(wall)
}

func (h house) furnish(s *site, at physics.Vec, t tile, chest bool) {
	s.reserve(at, tileSize*0.75)
	if !h.crumbled(s) {
		s.place("wood_floor", at)
	}
	switch {
	case t.row > 0:
	case chest:
		s.place(h.chest, at.Add(physics.V(0, -0.375)))
	case s.random.IntN(2) == 0:
		s.place("Barrel", at.Add(physics.V(0.375*s.eitherWay(), -0.375)))
	}
}
