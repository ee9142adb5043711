// Package husbandry tames, feeds, breeds and raises animals, and carries out what
// players do with them.
package husbandry

import (
	"slices"

	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/creature"
	"hearthbond/gameplay/cue"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/internal/journal"
	"hearthbond/gameplay/navigate"
	"hearthbond/gameplay/text"
	"hearthbond/gameplay/view"
	"hearthbond/gameplay/world/internal/bodies"
	"hearthbond/gameplay/world/internal/loose"
	"hearthbond/gameplay/world/internal/progress"
	"hearthbond/gameplay/world/internal/spawning"
	"hearthbond/gameplay/world/internal/store"
)

// Step passes a second for each animal whose turn it is, unless its keeper is away.
func Step(s *store.Store, finder *navigate.Finder) {
	for _, c := range s.Due() {
		if !s.Every(clock.Second, c.ID) || c.Removed() || c.Taming.Untouched(c.Kind) {
			continue
		}
		keeper := s.OnlinePlayer(c.Taming.Keeper)
		if keeper == nil && c.Taming.Keeper != 0 {
			c.Taming.NoteStall(true, false)
			continue
		}
		trough := troughFor(s, c)
		eatUnasked(s, c, keeper, trough)
		around := circumstances(s, c)
		around.Trough = trough != nil
		changeTaming(s, c, func() creature.Outcome { return c.Taming.PassSecond(around) })
		c.Taming.NoteStall(c.Mind.Calm(), around.Company)
		if !c.Taming.Tame() {
			continue
		}
		yield(s, c)
		if s.Every(creature.CourtEvery, c.ID) {
			breed(s, finder, c)
			dig(s, c)
		}
	}
}

func circumstances(s *store.Store, c *store.Creature) creature.Circumstances {
	attended := slices.ContainsFunc(s.ZoneAt(c.At).Watchers, func(p *store.Player) bool {
		return c.Taming.IsCompany(p.ID, p.Body.At.Dist(c.At))
	})
	ridden := c.Driver != nil
	return creature.Circumstances{
		Kind: c.Kind, Company: c.Mind.Calm() && (attended || ridden),
		Ridden: ridden, RiderSkilled: ridden && c.Driver.Skilled(),
	}
}

// changeTaming runs a change to an animal's taming state, and acts on what came of it.
func changeTaming(s *store.Store, c *store.Creature, change func() creature.Outcome) {
	keeper := c.Taming.Keeper // whom the change may take away
	outcome := change()
	c.Untouched = false
	came := func(o creature.Outcome) bool { return outcome&o != 0 }
	if came(creature.BecameReady) {
		s.CueOn(cue.Hearts, c)
		s.Tell(keeper, view.Banner, text.Say("$msg_ready", c.Called()))
	}
	if came(creature.BecameTame) {
		becomeTame(s, c, s.EditPlayer(c.Taming.Keeper))
	}
	if came(creature.BeganStarving) && c.Taming.Tame() {
		s.Tell(keeper, view.Refusal, text.Say("$msg_starving", c.Called()))
	}
	if came(creature.Straying) {
		s.Tell(keeper, view.Refusal, text.Say("$msg_straying", c.Called()))
	}
	if came(creature.WentFeral) {
		s.Tell(keeper, view.Banner, text.Say("$msg_feral", c.Called()))
		c.Name = ""
		spawning.DropPanniers(s, c)
	}
	if came(creature.ShedSaddle) {
		loose.Drop(s, c.Saddle(), c.At, 0)
	}
	if rider := c.Driver; came(creature.Bucked) {
		bodies.Dismount(s, rider)
		s.CueOn(cue.Voice, c)
		s.Tell(rider.ID, view.Refusal, text.Say("$msg_bucked", c.Called()))
	}
	if came(creature.GrewUp) {
		s.Tell(keeper, view.Feed, text.Say("$msg_grown", c.Called()))
		growUp(s, c)
	}
}

func becomeTame(s *store.Store, c *store.Creature, owner *store.Player) {
	spawning.LeaveDen(s, c)
	c.Mind.Reset(c.At)
	c.Taming.Stall = entity.NoStall
	s.CueOn(cue.Tamed, c)
	s.Tell(owner.ID, view.Banner, text.Say("$msg_tamed", c.Called()))
	progress.Count(owner, content.Tamed, c.Prefab)
	for _, skill := range journal.Earned(&owner.Journal) {
		progress.Teach(s, owner, skill)
	}
}

// Adopt makes an animal a player's tame at once, and has it stay.
func Adopt(s *store.Store, c *store.Creature, owner entity.ID) {
	c.Taming.Adopt(c.Kind, owner)
	c.Untouched, c.Taming.Stall = false, entity.NoStall
	spawning.LeaveDen(s, c)
	bodies.Halt(c)
	s.IndexKeeper(c)
}

// Strike is a player's blow on an animal that has a keeper.
func Strike(s *store.Store, c *store.Creature) {
	changeTaming(s, c, func() creature.Outcome { return c.Taming.Strike(circumstances(s, c)) })
}
