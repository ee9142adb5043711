package manager

import (
	"slices"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/cue"
	"hearthbond/physics"
	"hearthbond/scenes"
)

// mix plays for several listeners through one speaker. Each sound is heard once,
// as the player who is nearest to it hears it.
type mix struct {
	speaker   scenes.Speaker
	listeners []physics.Vec // the first is the speaker's own
	now       float64
	recent    []played
}

// played is a cue, or a creature's call, that one seat has heard.
type played struct {
	cue   cue.Cue
	voice *content.Voice
	by    *seat
	when  float64
}

// echoSeconds is how far apart two clients may be told of one happening.
const echoSeconds = 0.3

// setAmbience merges what each player has around them. A fight's music wins, then that of a player in danger, and otherwise the first player's.
func (x *mix) setAmbience(each []scenes.Ambience, now float64) {
	x.now, x.listeners = now, x.listeners[:0]
	x.recent = slices.DeleteFunc(x.recent, func(p played) bool { return now > p.when+echoSeconds })
	for _, a := range each {
		x.listeners = append(x.listeners, a.Listener)
	}
	all := scenes.Ambience{InWorld: each[0].InWorld, Listener: each[0].Listener, Music: each[0].Music}
	nearer := func(at *physics.Vec, heard *bool, other physics.Vec) {
		if other = x.place(other); !*heard || other.DistSq(all.Listener) < at.DistSq(all.Listener) {
			*at, *heard = other, true
		}
	}
	for _, a := range each {
		all.Rain, all.Wind, all.Surf, all.Drips = max(all.Rain, a.Rain), max(all.Wind, a.Wind), max(all.Surf, a.Surf), max(all.Drips, a.Drips)
		if !all.Fighting && (a.Fighting || a.Danger && !all.Danger) {
			all.Music, all.Fighting, all.Danger = a.Music, a.Fighting, a.Danger
		}
		if a.Humming {
			nearer(&all.Hum, &all.Humming, a.Hum)
		}
		if a.Burning {
			nearer(&all.Fire, &all.Burning, a.Fire)
		}
	}
	x.speaker.SetAmbience(all)
}

// place moves a sound to where it lies from the speaker's listener as it does from the nearest.
func (x *mix) place(at physics.Vec) physics.Vec {
	nearest := x.listeners[0]
	for _, listener := range x.listeners {
		if listener.DistSq(at) < nearest.DistSq(at) {
			nearest = listener
		}
	}
	return at.Add(x.listeners[0].Sub(nearest))
}

// isNew notes a sound, and reports whether no other seat has just heard it.
func (x *mix) isNew(sound played) bool {
	if slices.ContainsFunc(x.recent, func(p played) bool { return p.by != sound.by && p.cue == sound.cue && p.voice == sound.voice }) {
		return false
	}
	sound.when = x.now
	x.recent = append(x.recent, sound)
	return true
}

// seatSpeaker is one seat's way into a mix.
type seatSpeaker struct {
	scenes.Speaker
	mix  *mix
	seat *seat
}

func (s seatSpeaker) Cue(c cue.Cue) {
	if s.mix.isNew(played{cue: c, by: s.seat}) {
		c.At = s.mix.place(c.At)
		s.Speaker.Cue(c)
	}
}

func (s seatSpeaker) Call(voice *content.Voice, at physics.Vec) {
	if s.mix.isNew(played{cue: cue.Cue{At: at}, voice: voice, by: s.seat}) {
		s.Speaker.Call(voice, s.mix.place(at))
	}
}
