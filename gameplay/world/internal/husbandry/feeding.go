package husbandry

import (
	"math"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/creature"
	"hearthbond/gameplay/cue"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/inventory"
	"hearthbond/gameplay/ledger"
	"hearthbond/gameplay/terrain"
	"hearthbond/gameplay/text"
	"hearthbond/gameplay/view"
	"hearthbond/gameplay/world/internal/loose"
	"hearthbond/gameplay/world/internal/progress"
	"hearthbond/gameplay/world/internal/store"
	"hearthbond/physics"
)

// feed gives an animal a meal that has already been taken from somewhere.
func feed(s *store.Store, c *store.Creature, feeder entity.ID) {
	firstMeal := c.Taming.Keeper == 0 && !c.Taming.Trusts(feeder)
	if !c.Taming.Tame() {
		c.Mind.Reset(c.At)
	}
	changeTaming(s, c, func() creature.Outcome { return c.Taming.Feed(circumstances(s, c), feeder) })
	unseatRiderWithoutRight(s, c)
	if p := s.EditPlayer(feeder); p != nil {
		s.CueOn(cue.Hearts, c)
		if firstMeal {
			progress.Count(p, content.Fed, c.Prefab)
		}
	}
	s.CueOn(cue.Eat, c)
	if !c.DownedAt(s.Tick) {
		c.Occupy(entity.Eating, s.Tick+creature.MealTime)
	}
}

// EatFromGround has an animal eat one of a pile, if that is still there and nobody
// has filled its belly meanwhile.
func EatFromGround(s *store.Store, c *store.Creature, pile *store.Thing) {
	c.Mind.Plan = creature.Plan{}
	if pile != nil && !creature.Full(c.Taming.Care(s.Time)) {
		food := pile.Visible()
		s.Sink(ledger.Feed, inventory.Split(&food.Stack, 1))
		loose.Reduce(s, pile, food.Stack)
		feed(s, c, food.Owner)
	}
}

// troughFor returns a trough near a tame that holds its food, or nil.
func troughFor(s *store.Store, c *store.Creature) (oldest *store.Thing) {
	if !c.Taming.Tame() {
		return nil
	}
	for id := range terrain.ZonesIn(physics.Around(c.At, creature.TroughRange)) {
		for _, t := range s.Zone(id).Troughs {
			if t.At().Dist(c.At) > creature.TroughRange || oldest != nil && oldest.ID() < t.ID() {
				continue
			}
			if _, stocked := t.Slots().First(c.Kind.Foods()); stocked {
				oldest = t
			}
		}
	}
	return oldest
}

// eatUnasked lets a hungry tame eat from a trough, or from the pack that it follows.
func eatUnasked(s *store.Store, c *store.Creature, owner *store.Player, trough *store.Thing) {
	var source inventory.Slots
	switch creature.FoodSourceOf(c.Taming.Care(s.Time), trough != nil, c.Driver == owner, gapTo(owner, c.At)) {
	case creature.Trough:
		source = s.EditSlots(trough.ID())
	case creature.KeepersPack:
		source = owner.Slots()
	default:
		return
	}
	food, ok := source.First(c.Kind.Foods())
	if !ok {
		return
	}
	s.Sink(ledger.Feed, source.TakeOne(food))
	feed(s, c, 0)
	if trough == nil {
		s.Tell(owner.ID, view.Feed, text.Say("$msg_ate_from_pack", c.Called(), text.Name(food)))
	} else if _, more := source.First(c.Kind.Foods()); !more {
		s.Tell(c.Taming.Keeper, view.Refusal, text.Say("$msg_trough_empty", c.Called()))
	}
}

// gapTo returns how far a player is from a place, which for one who is away is infinite.
func gapTo(p *store.Player, at physics.Vec) float64 {
	if p == nil {
		return math.Inf(1)
	}
	return p.Body.At.Dist(at)
}
