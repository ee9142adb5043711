package feed

import (
	"cmp"
	"slices"

	"hearthbond/gameplay/cue"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/text"
	"hearthbond/physics"
)

// captionSeconds is how long a caption shows after its sound was last heard.
const captionSeconds = 3

// warnings are the sounds that call for something to be done.
var warnings = map[cue.Kind]text.Key{
	cue.Warning: "$caption_warning", cue.Horn: "$caption_horn", cue.Summon: "$caption_summon", cue.Phase: "$caption_summon",
	cue.Fall: "$caption_fall", cue.Bite: "$caption_bite", cue.DoorClose: "$caption_door_close",
}

// otherSounds tell something that the picture may not.
var otherSounds = map[cue.Kind]text.Key{
	cue.Deny: "$caption_deny", cue.DoorOpen: "$caption_door_open", cue.Travel: "$caption_travel", cue.Bond: "$caption_bond",
	cue.Creak: "$caption_creak", cue.Unlock: "$caption_unlock", cue.Bell: "$caption_bell",
	cue.Tamed: "$caption_tamed", cue.Whistle: "$caption_whistle", cue.Voice: "$caption_voice",
	cue.Chop: "$caption_chop", cue.Mine: "$caption_mine", cue.Fell: "$caption_fell",
	cue.Hit: "$caption_hit", cue.Block: "$caption_block", cue.Parry: "$caption_parry", cue.Break: "$caption_break", cue.Death: "$caption_death",
	cue.Arrow: "$caption_arrow", cue.Vine: "$caption_vine", cue.Shard: "$caption_shard", cue.Spit: "$caption_spit", cue.Ember: "$caption_ember",
	cue.Stomp: "$caption_stomp", cue.Roots: "$caption_roots", cue.Spikes: "$caption_spikes",
	cue.Frost: "$caption_frost", cue.Venom: "$caption_venom", cue.Flame: "$caption_flame",
}

// Caption is a sound in words.
type Caption struct {
	// At is where it was last heard, if it is Placed.
	At              physics.Vec
	Placed, Warning bool

	key   text.Key
	maker entity.Prefab
	heard float64
}

// Text says what was heard.
func (c Caption) Text() text.Message { return text.Say(c.key, text.Name(c.maker)) }

// Opacity fades a caption out over the last half second of its life.
func (c Caption) Opacity(now float64) float64 {
	return Message{at: c.heard}.Opacity(now, captionSeconds)
}

// Captions are the sounds heard lately. One that goes on keeps its place, so that the lines stay still to be read.
type Captions []Caption

func (l *Captions) addCue(c cue.Cue, now float64) {
	key := cmp.Or(warnings[c.Kind], otherSounds[c.Kind])
	if key == "" {
		return
	}
	caption := Caption{At: c.At, Placed: true, Warning: warnings[c.Kind] != "", key: key, heard: now}
	if c.Kind == cue.Voice || c.Kind == cue.Summon || c.Kind == cue.Phase {
		caption.maker = c.Prefab
	}
	l.add(caption)
}

// AddDanger captions the music's turn to danger.
func (l *Captions) AddDanger(now float64) {
	l.add(Caption{Warning: true, key: "$caption_danger", heard: now})
}

func (l *Captions) add(c Caption) {
	*l = slices.DeleteFunc(*l, func(old Caption) bool { return c.heard-old.heard >= captionSeconds })
	if i := slices.IndexFunc(*l, func(old Caption) bool { return old.key == c.key && old.maker == c.maker }); i >= 0 {
		(*l)[i] = c
	} else {
		*l = append(*l, c)
	}
}

// Shown returns up to limit captions, the warnings first. Other sounds give way to those, and to newer ones.
func (l Captions) Shown(now float64, limit int) []Caption {
	var first, rest []Caption
	for _, c := range l {
		switch {
		case now-c.heard >= captionSeconds:
		case c.Warning:
			first = append(first, c)
		default:
			rest = append(rest, c)
		}
	}
	first = first[max(len(first)-limit, 0):]
	return append(first, rest[max(len(first)+len(rest)-limit, 0):]...)
}
