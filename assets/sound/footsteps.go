package sound

import (
	"hearthbond/assets/sound/internal/synth"
	"hearthbond/gameplay/content"
)

var footsteps = map[content.Footstep]*sound{
	content.OnGrass: variedPitch(0.1, shortRange, func() synth.Clip {
		return thud(0.09, 95).Add(0.005, 0.7, whoosh(0.12, 1900, 1200))
	}),
	content.OnNeedles: variedPitch(0.11, shortRange, func() synth.Clip {
		return thud(0.1, 85).Add(0.01, 0.6, synth.Grains(0.09, 9, 1700))
	}),
	content.OnSnow: variedPitch(0.12, shortRange, func() synth.Clip {
		return synth.Grains(0.17, 60, 1100).Fade(0.03, 0.07).Add(0, 0.4, thud(0.1, 80))
	}),
	content.OnStraw: variedPitch(0.1, shortRange, func() synth.Clip {
		return thud(0.08, 100).Add(0, 0.6, synth.Grains(0.12, 34, 3000).Fade(0.02, 0.07))
	}),
	content.OnSand: variedPitch(0.08, shortRange, func() synth.Clip {
		return whoosh(0.16, 900, 1500).Add(0, 0.5, thud(0.08, 80))
	}),
	content.InWater: variedPitch(0.14, shortRange, func() synth.Clip {
		return whoosh(0.3, 600, 1700, 2300).Add(0.04, 0.5, blip(0.08, 380, 760)).Add(0.15, 0.3, blip(0.06, 620, 1150))
	}),
	content.OnPlanks: variedPitch(0.15, shortRange, func() synth.Clip { return knock(150).Add(0.05, 0.3, knock(190)) }),
	content.OnStone: variedPitch(0.11, shortRange, func() synth.Clip {
		return thud(0.06, 130).Add(0, 0.5, synth.Grains(0.04, 5, 2400)).Add(0.13, 0.2, thud(0.08, 130))
	}),
}
