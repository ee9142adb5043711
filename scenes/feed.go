package scenes

import (
	"slices"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/core"
)

// feed keeps what the player has been told, each channel on a board of its own.
type feed struct {
	asides, refusals, heralds, talk, replies, captions board

	denied, hurt moment
}

// moment is when something last happened, if it ever has.
type moment struct {
	at       float64
	happened bool
}

// glow returns a strength that falls from 1 at the moment to 0 after a while.
func (m moment) glow(now, lasts float64) float64 {
	if !m.happened {
		return 0
	}
	return max(1-(now-m.at)/lasts, 0)
}

// board is a bounded list of messages, the newest last.
type board []message

type message struct {
	text string
	at   float64
}

func (b *board) post(text string, now float64) {
	const most = 300
	if len(*b) >= most {
		*b = slices.Delete(*b, 0, 1)
	}
	*b = append(*b, message{text, now})
}

// fresh returns the newest messages that are less than lasts seconds old, and
// of those that say the same only the last.
func (b board) fresh(now, lasts float64, most int) board {
	var found board
	for _, m := range slices.Backward(b) {
		if now-m.at >= lasts || len(found) == most {
			break
		}
		if !slices.ContainsFunc(found, func(newer message) bool { return newer.text == m.text }) {
			found = append(found, m)
		}
	}
	slices.Reverse(found)
	return found
}

// strength fades a message out over the last half second of its life.
func (m message) strength(now, lasts float64) float64 { return min((m.at+lasts-now)*2, 1) }

func (f *feed) tell(notice core.Notice, now float64) {
	to := &f.asides
	switch notice.Channel {
	case core.Refusal:
		to = &f.refusals
	case core.Herald:
		to = &f.heralds
	case core.Talk:
		to = &f.talk
	case core.Reply:
		to = &f.replies
	}
	to.post(content.Words(notice.Text), now)
}

// captions are for the sounds that tell something the picture may not.
var captions = map[core.CueKind]core.Key{
	core.CueDeny: "$caption_deny", core.CueDoorOpen: "$caption_door_open", core.CueDoorClose: "$caption_door_close",
	core.CueTravel: "$caption_travel", core.CueBond: "$caption_bond", core.CueCreak: "$caption_creak",
	core.CueTamed: "$caption_tamed", core.CueWhistle: "$caption_whistle", core.CueVoice: "$caption_voice",
	core.CueHit: "$caption_hit", core.CueBlock: "$caption_block", core.CueChop: "$caption_chop",
	core.CueMine: "$caption_mine", core.CueFell: "$caption_fell", core.CueDeath: "$caption_death",
	core.CueArrow: "$caption_arrow", core.CueVine: "$caption_vine", core.CueWarning: "$caption_warning",
	core.CueStomp: "$caption_stomp", core.CueRoots: "$caption_roots", core.CueSummon: "$caption_summon",
}

func (f *feed) hear(cue core.Cue, view *core.View, now float64) {
	switch {
	case cue.Kind == core.CueDeny:
		f.denied = moment{now, true}
	case cue.Kind == core.CueHit && cue.Who == view.Self.ID:
		f.hurt = moment{now, true}
	}
	key, ok := captions[cue.Kind]
	if !ok {
		return
	}
	const offCentre = 5
	caption := say(key, content.Name(cue.Prefab))
	if east := cue.At.X - view.Motion.Body.At.X; east < -offCentre {
		caption = "‹ " + caption
	} else if east > offCentre {
		caption += " ›"
	}
	f.captions.post(caption, now)
}
