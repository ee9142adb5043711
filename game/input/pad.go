package input

import (
	"hearthbond/config"
	"hearthbond/physics"
)

// Pad is the state of a pad with the standard layout.
type Pad struct {
	// ID tells apart the pads that are plugged in. Model stays the same when one is plugged in again.
	ID    int
	Model string

	Buttons     map[config.PadButton]float64 // from 0 to 1
	Left, Right physics.Vec
}

// IsDown reports whether a button is down.
func (p Pad) IsDown(b config.PadButton) bool { return p.Buttons[b] >= pressAt }

// padUse is which of a pad's buttons are down, and whether each stick is tilted.
type padUse [len(padButtons) + 2]bool

func (p Pad) use() padUse {
	use := padUse{p.Left.Len() >= pressAt, p.Right.Len() >= pressAt}
	for i, b := range padButtons {
		use[2+i] = p.IsDown(b.name)
	}
	return use
}

// touchedSince reports whether a button went down, or a stick was tilted, since an earlier state.
func (p Pad) touchedSince(earlier Pad) bool {
	before := earlier.use()
	for i, used := range p.use() {
		if used && !before[i] {
			return true
		}
	}
	return false
}
