package bench

import (
	"math/rand/v2"

	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/world"
	"hearthbond/physics"
)

// population is the awake creatures. It replaces those that are killed, so that a run
// ends with the load that it began with.
type population struct {
	layout
	plots       []int           // where the wild ones live
	kinds       []entity.Prefab // of the wild ones, in turn
	rng         *rand.Rand
	wild, tames []entity.ID
	killed      int
}

func newPopulation(l layout, kinds []entity.Prefab) *population {
	return &population{layout: l, plots: l.homes(), kinds: kinds, rng: rand.New(rand.NewPCG(1, 1))}
}

func (p *population) populate(editor world.Editor, wild, sleeping int) error {
	p.wild = make([]entity.ID, wild)
	for i := range p.wild {
		if err := p.spawn(editor, i); err != nil {
			return err
		}
	}
	for i := range sleeping {
		if _, err := editor.Place(world.Placement{Prefab: p.kinds[i%len(p.kinds)], At: p.anywhereIn(p.sleepingArea())}); err != nil {
			return err
		}
	}
	return nil
}

// spawn places the wild creature of a number on its plot.
func (p *population) spawn(editor world.Editor, i int) (err error) {
	plot := p.plots[i*len(p.plots)/len(p.wild)]
	at := p.anywhereIn(physics.Around(p.camp(plot), homeRange))
	p.wild[i], err = editor.Place(world.Placement{Prefab: p.kinds[i%len(p.kinds)], At: at})
	return err
}

func (p *population) anywhereIn(area physics.Rect) physics.Vec {
	size := area.Max.Sub(area.Min)
	return area.Min.Add(physics.V(size.X*p.rng.Float64(), size.Y*p.rng.Float64()))
}

// respawn looks for the dead among this tick's share of the population.
func (p *population) respawn(w *world.World, editor world.Editor) error {
	for i := int(w.Tick() % clock.Second); i < len(p.wild); i += clock.TickRate {
		if _, _, alive := w.Locate(p.wild[i]); !alive {
			p.killed++
			if err := p.spawn(editor, i); err != nil {
				return err
			}
		}
	}
	return nil
}

// countFollowing counts the tames that are following an owner nearby.
func (p *population) countFollowing(w *world.World) (count int) {
	for _, tame := range p.tames {
		profile := w.Profile(tame)
		at, _, _ := w.Locate(tame)
		if owner, _, on := w.Locate(profile.Keeper); on && profile.Care.Following() && owner.Dist(at) <= partyRange {
			count++
		}
	}
	return count
}
