package world

import (
	"slices"

	"hearthbond/gameplay/creature"
	"hearthbond/gameplay/cue"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/intent"
	"hearthbond/gameplay/text"
	"hearthbond/gameplay/view"
)

// useAnimal helps a player's own tame up, or switches it between follow and stay.
func (w *World) useAnimal(p *player, b *beast) text.Message {
	command, why := creature.CommandFor(w.profileOf(b), p.ID, w.downed(b))
	switch command {
	case creature.GetOff:
		w.dismount(p)
	case creature.HelpUp:
		b.BusyUntil = 0
		w.cueOn(cue.Hearts, b)
	case creature.Stay:
		w.halt(b)
		w.tell(p, view.Feed, text.Say("$msg_stays", b.called()))
	case creature.Follow:
		b.Taming.Following = true
		w.cueOn(cue.Voice, b)
		w.tell(p, view.Feed, text.Say("$msg_follows", b.called()))
	}
	return why
}

// whistle calls a player's nearby tames, or halts them if they all follow already.
func (w *World) whistle(p *player) {
	w.cue(cue.Cue{Kind: cue.Whistle, At: p.Body.At, Who: p.ID})
	hearers := slices.DeleteFunc(slices.Clone(p.tames), func(b *beast) bool {
		return b.driver != nil || b.At.Dist(p.Body.At) > creature.WhistleRange
	})
	following := 0
	for _, b := range hearers {
		if b.Taming.Following {
			following++
		}
	}
	command := creature.Whistle(len(hearers), following)
	for _, b := range hearers {
		w.halt(b)
		b.Taming.Following = command == creature.Follow
	}
	switch command {
	case creature.Follow:
		w.tell(p, view.Feed, text.Say("$msg_whistle_call"))
	case creature.Stay:
		w.tell(p, view.Feed, text.Say("$msg_whistle_halt"))
	default:
		w.tell(p, view.Feed, text.Say("$msg_whistle_nobody"))
	}
}

// apply feeds, brushes or saddles an animal.
func (w *World) apply(p *player, order intent.Apply) text.Message {
	b := w.creatures[order.Target]
	switch {
	case b == nil || !w.reaches(p, b.ID):
		return text.Say("$msg_too_far")
	case p.pack().Count(order.Item) == 0:
		return text.Say("$msg_need_item", text.Name(order.Item))
	}
	if why := creature.MayApply(w.content, w.profileOf(b), p.ID, order.Item, order.Force); !why.Empty() {
		return why
	}
	switch kind := w.content.Item(order.Item); {
	case kind.Brush:
		w.follow(b, w.players[b.Taming.Keeper], b.Taming.Brush(w.circumstances(b), p.skilled(), w.head.Time))
		w.cueOn(cue.Hearts, b)
	case kind.Saddle:
		p.pack().Take(order.Item, 1)
		b.Taming.Saddled = true
		w.cueOn(cue.Creak, b)
	default:
		p.pack().Take(order.Item, 1)
		b.Facing = p.Body.At.Sub(b.At).Angle()
		w.feed(b, p.ID)
	}
	return text.Message{}
}

func (w *World) tend(p *player, order intent.Tend) text.Message {
	b := w.creatures[order.Target]
	if b == nil || !w.reaches(p, b.ID) {
		return text.Say("$msg_too_far")
	}
	if why := creature.MayTend(w.profileOf(b), p.ID, order.Action, w.downed(b)); !why.Empty() {
		return why
	}
	switch order.Action {
	case intent.Ride:
		b.Taming.Mount()
		b.Mind.Settle(b.At)
		w.takeReins(p, b)
	case intent.Unsaddle:
		b.Taming.Saddled = false
		w.give(p, b.saddle())
	case intent.GiveAway:
		return w.giveAway(p, b, w.onlinePlayer(order.To))
	case intent.Slaughter:
		w.kill(b)
	}
	return text.Message{}
}

func (w *World) giveAway(p *player, b *beast, heir *player) text.Message {
	var there entity.Presence
	if heir != nil {
		there = heir.presence()
	}
	if why := creature.MayInherit(p.presence(), there); !why.Empty() {
		return why
	}
	b.Taming.Keeper = heir.ID
	w.halt(b)
	w.tell(p, view.Feed, text.Say("$msg_gave", b.called(), text.Verbatim(heir.Name)))
	w.tell(heir, view.Feed, text.Say("$msg_was_given", b.called(), text.Verbatim(p.Name)))
	return text.Message{}
}
