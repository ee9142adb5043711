package husbandry

import (
	"strings"

	"hearthbond/gameplay/creature"
	"hearthbond/gameplay/cue"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/intent"
	"hearthbond/gameplay/text"
	"hearthbond/gameplay/view"
	"hearthbond/gameplay/world/internal/bodies"
	"hearthbond/gameplay/world/internal/death"
	"hearthbond/gameplay/world/internal/items"
	"hearthbond/gameplay/world/internal/riding"
	"hearthbond/gameplay/world/internal/store"
)

// Command helps a player's own tame up, or switches it between follow and stay.
func Command(s *store.Store, p *store.Player, c *store.Creature) text.Message {
	command, why := creature.CommandFor(s.Profile(c.Ref()), p.ID, c.DownedAt(s.Tick))
	switch command {
	case creature.GetOff:
		bodies.Dismount(s, p)
	case creature.HelpUp:
		c.BusyUntil = 0
		s.CueOn(cue.Hearts, c)
	case creature.Stay:
		bodies.Halt(c)
		s.Tell(p.ID, view.Feed, text.Say("$msg_stays", c.Called()))
	case creature.Follow:
		c.Taming.Following = true
		s.CueOn(cue.Voice, c)
		s.Tell(p.ID, view.Feed, text.Say("$msg_follows", c.Called()))
	}
	return why
}

// Whistle calls a player's nearby tames, or halts them if they all follow already.
func Whistle(s *store.Store, p *store.Player) {
	s.Cue(cue.Cue{Kind: cue.Whistle, At: p.Body.At, Who: p.ID})
	var hearers []*store.Creature
	following := 0
	for _, ref := range p.Tames {
		if tame := s.Edit(ref); tame.Driver == nil && tame.At.Dist(p.Body.At) <= creature.WhistleRange {
			hearers = append(hearers, tame)
			if tame.Taming.Following {
				following++
			}
		}
	}
	command := creature.Whistle(len(hearers), following)
	for _, tame := range hearers {
		bodies.Halt(tame)
		tame.Taming.Following = command == creature.Follow
	}
	switch command {
	case creature.Follow:
		s.Tell(p.ID, view.Feed, text.Say("$msg_whistle_call"))
	case creature.Stay:
		s.Tell(p.ID, view.Feed, text.Say("$msg_whistle_halt"))
	default:
		s.Tell(p.ID, view.Feed, text.Say("$msg_whistle_nobody"))
	}
}

// Apply feeds, brushes or saddles an animal.
func Apply(s *store.Store, p *store.Player, asked intent.Apply) text.Message {
	c := s.EditCreature(asked.Target)
	switch {
	case c == nil || !s.Reaches(p, c.ID):
		return text.Say("$msg_too_far")
	case p.Slots().Count(asked.Item) == 0:
		return text.Say("$msg_need_item", text.Name(asked.Item))
	}
	if why := creature.MayApply(s.Content, s.Profile(c.Ref()), p.ID, asked.Item, asked.Force); !why.Empty() {
		return why
	}
	switch kind := s.Content.Item(asked.Item); {
	case kind.Brush:
		changeTaming(s, c, func() creature.Outcome { return c.Taming.Brush(circumstances(s, c), p.Skilled(), s.Time) })
		s.CueOn(cue.Hearts, c)
	case kind.Saddle:
		p.Slots().Take(asked.Item, 1)
		c.Taming.Saddled = true
		s.CueOn(cue.Creak, c)
	default:
		p.Slots().Take(asked.Item, 1)
		c.Facing = p.Body.At.Sub(c.At).Angle()
		feed(s, c, p.ID)
	}
	return text.Message{}
}

// Tend rides, unsaddles, gives away or slaughters an animal.
func Tend(s *store.Store, p *store.Player, asked intent.Tend) text.Message {
	c := s.EditCreature(asked.Target)
	if c == nil || !s.Reaches(p, c.ID) {
		return text.Say("$msg_too_far")
	}
	if why := creature.MayTend(s.Profile(c.Ref()), p.ID, asked.Action, c.DownedAt(s.Tick)); !why.Empty() {
		return why
	}
	switch asked.Action {
	case intent.Ride:
		c.Taming.Mount()
		c.Mind.Reset(c.At)
		riding.TakeReins(s, p, c)
	case intent.Unsaddle:
		c.Taming.Saddled = false
		items.Give(s, p, c.Saddle())
	case intent.GiveAway:
		return giveAway(s, p, c, s.OnlinePlayer(asked.To))
	case intent.Slaughter:
		death.KillCreature(s, c)
	}
	return text.Message{}
}

func giveAway(s *store.Store, p *store.Player, c *store.Creature, receiver *store.Player) text.Message {
	var there entity.Presence
	if receiver != nil {
		there = receiver.Presence()
	}
	if why := creature.MayGive(p.Presence(), there); !why.Empty() {
		return why
	}
	c.Taming.Keeper = receiver.ID
	bodies.Halt(c)
	s.IndexKeeper(c)
	s.Tell(p.ID, view.Feed, text.Say("$msg_gave", c.Called(), text.Verbatim(receiver.Name)))
	s.Tell(receiver.ID, view.Feed, text.Say("$msg_was_given", c.Called(), text.Verbatim(p.Name)))
	return text.Message{}
}

// Name gives a tame the name that its owner chose.
func Name(s *store.Store, p *store.Player, c *store.Creature, name string) text.Message {
	why := creature.MayName(s.Profile(c.Ref()), p.ID, name)
	if why.Empty() {
		c.Name = strings.TrimSpace(name)
	}
	return why
}
