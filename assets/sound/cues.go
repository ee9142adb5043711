package sound

import (
	"hearthbond/assets/sound/internal/synth"
	"hearthbond/gameplay/cue"
)

// Whatever has a pitch keeps to the theme's scale, so that the two never clash.
var cues = map[cue.Kind]*sound{
	cue.Deny: fixedPitch(0.32, midRange, func() synth.Clip {
		return strum(0.11, 0.3, f3, d3).Add(0, 0.4, knock(175)).Add(0.11, 0.4, knock(147))
	}),
	cue.DoorOpen: fixedPitch(0.55, midRange, func() synth.Clip {
		return choir(1.8, d3, a3, d4).Add(0, 0.6, whoosh(1.1, 200, 700, 2600)).
			Add(0.2, 0.8, chime(0.09, 1.4, d5, e5, a5, d6, e6)).Reverb(1.6)
	}),
	cue.DoorClose: fixedPitch(0.42, midRange, func() synth.Clip {
		return chime(0.09, 0.8, d6, a5, e5, d5).Add(0, 0.7, whoosh(0.6, 2200, 600, 180)).
			Add(0.45, 0.8, thud(0.4, 73)).Reverb(1.2)
	}),
	cue.Travel: fixedPitch(0.42, midRange, func() synth.Clip {
		return whoosh(0.7, 250, 1800, 500).Add(0, 0.4, choir(0.7, d4, a4)).
			Add(0.15, 0.4, chime(0.05, 0.7, a5, d6, e6)).Reverb(1)
	}),
	cue.Bond: fixedPitch(0.6, longRange, func() synth.Clip {
		return choir(4.2, d3, a3, d4, a4).Add(0, 0.8, thud(1, 55)).
			Add(0.3, 0.7, strum(0.24, 2, d4, f4, g4, a4, c5, d5, e5)).
			Add(2.2, 0.8, chime(0.05, 2.6, d5, a5, d6)).Reverb(2.4)
	}),
	cue.Hearts: fixedPitch(0.2, midRange, func() synth.Clip { return chime(0.09, 0.5, f5, a5).Reverb(0.6) }),
	cue.Tamed: fixedPitch(0.42, midRange, func() synth.Clip {
		return strum(0.11, 1.3, f4, a4, c5, f5).Add(0.44, 0.6, chime(0.02, 1.4, f5, a5)).Reverb(1.2)
	}),
	cue.Spirit: fixedPitch(0.16, midRange, func() synth.Clip { return choir(2, a3, d4).Add(0.5, 0.5, chime(0.2, 1.2, a5, d6)).Reverb(2) }),
	cue.Bell: fixedPitch(0.4, longRange, func() synth.Clip {
		stroke := func() synth.Clip { return synth.Strike(1.4, synth.Note(d5), synth.Metal) }
		return stroke().Add(0.32, 0.8, stroke()).Add(0.64, 0.9, stroke()).Reverb(1.2)
	}),
	cue.Whistle: variedPitch(0.2, longRange, func() synth.Clip {
		first := synth.Tone(0.16, synth.Curve{1250, 1750, 1800}).Fade(0.03, 0.05)
		second := synth.Tone(0.36, synth.Curve{1500, 1250, 1500, 2050, 2100}).Fade(0.04, 0.12)
		return first.Add(0.2, 1, second).Add(0, 0.12, whoosh(0.55, 1700, 2000)).Reverb(0.6)
	}),

	cue.PickUp: variedPitch(0.2, shortRange, func() synth.Clip {
		return blip(0.12, 420, 840, 900).Add(0, 0.3, whoosh(0.07, 2000))
	}),
	cue.Drop: variedPitch(0.22, shortRange, func() synth.Clip { return thud(0.14, 130).Add(0.1, 0.3, thud(0.08, 160)) }),
	cue.Craft: fixedPitch(0.36, midRange, func() synth.Clip {
		return knock(330).Add(0.14, 0.9, knock(370)).Add(0.3, 0.9, strum(0.06, 0.8, d4, a4, d5))
	}),
	cue.Coins: variedPitch(0.2, shortRange, func() synth.Clip {
		coin := func(hz float64) synth.Clip { return synth.Strike(0.25, hz, synth.Metal) }
		return coin(2100).Add(0.06, 0.7, coin(2650)).Add(0.1, 0.5, coin(1900)).Add(0.18, 0.6, coin(2400))
	}),
	cue.Build: variedPitch(0.45, midRange, func() synth.Clip {
		return thud(0.22, 90).Add(0, 0.9, knock(220)).Add(0.13, 0.7, knock(290))
	}),
	cue.Dismantle: variedPitch(0.4, midRange, func() synth.Clip {
		return knock(310).Add(0, 0.6, synth.Grains(0.3, 24, 1100)).Add(0.09, 0.8, knock(240)).
			Add(0.2, 0.6, knock(270)).Add(0.27, 0.7, thud(0.2, 95))
	}),
	cue.Creak: variedPitch(0.22, midRange, func() synth.Clip { return creak(0.36, 55).Add(0.32, 0.8, knock(170)) }),
	cue.Eat: variedPitch(0.22, shortRange, func() synth.Clip {
		bite := func(hz float64) synth.Clip { return synth.Grains(0.07, 16, hz).Add(0, 0.4, thud(0.07, 140)) }
		return bite(1500).Add(0.17, 0.75, bite(1150)).Add(0.34, 0.5, bite(900))
	}),

	cue.Swing: variedPitch(0.2, midRange, func() synth.Clip { return whoosh(0.2, 400, 1400, 500) }),
	cue.Hit: variedPitch(0.48, midRange, func() synth.Clip {
		return thud(0.2, 115).Add(0, 0.8, synth.Noise(0.08, synth.Curve{1500, 600}, 0.8).Decay())
	}),
	cue.Block: variedPitch(0.45, midRange, func() synth.Clip {
		return knock(200).Add(0, 0.6, thud(0.15, 110)).Add(0, 0.35, synth.Strike(0.35, 690, synth.Metal))
	}),
	cue.Chop: variedPitch(0.45, midRange, func() synth.Clip {
		return knock(300).Add(0, 0.6, thud(0.13, 120)).Add(0.01, 0.4, synth.Grains(0.09, 10, 2100)).Reverb(0.35)
	}),
	cue.Mine: variedPitch(0.4, midRange, func() synth.Clip {
		return synth.Strike(0.22, 1250, synth.Metal).Add(0, 0.8, thud(0.1, 150)).
			Add(0.02, 0.5, synth.Grains(0.2, 14, 2400)).Reverb(0.35)
	}),
	cue.Fell: variedPitch(0.55, longRange, func() synth.Clip {
		return synth.Grains(0.35, 30, 900).Add(0.05, 0.5, whoosh(0.6, 2200, 900)).
			Add(0.3, 1.3, thud(0.6, 62)).Add(0.3, 0.7, rumble(0.9))
	}),
	cue.Death: variedPitch(0.38, midRange, func() synth.Clip {
		return whoosh(0.55, 1100, 450, 200).Add(0.1, 1.2, thud(0.35, 78))
	}),
	cue.Arrow: variedPitch(0.3, midRange, func() synth.Clip {
		return synth.Pluck(0.22, 135).Add(0.02, 0.6, whoosh(0.28, 3000, 1300))
	}),

	cue.Vine: variedPitch(0.36, midRange, func() synth.Clip {
		return whoosh(0.4, 300, 1700, 700).Add(0, 0.4, creak(0.3, 70))
	}),
	cue.Warning: fixedPitch(0.36, midRange, func() synth.Clip {
		return synth.Vocal(0.8, synth.Curve{73, 82, 110}, synth.Curve{220, 380, 700}, 0.05).Tremolo(11, 0.5).Add(0, 0.5, rumble(0.8))
	}),
	cue.Stomp: variedPitch(0.7, longRange, func() synth.Clip {
		return thud(0.8, 52).Add(0, 0.7, rumble(1.3)).Add(0.06, 0.3, synth.Grains(0.6, 36, 800).Fade(0, 0.5))
	}),
	cue.Roots: variedPitch(0.5, midRange, func() synth.Clip {
		return synth.Grains(0.55, 64, 650).Add(0, 0.8, rumble(0.8)).Add(0.1, 0.5, creak(0.5, 38))
	}),
	cue.Summon: fixedPitch(0.7, longRange, func() synth.Clip {
		horn := func(note int) synth.Clip {
			hz := synth.Note(note)
			return synth.Vocal(2.6, synth.Curve{hz * 0.94, hz, hz, hz, hz, hz}, synth.Curve{200, 520, 420, 240}, 0.01)
		}
		return horn(d2).Add(0.6, 0.8, horn(a2)).Add(0, 0.7, rumble(3.2)).Add(0, 1, thud(1, 48)).Reverb(2)
	}),
}

// click is the sound of a press in a menu.
var click = fixedPitch(0.18, shortRange, func() synth.Clip { return strum(0.05, 0.35, a4, d5).Add(0, 0.6, knock(520)) })
