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
	// playing is the theme that goes on until playsUntil, unless a fight begins.
	playing    *content.Music
	playsUntil float64
	fighting   bool
}

func (l *listener) ambience(view *view.View, seconds float64) scenes.Ambience {
	const scanEvery = 0.5
	at := view.Motion.Body.At
	if seconds >= l.nextScan {
		l.nextScan, l.near = seconds+scanEvery, nearestSounds(view, at)
	}
	ambience := l.near
	ambience.InWorld, ambience.Listener, ambience.Music = true, at, l.music(view, seconds)
	ambience.Fighting = l.fighting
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

// music returns the theme to play. That of a fight begins at once. Any other waits a
// little, so that a walk along a border does not keep changing it.
func (l *listener) music(view *view.View, seconds float64) *content.Music {
	const patience = 4 // seconds
	wanted, fighting := fightMusic(view)
	if l.fighting = fighting; !fighting {
		wanted = landMusic(view)
	}
	if wanted == l.playing || fighting || seconds >= l.playsUntil {
		l.playing, l.playsUntil = wanted, seconds+patience
	}
	return l.playing
}

// fightMusic returns the theme of the nearest fight with a champion, or else of a raid, if either is near.
func fightMusic(view *view.View) (music *content.Music, fighting bool) {
	const championRange, raidRange = 36, 64 // metres
	at, nearest := view.Motion.Body.At, float64(championRange)
	for i := range view.Actors {
		foe := &view.Actors[i]
		kind := view.Content.Creature(foe.Prefab)
		// A keeper waits in its lair until it is hurt, but a boss is there only to fight.
		if kind != nil && (kind.Boss != nil || kind.Champion != nil && foe.Health < 1) && foe.At.Dist(at) < nearest {
			music, fighting, nearest = view.Content.FightMusic(kind), true, foe.At.Dist(at)
		}
	}
	if raid := view.Globals.Raid; !fighting && raid.Kind != "" && raid.Home.Dist(at) < raidRange {
		return view.Content.RaidMusic(), true
	}
	return music, fighting
}

// landMusic returns the theme of the ground underfoot. Under the sky, the night has none.
func landMusic(view *view.View) *content.Music {
	biome := view.Content.Biome(view.Terrain.At(view.Motion.Body.At).Biome)
	if biome.Dark == 0 && view.Time.Night() {
		return nil
	}
	return view.Content.BiomeMusic(biome)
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
