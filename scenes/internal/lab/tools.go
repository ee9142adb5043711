package lab

import (
	"math"
	"slices"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/placementcase"
	"hearthbond/gameplay/text"
	"hearthbond/physics"
)

const (
	// turnStep is what one press turns by, in radians.
	turnStep = math.Pi / 12
	// touchRadius is how near the cursor must be to a thing to erase or move it, in metres.
	touchRadius = 0.25
	// jitter is the most by which a cursor that is still may seem to move, in metres.
	jitter = 1e-6
)

// tool is one way to edit the case at the cursor.
type tool struct {
	label text.Key
	// drags is set on a tool that goes on working while the button is held.
	drags bool
	use   func(*editor)
	// shape is the ground that the tool would work on.
	shape func(*editor) physics.Shape
}

const (
	moveTool  = 0
	toolCount = 12
)

var tools = [toolCount]tool{
	moveTool: {label: "$place_tool_move", shape: (*editor).heldShape},
	placeTool("$place_tool_rock", func(s *placementcase.Case) entity.Prefab { return s.Props().Rock }),
	placeTool("$place_tool_tree", func(s *placementcase.Case) entity.Prefab { return s.Props().Trees[0] }),
	placeTool("$place_tool_wall", func(s *placementcase.Case) entity.Prefab { return s.Props().Wall }),
	{"$place_tool_water", true, func(e *editor) { e.setWater(true) }, (*editor).cell},
	{"$place_tool_boar", false, (*editor).putAnimal, func(e *editor) physics.Shape { return physics.Circle(e.cursor, e.Content.Radius(e.Props().Animals[0])) }},
	placeTool("$place_tool_portal", func(s *placementcase.Case) entity.Prefab { return s.Props().Portal }),
	placeTool("$place_tool_bed", func(s *placementcase.Case) entity.Prefab { return s.Props().Bed }),
	{"$place_tool_bedrock", true, (*editor).putBedrock, (*editor).tile},
	placeTool("$place_tool_gate", func(s *placementcase.Case) entity.Prefab { return s.Dungeon().Gate }),
	placeTool("$place_tool_stairs", func(s *placementcase.Case) entity.Prefab { return s.Props().Stairs }),
	{"$place_tool_erase", true, (*editor).erase, func(e *editor) physics.Shape { return physics.Circle(e.cursor, touchRadius) }},
}

func placeTool(label text.Key, prop func(*placementcase.Case) entity.Prefab) tool {
	shape := func(e *editor) physics.Shape {
		thing := e.ghost(prop(e.Case))
		return e.Content.Outline(&thing)
	}
	return tool{label, false, func(e *editor) { e.put(e.ghost(prop(e.Case))) }, shape}
}

// ghost returns the thing that would be put down.
func (e *editor) ghost(prefab entity.Prefab) entity.Thing {
	return e.turned(entity.Thing{Prefab: prefab, At: snapped(e.cursor)}, e.turns[e.tool])
}

// snapped keeps pieces to a quarter-metre grid, so that walls can be joined.
func snapped(at physics.Vec) physics.Vec {
	const grid = 0.25
	return physics.V(math.Round(at.X/grid), math.Round(at.Y/grid)).Scale(grid)
}

// turned returns a thing turned by some steps. A rock goes round its sizes instead.
func (e *editor) turned(thing entity.Thing, steps int) entity.Thing {
	const smallest, sizes, step = 2, 12, 0.2 // from 0.4 m to 2.6 m
	if thing.Prefab == e.Props().Rock {
		size := int(math.Round(thing.Scale()/step)) - smallest + steps
		thing.Size = step * float64(smallest+(size%sizes+sizes)%sizes)
	} else {
		thing.Yaw += float64(steps) * turnStep
	}
	return thing
}

func (e *editor) turn(steps int) {
	switch {
	case steps == 0:
	case e.tool == moveTool:
		e.turnHeld(steps)
	default:
		e.turns[e.tool] += steps
	}
}

func (e *editor) onCaster(thing *entity.Thing) bool {
	return e.Content.Outline(thing).Distance(e.Caster.At) < e.Caster.Radius
}

// put adds a thing, unless it would stand on the caster. A bed replaces the home.
func (e *editor) put(thing entity.Thing) {
	if e.onCaster(&thing) {
		e.refused = true
		return
	}
	id := e.Put(thing)
	if e.Content.KindOf(&thing).Bed {
		if home := e.Thing(e.Home); home != nil && e.Content.KindOf(home).Bed {
			e.Remove(e.Home)
		}
		e.Home = id
	}
	e.touch()
}

func (e *editor) putAnimal() {
	e.PutBody(e.Props().Animals[0], e.cursor)
	e.touch()
}

// putBedrock fills the tile under the cursor, unless it is filled.
func (e *editor) putBedrock() {
	block := entity.Thing{Prefab: e.Dungeon().Rock, At: e.tile().Center}
	if !slices.ContainsFunc(e.Things, func(t entity.Thing) bool { return t.Prefab == block.Prefab && t.At == block.At }) {
		e.put(block)
	}
}

func (e *editor) tile() physics.Shape {
	return physics.Box(placementcase.TileMiddle(e.cursor), physics.V(content.TileSize/2, content.TileSize/2), 0)
}

func (e *editor) cell() physics.Shape {
	return physics.Box(physics.V(math.Floor(e.cursor.X)+0.5, math.Floor(e.cursor.Y)+0.5), physics.V(0.5, 0.5), 0)
}

func (e *editor) setWater(wet bool) {
	if e.Terrain.At(e.cursor).Wet() != wet {
		e.Flood(e.cell().Bounds(), func(physics.Vec) bool { return wet })
		e.touch()
	}
}

// erase removes the bodies and things under the cursor, or else the water there.
func (e *editor) erase() {
	before := len(e.Things) + len(e.Bodies)
	e.Things = slices.DeleteFunc(e.Things, func(t entity.Thing) bool { return e.Content.Outline(&t).Distance(e.cursor) < touchRadius })
	e.Bodies = slices.DeleteFunc(e.Bodies, func(body entity.Presence) bool { return body.At.Dist(e.cursor) < body.Radius+touchRadius })
	if e.Thing(e.Home) == nil {
		e.Home = 0
	}
	if len(e.Things)+len(e.Bodies) < before {
		e.touch()
		return
	}
	e.setWater(false)
}
