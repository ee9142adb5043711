package figure

import (
	"math"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/render/internal/paint"
)

// giantPose gives each tell an outline of its own: one arm pointing for a swing, a foot
// raised for a stomp, both arms high for a call. A giant is drawn from the front, so its
// arms open away from its trunk.
func (d *DrawList) giantPose(b Body) creaturePose {
	sway := 0.05 * math.Sin(d.Seconds*0.9)
	pose := creaturePose{swing: 0.45 * b.swing(), head: sway, armNear: 0.1 + sway, armFar: sway - 0.1}
	tell, t := b.Act, b.easeIn(0.45)
	if b.Act == entity.Striking {
		tell, t = b.previous, 1-b.easeIn(0.08)
	}
	switch tell {
	case entity.WindingUp:
		pose.armNear, pose.armFar, pose.pitch = 0.25*t, -1.5*t, -0.18*t
	case entity.Stomping:
		pose.lift, pose.armNear, pose.armFar, pose.pitch = 0.95*t, 1.1*t, -0.7*t, 0.16*t
	case entity.Calling:
		raised := (2.3 + 0.06*math.Sin(d.Seconds*20)) * t
		pose.armNear, pose.armFar = raised, -raised
	case entity.Downed:
		pose.armNear, pose.armFar, pose.head = 0.5, -0.5, 0.3
	default:
	}
	if b.Exposed && !windsUp(tell) {
		pose.head, pose.pitch, pose.sink, pose.lies = 0.25, 0.08+sway, 0.05, true
	}
	return pose
}

// chestGlow is the light inside a creature of a height, which flares before it strikes.
func (d *DrawList) chestGlow(b Body, look *content.Glow, height float64) {
	strength := 0.25 + 0.08*d.pulse(0.7)
	if windsUp(b.Act) {
		strength += 0.32 * b.easeIn(0.6)
	}
	strength *= 1 - b.Buried
	chest := b.facing(b.At).Translate(0.15, (b.Buried-look.Height)*height)
	d.Unlit.Draw(glow, chest.Scale((0.6+1.6*strength)*min(height/3.5, 1)), paint.Additive(paint.Hex(look.Colour)).Fade(strength))
	d.Light(chest.Origin, look.Light, paint.White.Times(0.7))
}
