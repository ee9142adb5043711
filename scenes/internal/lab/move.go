package lab

import (
	"math"
	"slices"

	"hearthbond/gameplay/entity"
	"hearthbond/physics"
)

// selection is what the tool that moves things has hold of. The zero value is bare ground.
type selection struct {
	caster bool
	// id is that of a thing or a body.
	id entity.ID
	// at is where it was taken hold of: from its middle, or on the ground.
	at physics.Vec
	// panned is how far the ground has been dragged, in metres.
	panned float64
}

// move drags whatever was pressed on. The mouse drags bare ground too, and a click on it puts the caster there.
func (e *editor) move(pressed, released, byMouse bool) {
	if pressed {
		e.selection = e.selectionAt(e.cursor)
	}
	to, onGround := e.cursor.Sub(e.selection.at), !e.selection.caster && e.selection.id == 0
	switch {
	case onGround && byMouse && e.pressing:
		e.centre, e.selection.panned = e.centre.Sub(to), e.selection.panned+to.Len()
	case onGround && (e.pressing || released && e.selection.panned < e.reach/50):
		e.moveCaster(e.cursor)
	case !e.pressing || pressed:
	case e.selection.caster:
		e.moveCaster(to)
	default:
		e.moveOther(e.selection.id, to)
	}
}

// selectionAt returns what lies uppermost at a place. Bedrock keeps to its tiles, and counts as ground.
func (e *editor) selectionAt(at physics.Vec) selection {
	if at.Dist(e.Caster.At) < e.Caster.Radius+touchRadius {
		return selection{caster: true, at: at.Sub(e.Caster.At)}
	}
	for _, body := range slices.Backward(e.Bodies) {
		if at.Dist(body.At) < body.Radius+touchRadius {
			return selection{id: body.ID, at: at.Sub(body.At)}
		}
	}
	for _, thing := range slices.Backward(e.Things) {
		if e.Content.Outline(&thing).Distance(at) < touchRadius && thing.Prefab != e.Dungeon().Rock {
			return selection{id: thing.ID, at: at.Sub(thing.At)}
		}
	}
	return selection{at: at}
}

// held returns what is being moved, or else what would be.
func (e *editor) held() selection {
	if e.pressing {
		return e.selection
	}
	return e.selectionAt(e.cursor)
}

func (e *editor) heldShape() physics.Shape {
	g := e.held()
	if thing := e.Thing(g.id); thing != nil {
		return e.Content.Outline(thing)
	}
	if body := e.body(g.id); body != nil {
		return physics.Circle(body.At, body.Radius)
	}
	if g.caster {
		return physics.Circle(e.Caster.At, e.Caster.Radius)
	}
	return physics.Circle(e.cursor, e.Caster.Radius)
}

func (e *editor) body(id entity.ID) *entity.Presence {
	if i := slices.IndexFunc(e.Bodies, func(b entity.Presence) bool { return b.ID == id }); i >= 0 {
		return &e.Bodies[i]
	}
	return nil
}

// moveCaster does nothing where no caster could stand.
func (e *editor) moveCaster(to physics.Vec) {
	if to.Dist(e.Caster.At) > jitter && e.Free(physics.Circle(to, e.Caster.Radius)) {
		e.Caster.At = to
		e.touch()
	}
}

func (e *editor) moveOther(id entity.ID, to physics.Vec) {
	if body := e.body(id); body != nil && to.Dist(body.At) > jitter {
		body.At = to
		e.touch()
	}
	if thing := e.Thing(id); thing != nil {
		moved := *thing
		moved.At = thing.At.Add(snapped(to.Sub(thing.At)))
		e.replace(thing, moved)
	}
}

// turnHeld turns the thing under the cursor, or else the caster.
func (e *editor) turnHeld(steps int) {
	if thing := e.Thing(e.held().id); thing != nil {
		e.replace(thing, e.turned(*thing, steps))
		return
	}
	e.Face((math.Round(e.Facing/turnStep) + float64(steps)) * turnStep)
	e.touch()
}

// replace changes a thing, unless it would then stand on the caster.
func (e *editor) replace(thing *entity.Thing, with entity.Thing) {
	if (with.At != thing.At || with.Yaw != thing.Yaw || with.Size != thing.Size) && !e.onCaster(&with) {
		*thing = with
		e.touch()
	}
}
