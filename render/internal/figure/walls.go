package figure

import (
	"slices"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/physics"
	"hearthbond/render/internal/paint"
)

// Walls is the lines in the picture that light does not cross. The zero Walls has none.
type Walls struct {
	lines []wallLine
	// These are reused from one lamp to the next.
	near    []wallLine
	angles  []float64
	outline []physics.Vec
}

// wallLine runs along the middle of a wall's foot. A lamp to the south lights so much height of the wall.
type wallLine struct {
	from, to physics.Vec
	height   float64
}

// Survey takes in the shut walls among some things, and the rock of an area.
func (w *Walls) Survey(defs *content.Registry, things []*entity.Thing, rock *Rock, area physics.Rect) {
	// Each wall is a little too long, so that no light slips through a joint.
	const height, overlap = 1.6, 0.15
	w.lines = w.lines[:0]
	for _, t := range things {
		if kind := defs.KindOf(t); !t.Open && kind.Layer() == physics.Wall && stopsLight(kind.Look) {
			from, to := ends(defs.Outline(t), -overlap)
			w.lines = append(w.lines, wallLine{from, to, height})
		}
	}
	area = physics.Rect{Min: tileMiddle(area.Min), Max: tileMiddle(area.Max)}.Grow(tileSize / 2)
	eachTile(area, func(middle physics.Vec) {
		w.addRock(rock, middle, physics.V(tileSize, 0), area)
		w.addRock(rock, middle, physics.V(0, tileSize), area)
	})
}

// stopsLight reports whether a wall with a look is a line of its own. Blocks count as rock.
func stopsLight(look *content.ThingLook) bool {
	return look != nil && !look.LetsLight && look.Plan != content.PlanBlock && look.Plan != content.PlanGrate
}

// addRock adds the line through the middles of a run of rock that borders open ground, if
// one starts at a tile. Light so reaches a metre into the rock, and shows its rim.
func (w *Walls) addRock(rock *Rock, start, step physics.Vec, area physics.Rect) {
	borders := func(p physics.Vec) bool {
		next, aside := p.Add(step), step.Perp()
		solid := func(shift physics.Vec) bool { return rock.solid(p.Add(shift)) && rock.solid(next.Add(shift)) }
		return area.Contains(p) && solid(physics.Vec{}) && (!solid(aside) || !solid(aside.Scale(-1)))
	}
	if !borders(start) || borders(start.Sub(step)) {
		return
	}
	end := start
	for borders(end) {
		end = end.Add(step)
	}
	w.lines = append(w.lines, wallLine{start, end, faceHeight - tileSize/2 + rimStone/2})
}

// litFrom returns the outline of what a lamp at a point reaches of an area, in order round that
// point, or nil if no wall is in the way. The outline is good until the next call.
func (w *Walls) litFrom(lamp physics.Vec, area physics.Rect) []physics.Vec {
	const grazing = 1e-4 // radians
	w.near, w.angles, w.outline = w.near[:0], w.angles[:0], w.outline[:0]
	for _, line := range w.lines {
		w.addNear(line, lamp, area)
	}
	if len(w.near) == 0 || !area.Contains(lamp) {
		return nil
	}
	corners := cornersOf(area)
	for _, edge := range [...][2]int{{0, 1}, {1, 3}, {3, 2}, {2, 0}} {
		w.near = append(w.near, wallLine{from: corners[edge[0]], to: corners[edge[1]]})
	}
	// The outline turns only where a line ends, so a ray passes on each side of every end.
	for _, line := range w.near {
		for _, end := range [...]physics.Vec{line.from, line.to} {
			angle := end.Sub(lamp).Angle()
			w.angles = append(w.angles, angle-grazing, angle+grazing)
		}
	}
	slices.Sort(w.angles)
	// last and beforeLast are the lines that the outline's last two points lie on.
	last, beforeLast := -1, -1
	for _, angle := range slices.Compact(w.angles) {
		ray, reach, hit := physics.Heading(angle), area.Max.Dist(area.Min), -1
		for i, line := range w.near {
			along, to := line.to.Sub(line.from), line.from.Sub(lamp)
			if far, share := to.Cross(along)/ray.Cross(along), to.Cross(ray)/ray.Cross(along); far >= 0 && far < reach && share >= 0 && share <= 1 {
				reach, hit = far, i
			}
		}
		if hit >= 0 && hit == last && hit == beforeLast {
			w.outline = w.outline[:len(w.outline)-1]
		}
		w.outline, last, beforeLast = append(w.outline, area.Clamp(lamp.Add(ray.Scale(reach)))), hit, last
	}
	return w.outline
}

// addNear notes as much of a line as stops a lamp's light within an area. To the north
// of the lamp that is the top of the wall, so that its face is lit.
func (w *Walls) addNear(line wallLine, lamp physics.Vec, area physics.Rect) {
	const risesWithin = 0.5 // metres north of the lamp
	top := func(p physics.Vec) physics.Vec {
		return paint.Raise(p, line.height*paint.Smoothstep(0, risesWithin, lamp.Y-p.Y))
	}
	add := func(from, to physics.Vec) {
		if from, to, inside := clipLine(top(from), top(to), area); inside {
			w.near = append(w.near, wallLine{from: from, to: to})
		}
	}
	// One that passes the lamp rises from there, or it could swing to the lamp's other side.
	if share := (lamp.Y - line.from.Y) / (line.to.Y - line.from.Y); share > 0 && share < 1 {
		level := line.from.Lerp(line.to, share)
		add(line.from, level)
		add(level, line.to)
		return
	}
	add(line.from, line.to)
}

// clipLine returns the part of a line that is inside a rectangle, and whether there is any.
func clipLine(from, to physics.Vec, r physics.Rect) (start, end physics.Vec, inside bool) {
	enters, leaves, along := 0.0, 1.0, to.Sub(from)
	for _, axis := range [...]struct{ low, high, along float64 }{
		{r.Min.X - from.X, r.Max.X - from.X, along.X}, {r.Min.Y - from.Y, r.Max.Y - from.Y, along.Y},
	} {
		low, high := axis.low/axis.along, axis.high/axis.along
		enters, leaves = max(enters, min(low, high)), min(leaves, max(low, high))
	}
	return from.Lerp(to, enters), from.Lerp(to, leaves), enters < leaves
}
