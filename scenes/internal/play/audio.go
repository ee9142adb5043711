package play

import (
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/cue"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/terrain"
	"hearthbond/gameplay/view"
	"hearthbond/physics"
	"hearthbond/render"
	"hearthbond/scenes"
)

// soundCue plays a cue. A creature's voice is a part of its definition.
func (s *Scene) soundCue(c cue.Cue) {
	if c.Kind != cue.Voice {
		s.deps.Speaker.Cue(c)
	} else if kind := s.player.View.Content.Creature(c.Prefab); kind != nil {
		s.deps.Speaker.Call(kind.Voice, c.At)
	}
}

// In metres from the waterline.
const (
	surfRange  = 24 // within which the sea is heard
	beachWidth = 3
)

// listener works out the sounds that the host sends no cue for.
type listener struct {
	last     physics.Vec
	walked   float64 // metres since the last footstep
	nextScan float64
	near     scenes.Ambience // only its hum and its fire
	music    themeChoice
}

func (l *listener) ambience(view *view.View, seconds float64) scenes.Ambience {
	const scanEvery = 0.5
	at := view.Motion.Body.At
	if seconds >= l.nextScan {
		l.nextScan, l.near = seconds+scanEvery, nearestSounds(view, at)
	}
	ambience := l.near
	ambience.InWorld, ambience.Listener = true, at
	l.music.update(view, seconds)
	ambience.Music, ambience.Fighting, ambience.Danger = l.music.theme, l.music.fighting, l.music.danger
	ground := view.Terrain.At(at)
	biome, inland := view.Content.Biome(ground.Biome), max(0, float64(ground.Shore)/terrain.ShoreSteps)
	if biome.Dark > 0 {
		ambience.Drips = 1
		return ambience
	}
	ambience.Wind, ambience.Surf = biome.Wind, max(0, 1-inland/surfRange)
	if biome.Weather == content.Rain || biome.Weather == content.Mist {
		ambience.Rain = render.RainIntensity(view.Time)
	}
	return ambience
}

func nearestSounds(view *view.View, at physics.Vec) (near scenes.Ambience) {
	for _, t := range view.Things {
		kind := view.Content.KindOf(t)
		hums := kind.TownDoor || kind.ReturnField || kind.TaggedPortal && t.Lit
		burns := kind.Look != nil && kind.Look.Fire != nil && !kind.Look.Fire.Enclosed
		if hums && (!near.Humming || t.At.DistSq(at) < near.Hum.DistSq(at)) {
			near.Hum, near.Humming = t.At, true
		}
		if burns && (!near.Burning || t.At.DistSq(at) < near.Fire.DistSq(at)) {
			near.Fire, near.Burning = t.At, true
		}
	}
	return near
}

func (l *listener) updateFootsteps(view *view.View, speaker scenes.Speaker) {
	const stride, teleport = 1.5, 5
	motion := view.Motion
	moved := motion.Body.At.Dist(l.last)
	l.last = motion.Body.At
	if moved > teleport || motion.Ability.Mode > entity.Mounted || motion.Body.Act == entity.Crouching {
		return
	}
	if l.walked += moved; l.walked >= stride {
		l.walked = 0
		speaker.Footstep(footstepAt(view, l.last))
	}
}

func footstepAt(view *view.View, at physics.Vec) content.Footstep {
	switch ground := view.Terrain.At(at); {
	case onFloor(view, at):
		return content.OnPlanks
	case ground.Wet():
		return content.InWater
	case ground.Shore < beachWidth*terrain.ShoreSteps:
		return content.OnSand
	default:
		return view.Content.Biome(ground.Biome).Footsteps
	}
}

func onFloor(view *view.View, at physics.Vec) bool {
	for _, collider := range view.Space.Overlap(physics.Circle(at, 0.1), ^physics.Solid, nil) {
		if t := view.Things[entity.ID(collider.Owner)]; t != nil && view.Content.KindOf(t).Floor {
			return true
		}
	}
	return false
}
