package sound

import (
	"hearthbond/assets/sound/internal/synth"
	"hearthbond/gameplay/entity"
)

// creatureSounds holds each creature's call.
var creatureSounds = map[entity.Prefab]*sound{
	"Boar": variedPitch(0.34, midRange, func() synth.Clip {
		return grunt(0.17, 82).Add(0.21, 0.9, grunt(0.26, 72))
	}),
	"Boar_piggy": variedPitch(0.22, midRange, func() synth.Clip {
		squeal := synth.Vocal(0.2, curve{520, 820, 700}, curve{1100, 1700, 1300}, 0.06)
		return grunt(0.09, 210).Add(0.13, 1, squeal)
	}),
	"Wolf": variedPitch(0.26, longRange, func() synth.Clip {
		return synth.Vocal(1.5, curve{290, 430, 450, 445, 435, 400, 320}, curve{380, 620, 540, 380}, 0.01).Reverb(1.2)
	}),
	"Wolf_cub": variedPitch(0.22, midRange, func() synth.Clip {
		yip := func(hz float64) synth.Clip {
			return synth.Vocal(0.12, curve{hz, hz * 1.45, hz}, curve{900, 1500, 900}, 0.02)
		}
		return yip(600).Add(0.18, 0.9, yip(680))
	}),
	"Lox":      variedPitch(0.44, midRange, func() synth.Clip { return moo(1.2, 68).Add(0, 0.15, whoosh(1.1, 350, 250)) }),
	"Lox_Calf": variedPitch(0.28, midRange, func() synth.Clip { return moo(0.65, 165) }),
	"Hen": variedPitch(0.22, midRange, func() synth.Clip {
		squawk := synth.Vocal(0.24, curve{380, 590, 560, 500}, curve{900, 1500, 1100}, 0.08)
		return cluck(340).Add(0.14, 0.9, cluck(320)).Add(0.28, 0.9, cluck(350)).Add(0.4, 1, squawk)
	}),
	"Chicken": variedPitch(0.12, shortRange, func() synth.Clip {
		peep := func(hz float64) synth.Clip { return synth.Tone(0.09, curve{hz, hz * 1.25, hz * 0.9}).Fade(0.015, 0.04) }
		return peep(2500).Add(0.16, 0.9, peep(2650)).Add(0.3, 0.7, peep(2450))
	}),
	"Deer": variedPitch(0.26, midRange, func() synth.Clip {
		return synth.Vocal(0.38, curve{330, 390, 350, 270}, curve{800, 1150, 700}, 0.08).Tremolo(17, 0.35).Reverb(0.6)
	}),
	"Greydwarf": variedPitch(0.32, midRange, func() synth.Clip {
		return synth.Vocal(0.55, curve{120, 170, 95}, curve{500, 1100, 450}, 0.6).Tremolo(14, 0.6).Add(0, 0.4, creak(0.5, 45))
	}),
	"Skeleton": variedPitch(0.26, midRange, func() synth.Clip {
		rattle := whoosh(0.5, 900, 600).Normalise(0.25)
		for i, hz := range []float64{820, 1050, 760, 980, 880, 1120, 700} {
			rattle = rattle.Add(0.055*float64(i), 1, synth.Strike(0.05, hz, synth.Wood))
		}
		return rattle
	}),
	"Raider": variedPitch(0.34, midRange, func() synth.Clip {
		pitch := curve{135, 175, 160, 115}
		return synth.Vocal(0.36, pitch, curve{600, 760, 620}, 0.15).
			Add(0, 0.5, synth.Vocal(0.36, pitch, curve{1100, 1250, 1050}, 0.15)).Add(0, 0.25, whoosh(0.14, 1300))
	}),
	"gd_king": variedPitch(0.6, longRange, func() synth.Clip {
		return synth.Vocal(1.8, curve{44, 60, 54, 38}, curve{170, 420, 300, 150}, 0.35).
			Add(0.2, 0.35, creak(1.3, 26)).Reverb(1.4)
	}),
}

func grunt(seconds, hz float64) synth.Clip {
	return synth.Vocal(seconds, curve{hz, hz * 1.35, hz * 0.8}, curve{hz * 4, hz * 7.5, hz * 4.5}, 0.55)
}

// moo is the call of cattle: the mouth opens on a steady note, which sags.
func moo(seconds, hz float64) synth.Clip {
	return synth.Vocal(seconds, curve{hz * 0.85, hz, hz * 1.08, hz, hz * 0.8}, curve{hz * 2.5, hz * 4, hz * 6, hz * 3}, 0.05)
}

func cluck(hz float64) synth.Clip {
	return synth.Vocal(0.07, curve{hz * 1.2, hz * 0.85}, curve{1100, 650}, 0.1)
}
