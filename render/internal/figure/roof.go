package figure

import (
	"math"

	"hearthbond/physics"
	"hearthbond/render/internal/paint"
)

const (
	// eaveHeight is that of a roof's edge, which reaches overhang past its tiles.
	eaveHeight, overhang = 1.55, 0.35
	// roofPitch is its rise in a metre, and maxRoofRun the distance from the edge at which it turns flat.
	roofPitch, maxRoofRun = 0.42, 8
)

var outlineColour = paint.Hex(0x2b1d18)

// slopes is the shape of a roof round one tile. It rises from every edge alike, which gives
// any plan of tiles its hips, valleys and ridges. Points are whole metres from the tile's
// middle, along its own axes.
type slopes struct {
	ground paint.Transform
	// runs are the distances to the roof's edge of the points up to 2 m each way.
	runs [5][5]float64
}

func (d *DrawList) slopesOf(p Prop) slopes {
	// Tiles that differ by quarter turns share their axes, so that their pictures line up.
	s := slopes{ground: paint.OnGround(p.At, math.Remainder(p.Yaw+depthBias, math.Pi/2)-depthBias)}
	for i := range 25 {
		s.runs[i/5][i%5] = maxRoofRun
	}
	// No gap more than one ring past the nearest can be nearer to any of the points.
	for ring, last := 1, maxRoofRun/tileSize+1; ring <= last; ring++ {
		for y := -ring; y <= ring; y++ {
			for x := -ring; x <= ring; x++ {
				gap := physics.V(float64(x), float64(y)).Scale(tileSize)
				if max(x, -x, y, -y) == ring && tileAt(d.Roofs.tiles, s.ground.Apply(gap.X, gap.Y)) < 0 {
					s.lowerToward(gap)
					last = min(last, ring+1)
				}
			}
		}
	}
	return s
}

// lowerToward takes in that the tile with a middle has no roof.
func (s *slopes) lowerToward(gap physics.Vec) {
	for i := range 25 {
		run := max(math.Abs(float64(i%5-2)-gap.X), math.Abs(float64(i/5-2)-gap.Y)) - tileSize/2
		s.runs[i/5][i%5] = min(s.runs[i/5][i%5], run)
	}
}

// run is negative outside the roof.
func (s *slopes) run(p physics.Vec) float64 { return s.runs[int(p.Y)+2][int(p.X)+2] }

// place returns where a point of the tile is drawn.
func (s *slopes) place(p physics.Vec) physics.Vec {
	run := s.run(p)
	if run == 0 {
		var in physics.Vec
		for _, side := range sides {
			in = in.Add(side.Scale(s.run(p.Add(side))))
			diagonal := side.Add(side.Perp())
			in = in.Add(diagonal.Scale(s.run(p.Add(diagonal))))
		}
		p = p.Sub(physics.V(min(max(in.X, -1), 1), min(max(in.Y, -1), 1)).Scale(overhang))
	}
	return paint.Raise(s.ground.Apply(p.X, p.Y), eaveHeight+roofPitch*run)
}

// roof draws one tile of a roof, over every figure.
func (d *DrawList) roof(p Prop) {
	const singledOut = 0.7
	opacity := 1.0
	if i := tileAt(d.Roofs.tiles, p.At); i >= 0 {
		opacity = d.Roofs.tiles[i].opacity
	}
	if p.Singled {
		opacity = max(opacity, singledOut)
	}
	s := d.slopesOf(p)
	d.tileShadow(paint.OnGround(p.At.Add(physics.V(0.35, 0.3)), p.Yaw), 0.35+0.75*opacity)
	if opacity == 0 {
		return
	}
	p.Material = p.Material.Fade(opacity)
	for _, side := range sides {
		// Each square metre is folded along the diagonal whose ends differ, into two flat triangles.
		a, b, c, e := physics.Vec{}, side, side.Add(side.Perp()), side.Perp()
		if s.run(a) == s.run(c) {
			a, b, c, e = b, c, e, a
		}
		if d.roofTriangle(p, &s, b, a, c) != d.roofTriangle(p, &s, e, a, c) {
			d.roofPole(p, s.place(a), s.place(c))
		}
	}
}

// roofTriangle draws the triangle with a right angle at a corner, and returns the way that it falls.
func (d *DrawList) roofTriangle(p Prop, s *slopes, corner, level, steep physics.Vec) (down physics.Vec) {
	if s.run(level) != s.run(corner) {
		level, steep = steep, level
	}
	down = steep.Sub(corner).Scale(s.run(corner) - s.run(steep))
	if down == (physics.Vec{}) { // it is flat
		if down = physics.V(0, 1); level.Y != corner.Y {
			level, steep = steep, level
		}
	}
	texel := func(at physics.Vec) physics.Vec { return physics.V(at.Cross(down), at.Dot(down)) }
	cover := d.sprite(p).Crop(texel(corner), physics.V(texel(level).X, texel(steep).Y))
	facing := s.ground.Apply(down.X, down.Y).Sub(s.ground.Origin)
	light := 0.93 - 0.2*facing.X + 0.09*facing.Y
	from, to, tip := s.place(corner), s.place(level), s.place(steep)
	d.Standing.SetDepth(roofDepth)
	d.Standing.DrawQuad(&cover, [4]physics.Vec{from, to, tip, tip}, p.Material.Multiply(paint.White.Times(light)).Translucent())
	d.shutOutLight([4]physics.Vec{from, to, tip, tip}, p.Material)

	switch run := s.run(corner); {
	case run == 0 && s.run(steep) > 0:
		d.eave(p, &cover, from, to, facing)
	case run > s.run(steep) && min(s.run(corner.Sub(down)), s.run(level.Sub(down))) < run && facing.X+2*facing.Y > 0:
		d.roofPole(p, from, to) // of the two slopes that meet at a ridge, the nearer draws it
	}
	return down
}

// shutOutLight keeps most of the lamplight off a part of the picture, as far as its material is opaque.
func (d *DrawList) shutOutLight(corners [4]physics.Vec, material paint.Material) {
	if d.Darkness > 0 {
		d.Lights.SetDepth(1)
		d.Lights.DrawQuad(&solid, corners, paint.Multiplied(d.Daylight).Fade(0.8*d.Darkness*material.Opacity()))
		d.Lights.SetDepth(0)
	}
}

// eave outlines the edge of a roof, and shows its thickness where it faces the camera.
func (d *DrawList) eave(p Prop, cover *paint.Sprite, from, to, facing physics.Vec) {
	const thickness = 0.2
	if facing.Y > depthBias {
		low, high := paint.Raise(from, -thickness), paint.Raise(to, -thickness)
		d.Standing.SetDepth(roofDepth)
		d.Standing.DrawQuad(cover, [4]physics.Vec{from, to, low, high}, p.Material.Multiply(paint.White.Times(0.55)).Translucent())
		from, to = low, high
	}
	d.Standing.SetDepth(roofTrimDepth)
	d.line(from, to, 0.06, p.Material.WithTint(paint.Tint{}).Multiply(outlineColour))
}

// roofPole lays a timber along a fold.
func (d *DrawList) roofPole(p Prop, from, to physics.Vec) {
	for layer, coat := range [...]struct {
		width  float64
		colour paint.Colour
	}{{0.2, outlineColour}, {0.11, paint.Hex(0x7d5a38)}} {
		d.Standing.SetDepth(roofTrimDepth + float64(layer))
		d.line(from, to, coat.width, p.Material.WithTint(paint.Tint{}).Multiply(coat.colour))
	}
}

// line draws a white line with smooth sides, at the current depth.
func (d *DrawList) line(from, to physics.Vec, width float64, material paint.Material) {
	across, section := to.Sub(from).Unit().Perp().Scale(0.6*width), shadow.Column(0.5, 0, 1)
	d.Standing.DrawQuad(&section, [4]physics.Vec{from.Sub(across), to.Sub(across), from.Add(across), to.Add(across)}, material.Translucent())
}
