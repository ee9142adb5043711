package sound

import "hearthbond/assets/sound/internal/synth"

// Click is a sound of the interface.
type Click uint8

// The clicks.
const (
	Focus   Click = iota // the focus or the hotbar moves
	Confirm              // a button is pressed
	Back                 // a screen closes
	Page                 // a screen or tab opens
)

var clicks = map[Click]*sound{
	Focus: natural(0.09, near, func() synth.Clip { return synth.Ring(0.05, 880, synth.Wood) }),
	Confirm: tuned(0.18, near, func() synth.Clip {
		return strum(0.05, 0.35, a4, d5).Add(0, 0.6, knock(520))
	}),
	Back: tuned(0.15, near, func() synth.Clip {
		return strum(0.05, 0.3, a4, d4).Add(0, 0.6, knock(390))
	}),
	Page: natural(0.12, near, func() synth.Clip {
		return whoosh(0.16, 1400, 3000).Add(0.08, 0.5, whoosh(0.1, 2400, 1500))
	}),
}
