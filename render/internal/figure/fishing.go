package figure

import (
	"math"

	"hearthbond/physics"
	"hearthbond/render/internal/paint"
)

var fishingFloat = paint.MustFind("fx/sign/float")

func (b Body) fishing() bool { return b.Float != physics.Vec{} }

// floatDip returns how far a float is below where it rests, in metres.
func (d *DrawList) floatDip(b Body) float64 {
	return 0.03*math.Sin(d.Seconds*2.6) + b.Tug*(0.16+0.06*math.Sin(d.Seconds*24))
}

// fishingLine runs from the tip of a rod to the float. It sags until a fish pulls it taut.
func (d *DrawList) fishingLine(b Body, tip physics.Vec) {
	const segments, width, floatHeight = 12, 0.04, 0.3
	end := paint.Raise(b.Float, floatHeight-d.floatDip(b))
	sag, from := 0.35*(1-b.Tug)*math.Abs(end.X-tip.X), tip
	for i := range segments {
		t := float64(i+1) / segments
		to := paint.Raise(tip.Lerp(end, t), -sag*t*(1-t))
		Stroke(&d.Standing, from, to, width, paint.Multiplied(paint.Hex(0xf1e7cc)).Fade(0.8))
		from = to
	}
}

func (d *DrawList) float(b Body) {
	dip := d.floatDip(b)
	shown := fishingFloat.Above(-dip)
	d.waterRings(paint.Upright(b.Float).ScaleXY(0.3, 0.13).Scale(1+b.Tug), 0.6)
	d.Light(b.Float, 1.2, paint.White.Times(0.5))
	d.Standing.SetDepth(b.Float.Y)
	d.Standing.Draw(&shown, paint.Upright(paint.Raise(b.Float, -dip)), paint.Plain.Translucent())
}
