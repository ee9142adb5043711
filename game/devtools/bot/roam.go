package bot

import (
	"errors"
	"math"
	"math/rand/v2"
	"slices"

	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/intent"
	"hearthbond/gameplay/interact"
	"hearthbond/gameplay/townportal"
	"hearthbond/gameplay/view"
	"hearthbond/physics"
)

const (
	// errandRange is how far a roamer goes on one errand, in metres.
	errandRange = 16
	// roamRange is how far from the start it goes before it turns back.
	roamRange = 150
)

// roamer is a bot with nothing in particular to do.
type roamer struct {
	*Bot
	rng     *rand.Rand
	errands int
}

// errand is a thing to do. It is nil when there is no occasion for it.
type errand func() error

func newRoamer(client Client, rng *rand.Rand) *roamer { return &roamer{Bot: New(client), rng: rng} }

// roam runs errands until the client fails. One that it cannot walk to is skipped.
func (r *roamer) roam() error {
	for ; ; r.errands++ {
		possible := []errand{r.wander(), r.openDoor(), r.travel(), r.dropItem(), r.pickUp(), r.buy(), r.craft(), r.bond()}
		possible = slices.DeleteFunc(possible, func(e errand) bool { return e == nil })
		if next, found := pick(r.rng, possible); found {
			if err := next(); err != nil && !errors.Is(err, ErrUnreachable) {
				return err
			}
		}
		if err := r.Idle(clock.Second / 6); err != nil {
			return err
		}
	}
}

func pick[T any](rng *rand.Rand, choices []T) (choice T, ok bool) {
	if len(choices) == 0 {
		return choice, false
	}
	return choices[rng.IntN(len(choices))], true
}

// nearby picks a thing within errandRange that passes a test.
func (r *roamer) nearby(wanted func(*entity.Thing) bool) (Target, bool) {
	at := r.at()
	thing, found := pick(r.rng, r.things(func(t *entity.Thing) bool { return t.At.Dist(at) <= errandRange && wanted(t) }))
	if !found {
		return Target{}, false
	}
	return Target{thing.ID, thing.At}, true
}

// visit is the errand of sending an intent beside a nearby thing that passes a test.
func (r *roamer) visit(wanted func(*entity.Thing) bool, intent intent.Intent) errand {
	place, found := r.nearby(wanted)
	if !found {
		return nil
	}
	return func() error { return r.DoAt(place, intent) }
}

func (r *roamer) wander() errand {
	heading := 2 * math.Pi * r.rng.Float64()
	if r.at().Len() > roamRange {
		heading = r.at().Scale(-1).Angle() + (r.rng.Float64()-0.5)*math.Pi
	}
	to := r.at().Add(physics.Heading(heading).Scale(errandRange * r.rng.Float64()))
	if !r.view().Terrain.Dry(to, r.radius()) || r.view().Space.Touches(physics.Circle(to, r.radius()), physics.Solid) {
		return nil
	}
	return func() error { return r.Walk(to) }
}

func (r *roamer) openDoor() errand {
	if r.pack().Count(townportal.Tome) == 0 || r.view().Now < r.view().Self.RestsUntil {
		return nil
	}
	return r.goHome
}

// goHome opens a door and takes it. Half of the time it comes straight back,
// and otherwise it leaves the door for others to find.
func (r *roamer) goHome() error {
	if err := r.client.Do(intent.OpenDoor{}); err != nil {
		return err
	}
	i := slices.IndexFunc(r.view().Globals.Doors, func(door view.Door) bool { return door.Caster == r.view().Self.ID })
	if i < 0 || r.view().Globals.Doors[i].At.Dist(r.at()) > errandRange {
		return nil
	}
	door := r.view().Globals.Doors[i]
	if err := r.Enter(Target{door.ID, door.At}); err != nil || r.rng.IntN(2) == 0 {
		return err
	}
	if err := r.Idle(clock.Second / 3); err != nil {
		return err
	}
	return r.DoAt(Target{door.Field, door.FieldAt}, intent.Use{Target: door.Field})
}

func (r *roamer) travel() errand {
	way, found := r.nearby(func(t *entity.Thing) bool {
		kind := r.defs().KindOf(t)
		return kind.TownDoor || kind.ReturnField || kind.TaggedPortal && t.Lit
	})
	switch {
	case !found:
		return nil
	case r.defs().KindOf(r.view().Things[way.ID]).ReturnField:
		return func() error { return r.Use(way) }
	}
	return func() error { return r.Enter(way) }
}

func (r *roamer) dropItem() errand {
	slot := r.rng.IntN(entity.HotbarSlots)
	if stack := r.pack()[slot]; stack.Count == 0 || stack.Item == townportal.Tome {
		return nil
	}
	return func() error { return r.client.Do(intent.Drop{From: intent.Slot{Index: slot}, Count: 1}) }
}

func (r *roamer) pickUp() errand {
	return r.visit(func(t *entity.Thing) bool { return r.defs().KindOf(t).Loose }, intent.PickUp{})
}

func (r *roamer) buy() errand {
	trader, near := pick(r.rng, r.things(func(t *entity.Thing) bool { return r.defs().KindOf(t).Trader != nil }))
	if !near {
		return nil
	}
	shelf := slices.DeleteFunc(r.client.Rules().Wares(r.defs().KindOf(trader).Trader, r.view().Globals.Keys), func(ware content.Ware) bool {
		return ware.Price > r.pack().Count(r.defs().Game.Money)
	})
	ware, affordable := pick(r.rng, shelf)
	if !affordable {
		return nil
	}
	return r.visit(func(t *entity.Thing) bool { return t.ID == trader.ID }, intent.Buy{Item: ware.Item})
}

func (r *roamer) craft() errand {
	recipes := slices.DeleteFunc(slices.Clone(r.defs().Recipes()), func(recipe content.Recipe) bool {
		return !r.pack().Missing(recipe.Cost).Empty()
	})
	recipe, affordable := pick(r.rng, recipes)
	order := intent.Craft{Item: recipe.Item}
	switch {
	case !affordable:
		return nil
	case recipe.Station == "":
		return func() error { return r.client.Do(order) }
	}
	return r.visit(func(t *entity.Thing) bool { return t.Prefab == recipe.Station }, order)
}

func (r *roamer) bond() errand {
	stone, found := r.nearby(func(t *entity.Thing) bool {
		if kind := r.defs().KindOf(t); !kind.StartingStone && !kind.BondStone {
			return false
		}
		hover, _ := interact.Of(r.view(), r.client.Rules()).Hover(t.ID)
		return len(hover.Sacrifices) > 0
	})
	if !found {
		return nil
	}
	return func() error { return r.TakeOffer(stone, interact.Bond) }
}
