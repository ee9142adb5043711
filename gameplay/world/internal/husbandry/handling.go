package husbandry

import (
	"hearthbond/gameplay/creature"
	"hearthbond/gameplay/cue"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/ledger"
	"hearthbond/gameplay/text"
	"hearthbond/gameplay/view"
	"hearthbond/gameplay/world/internal/bodies"
	"hearthbond/gameplay/world/internal/items"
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
	changeTaming(s, c, func() creature.Outcome { return c.Taming.Brush(circumstances(s, c), p.Skilled(), s.Time) })
	s.CueOn(cue.Hearts, c)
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
	c.Mind.Reset(c.At)
	riding.TakeReins(s, p, c)
}

// GiveAway makes a player's tame another's.
func GiveAway(s *store.Store, p *store.Player, c *store.Creature, receiver *store.Player) {
	c.Taming.Keeper = receiver.ID
	bodies.Halt(c)
	s.IndexKeeper(c)
	s.Tell(p.ID, view.Feed, text.Say("$msg_gave", c.Called(), text.Verbatim(receiver.Name)))
	s.Tell(receiver.ID, view.Feed, text.Say("$msg_was_given", c.Called(), text.Verbatim(p.Name)))
}
