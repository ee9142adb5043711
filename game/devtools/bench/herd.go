package bench

import (
	"math/rand/v2"

	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/world"
	"hearthbond/physics"
)

// wildKinds are dealt out in turn: three in ten hunt, two charge and five flee.
var wildKinds = [...]entity.Prefab{"Deer", "Greydwarf", "Boar", "Deer", "Hen", "Skeleton", "Deer", "Boar", "Greydwarf", "Hen"}

// herd is the awake creatures. It replaces those that are killed, so that a run
// ends with the load that it began with.
type herd struct {
	layout
	dice        *rand.Rand
	wild, tames []entity.ID
	killed      int
}

func newHerd(l layout) *herd { return &herd{layout: l, dice: rand.New(rand.NewPCG(1, 1))} }

func (h *herd) stock(w *world.World, wild, sleeping int) error {
	h.wild = make([]entity.ID, wild)
	for i := range h.wild {
		if err := h.release(w, i); err != nil {
			return err
		}
	}
	for i := range sleeping {
		if _, err := w.Place(world.Placement{Prefab: wildKinds[i%len(wildKinds)], At: h.anywhereIn(h.dormitory())}); err != nil {
			return err
		}
	}
	return nil
}

// release sets the wild creature of a number loose on its plot.
func (h *herd) release(w *world.World, i int) (err error) {
	plot := i * h.camps() / len(h.wild)
	at := h.anywhereIn(physics.Around(h.camp(plot), habitat))
	h.wild[i], err = w.Place(world.Placement{Prefab: wildKinds[i%len(wildKinds)], At: at})
	return err
}

func (h *herd) anywhereIn(area physics.Rect) physics.Vec {
	size := area.Max.Sub(area.Min)
	return area.Min.Add(physics.V(size.X*h.dice.Float64(), size.Y*h.dice.Float64()))
}

// restock looks for the dead among this tick's share of the herd.
func (h *herd) restock(w *world.World) error {
	for i := int(w.Tick() % clock.Second); i < len(h.wild); i += clock.TickRate {
		if _, _, alive := w.Locate(h.wild[i]); !alive {
			h.killed++
			if err := h.release(w, i); err != nil {
				return err
			}
		}
	}
	return nil
}

// atHeel counts the tames that are following an owner nearby.
func (h *herd) atHeel(w *world.World) (count int) {
	for _, tame := range h.tames {
		profile := w.Profile(tame)
		at, _, _ := w.Locate(tame)
		if owner, _, on := w.Locate(profile.Keeper); on && profile.Care.Following && owner.Dist(at) <= beat {
			count++
		}
	}
	return count
}
