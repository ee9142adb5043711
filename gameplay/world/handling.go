package world

import (
	"slices"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/core"
	"hearthbond/gameplay/creature"
)

// useAnimal helps a player's own tame up, or switches it between follow and stay.
func (w *World) useAnimal(p *player, b *beast) core.Text {
	command, why := creature.CommandFor(w.profileOf(b), p.ID, w.downed(b))
	switch command {
	case creature.GetOff:
		w.dismount(p)
	case creature.HelpUp:
		b.BusyUntil = 0
		w.cueOn(core.CueHearts, b)
	case creature.Stay:
		w.halt(b)
		w.tell(p, core.Aside, core.Say("$msg_stays", b.called()))
	case creature.Follow:
		b.Keeping.Following = true
		w.cueOn(core.CueVoice, b)
		w.tell(p, core.Aside, core.Say("$msg_follows", b.called()))
	}
	return why
}

// whistle calls a player's nearby tames, or halts them if they all follow already.
func (w *World) whistle(p *player) {
	w.cue(core.Cue{Kind: core.CueWhistle, At: p.Body.At, Who: p.ID})
	hearers := slices.DeleteFunc(slices.Clone(p.tames), func(b *beast) bool {
		return b.driver != nil || b.At.Dist(p.Body.At) > creature.WhistleRange
	})
	following := 0
	for _, b := range hearers {
		if b.Keeping.Following {
			following++
		}
	}
	command := creature.Whistle(len(hearers), following)
	for _, b := range hearers {
		w.halt(b)
		b.Keeping.Following = command == creature.Follow
	}
	switch command {
	case creature.Follow:
		w.tell(p, core.Aside, core.Say("$msg_whistle_call"))
	case creature.Stay:
		w.tell(p, core.Aside, core.Say("$msg_whistle_halt"))
	default:
		w.tell(p, core.Aside, core.Say("$msg_whistle_nobody"))
	}
}

// apply feeds, brushes or saddles an animal.
func (w *World) apply(p *player, order core.Apply) core.Text {
	b := w.creatures[order.Target]
	switch {
	case b == nil || !w.reaches(p, b.ID):
		return core.Say("$msg_too_far")
	case p.pack().Count(order.Item) == 0:
		return core.Say("$msg_need_item", content.Name(order.Item))
	}
	if why := creature.MayApply(w.profileOf(b), p.ID, order.Item, order.Force); !why.Empty() {
		return why
	}
	switch order.Item {
	case content.Brush:
		w.follow(b, w.players[b.Keeping.Keeper], b.Keeping.Brush(w.circumstances(b), p.skilled(), w.head.Time))
		w.cueOn(core.CueHearts, b)
	case content.Saddle:
		p.pack().Take(order.Item, 1)
		b.Keeping.Saddled = true
		w.cueOn(core.CueCreak, b)
	default:
		p.pack().Take(order.Item, 1)
		b.Facing = p.Body.At.Sub(b.At).Angle()
		w.feed(b, p.ID)
	}
	return core.Text{}
}

func (w *World) tend(p *player, order core.Tend) core.Text {
	b := w.creatures[order.Target]
	if b == nil || !w.reaches(p, b.ID) {
		return core.Say("$msg_too_far")
	}
	if why := creature.MayTend(w.profileOf(b), p.ID, order.Deed, w.downed(b)); !why.Empty() {
		return why
	}
	switch order.Deed {
	case core.Ride:
		b.Keeping.Mount()
		b.Mind.Settle(b.At)
		w.takeReins(p, b)
	case core.Unsaddle:
		b.Keeping.Saddled = false
		w.give(p, core.Stack{Item: content.Saddle, Count: 1})
	case core.GiveAway:
		return w.giveAway(p, b, w.onlinePlayer(order.To))
	case core.Slaughter:
		w.kill(b)
	}
	return core.Text{}
}

func (w *World) giveAway(p *player, b *beast, heir *player) core.Text {
	var there core.Presence
	if heir != nil {
		there = heir.presence()
	}
	if why := creature.MayInherit(p.presence(), there); !why.Empty() {
		return why
	}
	b.Keeping.Keeper = heir.ID
	w.halt(b)
	w.tell(p, core.Aside, core.Say("$msg_gave", b.called(), heir.Name))
	w.tell(heir, core.Aside, core.Say("$msg_was_given", b.called(), p.Name))
	return core.Text{}
}
