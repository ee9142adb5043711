package navigate

import (
	"iter"
	"math"
)

// Ring returns angles spread evenly round a circle of the given radius, at most
// spacing apart along it. They start at ahead and fan out to either side in
// turn, to end straight behind. apart is the angle between neighbours.
func Ring(radius, spacing, ahead float64) (angles iter.Seq[float64], apart float64) {
	half := max(int(math.Ceil(math.Pi*radius/spacing)), 1)
	apart = math.Pi / float64(half)
	return func(yield func(float64) bool) {
		for i := range 2 * half {
			turns := (i + 1) / 2
			if i%2 == 0 {
				turns = -turns
			}
			if !yield(ahead + float64(float64(turns)*apart)) {
				return
			}
		}
	}, apart
}
