package lab

import (
	"math"
	"slices"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/core"
	"hearthbond/physics"
)

const (
	// turnNotch is what one notch of the wheel turns by, in radians.
	turnNotch = math.Pi / 12
	// grip is how near the cursor must be to a thing to erase it, in metres.
	grip = 0.25
)

// tool is one way to edit the sketch at the cursor.
type tool struct {
	label core.Key
	// drags is set on a tool that goes on working while the button is held.
	drags bool
	use   func(*bench)
	// shape is the ground that the tool would work on.
	shape func(*bench) physics.Shape
}

const (
	casterTool = 0
	toolCount  = 9
)

var tools = [toolCount]tool{
	casterTool: {"$place_tool_caster", true, (*bench).moveCaster, func(b *bench) physics.Shape { return physics.Circle(b.cursor, b.Caster.Radius) }},
	putting("$place_tool_rock", "Rock"),
	putting("$place_tool_tree", "Pine"),
	putting("$place_tool_wall", "woodwall"),
	{"$place_tool_water", true, func(b *bench) { b.setWater(true) }, (*bench).cell},
	{"$place_tool_boar", false, (*bench).putBoar, func(b *bench) physics.Shape { return physics.Circle(b.cursor, content.Radius("Boar")) }},
	putting("$place_tool_portal", content.WoodPortal),
	putting("$place_tool_bed", content.Bed),
	{"$place_tool_erase", true, (*bench).erase, func(b *bench) physics.Shape { return physics.Circle(b.cursor, grip) }},
}

func putting(label core.Key, prefab core.Prefab) tool {
	shape := func(b *bench) physics.Shape {
		thing := b.ghost(prefab)
		return content.Outline(&thing)
	}
	return tool{label, false, func(b *bench) { b.put(b.ghost(prefab)) }, shape}
}

// ghost returns the thing that would be put down. Turning a rock changes its
// size, and pieces keep to a quarter-metre grid so that walls can be joined.
func (b *bench) ghost(prefab core.Prefab) core.Thing {
	const grid = 0.25
	turns := float64(b.turns[b.tool])
	at := physics.V(math.Round(b.cursor.X/grid), math.Round(b.cursor.Y/grid)).Scale(grid)
	if prefab == "Rock" {
		const sizes, step = 12, 0.2 // from 0.4 m, starting at 1 m
		return core.Thing{Prefab: prefab, At: at, Size: step * (2 + math.Mod(math.Mod(turns+3, sizes)+sizes, sizes))}
	}
	return core.Thing{Prefab: prefab, At: at, Yaw: turns * turnNotch}
}

func (b *bench) turn(notches int) {
	if b.tool != casterTool {
		b.turns[b.tool] += notches
		return
	}
	b.Face((math.Round(b.Facing/turnNotch) + float64(notches)) * turnNotch)
	b.changed = true
}

// moveCaster does nothing where no caster could stand.
func (b *bench) moveCaster() {
	if b.cursor != b.Caster.At && b.Free(physics.Circle(b.cursor, b.Caster.Radius)) {
		b.Caster.At, b.changed = b.cursor, true
	}
}

// put adds a thing, unless it would stand on the caster. A bed replaces the home.
func (b *bench) put(thing core.Thing) {
	if content.Outline(&thing).Distance(b.Caster.At) < b.Caster.Radius {
		return
	}
	id := b.Put(thing)
	if thing.Prefab == content.Bed {
		if home := b.Thing(b.Home); home != nil && home.Prefab == content.Bed {
			b.Remove(b.Home)
		}
		b.Home = id
	}
	b.changed = true
}

func (b *bench) putBoar() {
	b.PutBody("Boar", b.cursor)
	b.changed = true
}

func (b *bench) cell() physics.Shape {
	return physics.Box(physics.V(math.Floor(b.cursor.X)+0.5, math.Floor(b.cursor.Y)+0.5), physics.V(0.5, 0.5), 0)
}

func (b *bench) setWater(wet bool) {
	if b.Terrain.At(b.cursor).Wet() != wet {
		b.Flood(b.cell().Bounds(), func(physics.Vec) bool { return wet })
		b.changed = true
	}
}

// erase removes the bodies and things under the cursor, or else the water there.
func (b *bench) erase() {
	before := len(b.Things) + len(b.Bodies)
	b.Things = slices.DeleteFunc(b.Things, func(t core.Thing) bool { return content.Outline(&t).Distance(b.cursor) < grip })
	b.Bodies = slices.DeleteFunc(b.Bodies, func(body core.Presence) bool { return body.At.Dist(b.cursor) < body.Radius+grip })
	if b.Thing(b.Home) == nil {
		b.Home = 0
	}
	if len(b.Things)+len(b.Bodies) < before {
		b.changed = true
		return
	}
	b.setWater(false)
}
