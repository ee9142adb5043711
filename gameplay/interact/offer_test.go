package interact

import (
	"slices"
	"testing"

	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/intent"
	"hearthbond/gameplay/text"
	"hearthbond/physics"
)

// outcome is an offer's action and press, or the reason that it is refused for.
type outcome struct {
	action  Action
	press   Press
	refusal text.Key
}

func expectOffers(t *testing.T, when string, offers []Offer, want ...outcome) {
	t.Helper()
	var got []outcome
	for _, o := range offers {
		got = append(got, outcome{o.Action, o.Press, o.Refusal.Key})
	}
	if !slices.Equal(got, want) {
		t.Errorf("%s, the offers are %v, want %v", when, got, want)
	}
}

func TestABedOffersSleepOnlyByNightAndWhileItIsEmpty(t *testing.T) {
	bed := thingAt("bed", 2, 0)
	bed.Owner = me
	p := looking([]entity.Thing{bed})
	p.view.Time = clock.WorldTime(0).Next(12)
	expectOffers(t, "by day", p.Offers(1), outcome{Sleep, OnUse, "$msg_not_sleepy"})
	if hover, _ := p.Hover(1); len(hover.Offers) > 0 || len(hover.Lines) != 1 || hover.Lines[0].Text.Key != "$msg_not_sleepy" {
		t.Errorf("by day, the hover is %+v", hover)
	}
	p.view.Time = p.view.Time.Next(1)
	expectOffers(t, "by night", p.Offers(1), outcome{Sleep, OnUse, ""})
	p.view.Actors = append(p.view.Actors, entity.Actor{Profile: entity.Profile{ID: 101, Prefab: entity.Player}, At: bed.At, Act: entity.Sleeping})
	expectOffers(t, "with a sleeper in it", p.Offers(1), outcome{Sleep, OnUse, "$msg_occupied"})
}

func TestWhatUseDoesWithABoatOrCart(t *testing.T) {
	const vehicle, other = 50, 101
	cargo := outcome{OpenContainer, OnAltUse, ""}
	for name, c := range map[string]struct {
		prefab     entity.Prefab
		driver     entity.ID
		passengers int
		aboard     bool
		want       []outcome
	}{
		"a free boat":          {"Raft", 0, 0, false, []outcome{{TakeHelm, OnUse, ""}, cargo}},
		"at its helm":          {"Raft", me, 0, true, []outcome{{Dismount, OnUse, ""}, cargo}},
		"another at the helm":  {"Raft", other, 2, false, []outcome{{TakeSeat, OnUse, ""}, cargo}},
		"every seat taken":     {"Raft", other, 3, false, []outcome{{TakeSeat, OnUse, "$msg_boat_full"}, cargo}},
		"a passenger":          {"Raft", other, 0, true, []outcome{{Dismount, OnUse, ""}, cargo}},
		"a passenger, no helm": {"Raft", 0, 0, true, []outcome{{TakeHelm, OnUse, ""}, cargo, {Dismount, OnWheel, ""}}},
		"a free cart":          {"Cart", 0, 0, false, []outcome{{Pull, OnUse, ""}, cargo}},
		"pulling it":           {"Cart", me, 0, false, []outcome{{Dismount, OnUse, ""}, cargo}},
		"another's cart":       {"Cart", other, 0, false, []outcome{{Pull, OnUse, "$msg_occupied"}, cargo}},
	} {
		actors := []entity.Actor{{Profile: entity.Profile{ID: vehicle, Prefab: c.prefab, Driver: c.driver}, At: physics.V(2, 0)}}
		for i := range c.passengers {
			actors = append(actors, entity.Actor{Profile: entity.Profile{ID: entity.ID(60 + i), Prefab: "Boar", Mount: vehicle}})
		}
		p := looking(nil, actors...)
		if c.aboard {
			p.view.Actor(me).Mount = vehicle
		}
		expectOffers(t, name, p.Offers(vehicle), c.want...)
	}
}

func TestUseGoesToTheMostPressingThingToDoWithAnAnimal(t *testing.T) {
	for name, c := range map[string]struct {
		care   entity.Care
		downed bool
		held   bool
		want   Action
	}{
		"wild, with food in the pack": {entity.Care{}, false, false, Feed},
		"tame, with food in the pack": {entity.Care{Tamed: true}, false, false, Follow},
		"following":                   {entity.Care{Tamed: true, Order: entity.Follow}, false, false, Stay},
		"with food in hand":           {entity.Care{Tamed: true}, false, true, Feed},
		"full, with food in hand":     {entity.Care{Tamed: true, Hunger: 1}, false, true, Follow},
		"downed, with food in hand":   {entity.Care{Tamed: true}, true, true, HelpUp},
	} {
		boar := boarAt(2, c.care)
		if c.downed {
			boar.Act = entity.Downed
		}
		p := looking(nil, boar)
		p.view.Self.Pack[0], p.view.Self.Sheathed = entity.Stack{Item: "Raspberry", Count: 1}, !c.held
		onUse := slices.DeleteFunc(p.Offers(boar.ID), func(o Offer) bool { return o.Press != OnUse || !o.Allowed() })
		expectOffers(t, name, onUse, outcome{c.want, OnUse, ""})
	}
}

func TestAHoverShowsWhatCouldBeDoneWithinReach(t *testing.T) {
	p := looking([]entity.Thing{thingAt("piece_chest_wood", 6, 0)})
	hover, _ := p.Hover(1)
	expectOffers(t, "in the hover", hover.Offers, outcome{OpenContainer, OnUse, ""})
	expectOffers(t, "from here", p.Offers(1), outcome{OpenContainer, OnUse, "$msg_too_far"})
}

func TestOnlyItsOwnerOrdersATameAbout(t *testing.T) {
	for keeper, want := range map[entity.ID]text.Key{me: "", 2: "$msg_not_yours"} {
		boar := boarAt(2, entity.Care{Tamed: true})
		boar.Keeper = keeper
		if got := looking(nil, boar).situation(boar.ID).Resolve(intent.Use{Target: boar.ID}); got.Action != Follow || got.Refusal.Key != want {
			t.Errorf("with the keeper %d, Use comes to %+v", keeper, got)
		}
	}
}
