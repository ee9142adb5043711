package simulate

import (
	"math/rand/v2"

	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/entity"
	"hearthbond/physics"
)

// random is the one source of a run's choices.
type random struct{ *rand.Rand }

func (r random) chance(p float64) bool { return r.Float64() < p }

func (r random) between(low, high float64) float64 { return low + float64((high-low)*r.Float64()) }

func (r random) ticks(most clock.Tick) clock.Tick { return 1 + clock.Tick(r.Int64N(int64(most))) }

// pick returns one of some choices, or the zero value if there are none.
func pick[T any](r random, choices []T) (choice T) {
	if len(choices) > 0 {
		choice = choices[r.IntN(len(choices))]
	}
	return choice
}

// option is something to do, and how often beside the others.
type option struct {
	weight int
	do     func()
}

func (r random) oneOf(options ...option) {
	total := 0
	for _, o := range options {
		total += o.weight
	}
	left := r.IntN(total)
	for _, o := range options {
		if left -= o.weight; left < 0 {
			o.do()
			return
		}
	}
}

func (r random) drawSome(ids []entity.ID, count int) []entity.ID {
	if count <= 0 {
		return nil
	}
	r.Shuffle(len(ids), func(i, j int) { ids[i], ids[j] = ids[j], ids[i] })
	return ids[:count]
}

func (r random) around(centre physics.Vec, radius float64) physics.Vec {
	return centre.Add(physics.V(r.between(-radius, radius), r.between(-radius, radius)))
}
