package husbandry

import (
	"strings"

	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/creature"
	"hearthbond/gameplay/cue"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/intent"
	"hearthbond/gameplay/ledger"
	"hearthbond/gameplay/text"
	"hearthbond/gameplay/view"
	"hearthbond/gameplay/world/internal/bodies"
	"hearthbond/gameplay/world/internal/items"
	"hearthbond/gameplay/world/internal/progress"
	"hearthbond/gameplay/world/internal/riding"
	"hearthbond/gameplay/world/internal/store"
)

// HelpUp puts a downed tame back on its feet.
func HelpUp(s *store.Store, c *store.Creature) {
	c.BusyUntil = 0
	s.CueOn(cue.Hearts, c)
}

// FeedByHand gives an animal one of a food from a player's pack.
func FeedByHand(s *store.Store, p *store.Player, c *store.Creature, food entity.Item) {
	s.Sink(ledger.Feed, p.Slots().TakeOne(food))
	c.Facing = p.Body.At.Sub(c.At).Angle()
	feed(s, c, p.ID)
}

// Brush has a player brush an animal.
func Brush(s *store.Store, p *store.Player, c *store.Creature) {
	brushed := c.Taming.Care(s.Time).Brushed
	changeTaming(s, c, func() creature.Outcome { return c.Taming.Brush(circumstances(s, c), p.Skilled(), s.Time) })
	if !brushed {
		progress.Count(p, content.Tended, c.Prefab)
	}
	s.CueOn(cue.Hearts, c)
}

// Pet has a tame stand and enjoy a player's hand.
func Pet(s *store.Store, p *store.Player, c *store.Creature) {
	const lasts = 2 * clock.Second
	if c.Mind.Calm() {
		c.Facing = p.Body.At.Sub(c.At).Angle()
		c.Occupy(entity.Petted, s.Tick+lasts)
	}
	s.CueOn(cue.Hearts, c)
}

// Rename names a player's tame, wherever it is.
func Rename(s *store.Store, p *store.Player, asked intent.Rename) text.Message {
	_, why := eachTame(s, []entity.ID{asked.Animal},
		func(c store.CreatureRef) text.Message { return creature.MayName(s.Profile(c), p.ID, asked.Name) },
		func(c *store.Creature) { c.Name = strings.TrimSpace(asked.Name) })
	return why
}

// AllowBreeding says with whom some of a player's tames may breed, wherever they are.
func AllowBreeding(s *store.Store, p *store.Player, asked intent.AllowBreeding) text.Message {
	_, why := eachTame(s, asked.Animals,
		func(c store.CreatureRef) text.Message {
			return creature.MayAllowBreeding(s.Profile(c), p.ID, asked.Breeding)
		},
		func(c *store.Creature) { c.Taming.Breeding = asked.Breeding })
	return why
}

// Saddle moves a saddle from a player's pack onto an animal.
func Saddle(s *store.Store, p *store.Player, c *store.Creature) {
	c.Taming.Saddled, c.SaddleState = true, p.Slots().TakeOne(c.Kind.Rideable.Saddle).State
	s.CueOn(cue.Creak, c)
}

// Unsaddle gives a player an animal's saddle.
func Unsaddle(s *store.Store, p *store.Player, c *store.Creature) {
	c.Taming.Saddled = false
	items.Give(s, p, c.Saddle())
}

// Ride puts a player in an animal's saddle.
func Ride(s *store.Store, p *store.Player, c *store.Creature) {
	c.Taming.Mount()
	if c.Mind.Reset(c.At); c.Taming.Order.Pastured() {
		bodies.Halt(c)
	}
	riding.TakeReins(s, p, c)
}

// HandOver gives an animal another keeper.
func HandOver(s *store.Store, c *store.Creature, keeper entity.ID) {
	c.Taming.Keeper, c.Taming.Breeding = keeper, entity.BreedsInHerd
	bodies.Halt(c)
	s.IndexKeeper(c)
	unseatRiderWithoutRight(s, c)
}

// Release sets an animal free. What it wore and carried is left on the ground.
func Release(s *store.Store, c *store.Creature) {
	changeTaming(s, c, func() creature.Outcome { return c.Taming.Release(c.Kind) })
	bodies.Halt(c)
	s.IndexKeeper(c)
}

// GiveAway makes a player's tame another's.
func GiveAway(s *store.Store, p *store.Player, c *store.Creature, receiver *store.Player) {
	HandOver(s, c, receiver.ID)
	s.Tell(p.ID, view.Feed, text.Say("$msg_gave", c.Called(), text.Verbatim(receiver.Name)))
	s.Tell(receiver.ID, view.Feed, text.Say("$msg_was_given", c.Called(), text.Verbatim(p.Name)))
}
