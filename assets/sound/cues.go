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
	cue.Spikes: variedPitch(0.42, midRange, func() synth.Clip {
		blade := func(hz float64) synth.Clip {
			return synth.Strike(0.3, hz, synth.Metal).Add(0, 0.7, whoosh(0.08, hz*2, hz*4))
		}
		return knock(150).Add(0.03, 0.8, blade(1480)).Add(0.06, 0.7, blade(1760)).Add(0.1, 0.6, blade(1310))
	}),
	cue.Frost: variedPitch(0.45, midRange, func() synth.Clip {
		return synth.Grains(0.5, 70, 4600).Fade(0, 0.35).Add(0, 0.9, thud(0.25, 95)).
			Add(0.02, 0.6, chime(0.04, 0.6, e6, a5, d6)).Add(0, 0.4, whoosh(0.7, 5200, 2400)).Reverb(0.8)
	}),
	cue.Venom: variedPitch(0.42, midRange, func() synth.Clip {
		bubbles := thud(0.25, 80).Add(0, 0.5, whoosh(0.8, 900, 3400, 2600))
		for i, hz := range []float64{170, 260, 205, 330, 240, 390} {
			bubbles = bubbles.Add(0.05+0.11*float64(i), 0.9-0.1*float64(i), blip(0.1, hz, hz*2.1))
		}
		return bubbles
	}),
	cue.Flame: variedPitch(0.52, midRange, func() synth.Clip {
		return synth.Noise(0.9, synth.Curve{180, 760, 420, 220}, 0.6).Fade(0.06, 0.7).Add(0, 0.8, thud(0.3, 66)).
			Add(0.1, 0.4, synth.Grains(0.8, 34, 2800).Fade(0, 0.5))
	}),
	cue.Shard: variedPitch(0.26, midRange, func() synth.Clip {
		return whoosh(0.3, 6000, 3200).Add(0, 0.7, synth.Strike(0.35, 2350, synth.Glass))
	}),
	cue.Spit: variedPitch(0.3, midRange, func() synth.Clip {
		return blip(0.12, 520, 190).Add(0.02, 0.8, synth.Noise(0.22, synth.Curve{2600, 900}, 2).Decay().Tremolo(42, 0.7))
	}),
	cue.Ember: variedPitch(0.3, midRange, func() synth.Clip {
		return whoosh(0.4, 260, 900, 380).Tremolo(27, 0.45).Add(0.05, 0.4, synth.Grains(0.3, 12, 3000))
	}),
	cue.Summon: fixedPitch(0.7, longRange, func() synth.Clip {
		return horn(2.6, synth.Note(d2)).Add(0.6, 0.8, horn(2.6, synth.Note(a2))).Add(0, 0.7, rumble(3.2)).Add(0, 1, thud(1, 48)).Reverb(2)
	}),
	cue.Phase: fixedPitch(0.68, longRange, func() synth.Clip {
		roar := synth.Vocal(1.5, synth.Curve{55, 98, 110, 87, 55}, synth.Curve{260, 760, 620, 240}, 0.35)
		return thud(0.7, 55).Add(0.05, 1, roar).Add(0, 0.5, rumble(1.8)).Add(0, 0.3, synth.Strike(1.8, synth.Note(d3), synth.Metal)).Reverb(1.6)
	}),
	cue.Horn: fixedPitch(0.55, longRange, func() synth.Clip {
		return horn(0.7, synth.Note(d3)).Add(0.55, 1, horn(0.7, synth.Note(a3))).Add(1.1, 1, horn(2, synth.Note(a3))).Reverb(2.2)
	}),

	cue.Parry: fixedPitch(0.5, midRange, func() synth.Clip {
		return synth.Strike(0.9, synth.Note(d6), synth.Metal).Add(0, 0.6, synth.Strike(0.7, synth.Note(a5), synth.Metal)).
			Add(0, 0.8, knock(260)).Add(0, 0.4, whoosh(0.16, 3000, 7000)).Reverb(0.7)
	}),
	cue.Break: variedPitch(0.55, midRange, func() synth.Clip {
		return thud(0.3, 85).Add(0, 0.9, synth.Grains(0.25, 40, 1700).Fade(0, 0.2)).
			Add(0, 0.6, synth.Strike(0.4, 415, synth.Metal)).Add(0.13, 0.5, synth.Strike(0.5, 294, synth.Metal))
	}),
	cue.Fall: fixedPitch(0.5, longRange, func() synth.Clip {
		return thud(0.4, 70).Add(0.16, 0.6, thud(0.3, 58)).Add(0.1, 0.6, strum(0.26, 1.6, a3, f3, d3)).Reverb(1.4)
	}),
	cue.Perk: fixedPitch(0.4, shortRange, func() synth.Clip {
		return strum(0.08, 1, d4, g4, a4, d5).Add(0.32, 0.5, horn(0.9, synth.Note(d4))).Add(0.32, 0.7, chime(0.07, 1.3, a5, d6)).Reverb(1.2)
	}),
	cue.Rested: fixedPitch(0.24, shortRange, func() synth.Clip {
		return choir(1.8, f3, c4, a4).Add(0.2, 0.7, strum(0.22, 1.4, c5, a4, f4)).Reverb(1.4)
	}),

	cue.Stairs: variedPitch(0.3, shortRange, func() synth.Clip {
		steps := whoosh(0.9, 420, 200).Normalise(0.3)
		for i := range 4 {
			step := thud(0.1, 150-14*float64(i)).Add(0, 0.4, synth.Grains(0.05, 6, 1900))
			steps = steps.Add(0.17*float64(i), 1-0.2*float64(i), step)
		}
		return steps.Reverb(1.2)
	}),
	cue.Ping: fixedPitch(0.3, midRange, func() synth.Clip { return chime(0.1, 0.7, a5, d6).Reverb(0.8) }),
	cue.KeyFound: fixedPitch(0.32, midRange, func() synth.Clip {
		return synth.Strike(0.2, 2900, synth.Metal).Add(0.06, 0.7, synth.Strike(0.2, 3400, synth.Metal)).
			Add(0.14, 1.2, chime(0.12, 1.1, a5, e6, d6)).Reverb(1.2)
	}),
	cue.Unlock: fixedPitch(0.45, midRange, func() synth.Clip {
		return synth.Strike(0.08, 1500, synth.Metal).Add(0.12, 1, synth.Strike(0.18, 760, synth.Metal)).Add(0.12, 0.8, knock(190)).
			Add(0.3, 0.6, rumble(0.8)).Add(0.3, 0.35, synth.Grains(0.7, 90, 520)).Add(0.95, 1, thud(0.3, 72)).Reverb(0.9)
	}),

	cue.Cast: variedPitch(0.22, midRange, func() synth.Clip {
		return whoosh(0.28, 900, 3200, 1800).Add(0.26, 1, blip(0.11, 330, 760)).Add(0.26, 0.3, splash(0.2))
	}),
	cue.Bite: fixedPitch(0.4, midRange, func() synth.Clip {
		return blip(0.12, 240, 620).Add(0.11, 1, blip(0.14, 300, 880)).Add(0, 0.45, splash(0.3))
	}),
	cue.Catch: fixedPitch(0.36, midRange, func() synth.Clip {
		return splash(0.5).Add(0, 0.6, blip(0.12, 200, 480)).Add(0.25, 0.7, strum(0.08, 0.8, g4, a4, d5))
	}),
}

// click is the sound of a press in a menu.
var click = fixedPitch(0.18, shortRange, func() synth.Clip { return strum(0.05, 0.35, a4, d5).Add(0, 0.6, knock(520)) })
