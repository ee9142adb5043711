package scenes

import (
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/core"
	"hearthbond/physics"
	"hearthbond/render"
)

// ears works out the sounds that the host sends no cue for.
type ears struct {
	last     physics.Vec
	walked   float64 // metres since the last footstep
	nextScan float64
	near     Surroundings // only its hum and its fire
}

func (p *play) surroundings(seconds float64) Surroundings {
	const scanEvery = 0.5
	at := p.view.Motion.Body.At
	if seconds >= p.ears.nextScan {
		p.ears.nextScan, p.ears.near = seconds+scanEvery, nearestSounds(p.view, at)
	}
	around := p.ears.near
	around.InWorld, around.Ear, around.Ground, around.Night = true, at, p.view.Terrain.At(at), p.view.Time.Night()
	if around.Ground.Biome != core.Mountains {
		around.Rain = render.Rainfall(p.view.Time)
	}
	return around
}

func nearestSounds(view *core.View, at physics.Vec) (near Surroundings) {
	for _, t := range view.Things {
		hums := t.Prefab == content.TownDoor || t.Prefab == content.Field || t.Prefab == content.WoodPortal && t.Lit
		if hums && (!near.Humming || t.At.DistSq(at) < near.Hum.DistSq(at)) {
			near.Hum, near.Humming = t.At, true
		}
		if t.Prefab == content.FirePit && (!near.Burning || t.At.DistSq(at) < near.Fire.DistSq(at)) {
			near.Fire, near.Burning = t.At, true
		}
	}
	return near
}

func (e *ears) followSteps(view *core.View, speaker Speaker) {
	const stride, leap = 1.5, 5
	motion := view.Motion
	moved := motion.Body.At.Dist(e.last)
	e.last = motion.Body.At
	if moved > leap || motion.Ability.Carriage > core.Mounted || motion.Body.Act == core.Crouching {
		return
	}
	if e.walked += moved; e.walked >= stride {
		e.walked = 0
		speaker.Footstep(view.Terrain.At(e.last), onFloor(view, e.last))
	}
}

func onFloor(view *core.View, at physics.Vec) bool {
	for _, collider := range view.Space.Overlap(physics.Circle(at, 0.1), ^physics.Solid, nil) {
		if t := view.Things[core.ID(collider.Owner)]; t != nil && roleOf(t.Prefab) == content.RoleFloor {
			return true
		}
	}
	return false
}
