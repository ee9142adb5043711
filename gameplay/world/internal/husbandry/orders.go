package husbandry

import (
	"slices"

	"hearthbond/gameplay/creature"
	"hearthbond/gameplay/cue"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/intent"
	"hearthbond/gameplay/text"
	"hearthbond/gameplay/view"
	"hearthbond/gameplay/world/internal/bodies"
	"hearthbond/gameplay/world/internal/store"
)

// Order gives an order to a tame that may take it.
func Order(s *store.Store, p *store.Player, c *store.Creature, order entity.Order) {
	setOrder(s, c, order)
	acknowledge(s, p, c, order, 1)
}

// OrderAll gives an order to each of some animals that may take it, and says why
// not for the first that may not.
func OrderAll(s *store.Store, p *store.Player, asked intent.Order) (why text.Message) {
	if len(asked.Animals) == 0 {
		return text.Say("$msg_whistle_nobody")
	}
	var last *store.Creature
	obeyed := 0
	for _, id := range slices.Compact(slices.Sorted(slices.Values(asked.Animals))) {
		if refusal := mayOrder(s, p, id, asked.Order); refusal.Empty() {
			last, obeyed = s.EditCreature(id), obeyed+1
			setOrder(s, last, asked.Order)
		} else if why.Empty() {
			why = refusal
		}
	}
	if last != nil {
		acknowledge(s, p, last, asked.Order, obeyed)
	}
	return why
}

func mayOrder(s *store.Store, p *store.Player, id entity.ID, order entity.Order) text.Message {
	c, found := s.Creature(id)
	if !found {
		return text.Say("$msg_not_yours")
	}
	return creature.MayOrder(s.Content, s.Profile(c), p.ID, order, c.At().Dist(p.Body.At), s.NearestBell(c.At()) != nil)
}

func setOrder(s *store.Store, c *store.Creature, order entity.Order) {
	if order != entity.Follow { // a follower goes on with its fight
		bodies.Halt(c)
	}
	c.Taming.Order, c.Taming.Bell = order, 0
	if bell := s.NearestBell(c.At); bell != nil && order.Pastured() {
		c.Taming.Bell = bell.ID()
	}
}

func acknowledge(s *store.Store, p *store.Player, c *store.Creature, order entity.Order, count int) {
	if order != entity.Stay {
		s.CueOn(cue.Voice, c)
	}
	s.Tell(p.ID, view.Feed, creature.Obeyed(order, count, c.Called()))
}

// Whistle calls a player's nearby tames, or halts them if they all follow already.
// Those at pasture take no notice.
func Whistle(s *store.Store, p *store.Player) {
	s.Cue(cue.Cue{Kind: cue.Whistle, At: p.Body.At, Who: p.ID})
	var hearers []*store.Creature
	following := 0
	for _, ref := range p.Tames {
		if tame := s.Edit(ref); tame.Driver == nil && !tame.Taming.Order.Pastured() && tame.At.Dist(p.Body.At) <= creature.WhistleRange {
			hearers = append(hearers, tame)
			if tame.Taming.Follows() {
				following++
			}
		}
	}
	order, answer := entity.Stay, text.Key("$msg_whistle_nobody")
	switch creature.Whistle(len(hearers), following) {
	case creature.Follow:
		order, answer = entity.Follow, "$msg_whistle_call"
	case creature.Stay:
		answer = "$msg_whistle_halt"
	}
	for _, tame := range hearers {
		bodies.Halt(tame)
		tame.Taming.Order = order
	}
	s.Tell(p.ID, view.Feed, text.Say(answer))
}
