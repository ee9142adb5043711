package husbandry

import (
	"slices"

	"hearthbond/gameplay/clock"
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
func OrderAll(s *store.Store, p *store.Player, asked intent.Order) text.Message {
	if len(asked.Animals) == 0 {
		return text.Say("$msg_whistle_nobody")
	}
	may := func(c store.CreatureRef) text.Message {
		return creature.MayOrder(s.Content, s.Profile(c), p.ID, asked.Order, c.At().Dist(p.Body.At), s.NearestBell(c.At()) != nil)
	}
	obeyed, why := eachTame(s, asked.Animals, may, func(c *store.Creature) { setOrder(s, c, asked.Order) })
	if len(obeyed) > 0 {
		acknowledge(s, p, obeyed[0], asked.Order, len(obeyed))
	}
	return why
}

// eachTame does something once to each of some animals that passes a check. It returns those, and the first refusal.
func eachTame(s *store.Store, ids []entity.ID, may func(store.CreatureRef) text.Message, do func(*store.Creature)) (done []*store.Creature, why text.Message) {
	for _, id := range slices.Compact(slices.Sorted(slices.Values(ids))) {
		refusal := text.Say("$msg_not_yours")
		if c, found := s.Creature(id); found {
			refusal = may(c)
		}
		if refusal.Empty() {
			done = append(done, s.EditCreature(id))
			do(done[len(done)-1])
		} else if why.Empty() {
			why = refusal
		}
	}
	return done, why
}

// Ring calls in the player's tames that keep round a bell.
func Ring(s *store.Store, p *store.Player, bell *store.Thing) {
	s.CueAt(cue.Bell, bell.At())
	called := 0
	for _, ref := range p.Tames {
		if ref.Bell() == bell.ID() {
			s.Edit(ref).Mind.Call(s.Tick)
			called++
		}
	}
	if called == 0 {
		s.Tell(p.ID, view.Feed, text.Say("$msg_rang_for_none"))
	} else {
		s.Tell(p.ID, view.Feed, text.Say("$msg_rang", text.Count(called)))
	}
}

// ReportAttack tells the owner of a tame that was hurt, if they are too far off to see it and have not just been told.
func ReportAttack(s *store.Store, c *store.Creature) {
	const inSight, quietFor = 15, 30 * clock.Second
	if p := s.OnlinePlayer(c.Taming.Keeper); p != nil && c.Taming.Tame() && s.Tick >= p.QuietUntil && p.Body.At.Dist(c.At) > inSight {
		p.QuietUntil = s.Tick + quietFor
		s.Tell(p.ID, view.Refusal, text.Say("$msg_attacked", c.Called()))
	}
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
// Those at pasture heed only a whistle for all, which halts none.
func Whistle(s *store.Store, p *store.Player, all bool) {
	s.Cue(cue.Cue{Kind: cue.Whistle, At: p.Body.At, Who: p.ID})
	var hearers []*store.Creature
	order, answer, following := entity.Stay, text.Key("$msg_whistle_nobody"), 0
	for _, ref := range p.Tames {
		switch tame := s.Edit(ref); {
		case tame.Driver != nil || tame.At.Dist(p.Body.At) > creature.WhistleRange:
		case tame.Taming.Order.Pastured() && !all:
			answer = "$msg_whistle_pastured"
		default:
			hearers = append(hearers, tame)
			if tame.Taming.Follows() && !all {
				following++
			}
		}
	}
	switch creature.Whistle(len(hearers), following) {
	case creature.Follow:
		order, answer = entity.Follow, "$msg_whistle_call"
	case creature.Stay:
		answer = "$msg_whistle_halt"
	}
	for _, tame := range hearers {
		bodies.Halt(tame)
		tame.Taming.Order, tame.Taming.Bell = order, 0
	}
	s.Tell(p.ID, view.Feed, text.Say(answer))
}
