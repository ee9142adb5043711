package interact

import (
	"math"
	"slices"
	"testing"

	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/content/contenttest"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/movement"
	"hearthbond/gameplay/rules"
	"hearthbond/gameplay/terrain"
	"hearthbond/gameplay/text"
	"hearthbond/gameplay/townportal"
	"hearthbond/gameplay/view"
	"hearthbond/physics"
)

const me entity.ID = 100

// looking is the sight of a player at 0, 0 who faces east. The things get the IDs 1, 2 and so on.
func looking(things []entity.Thing, actors ...entity.Actor) Player {
	view := &view.View{
		Content: contenttest.Base(), Terrain: new(terrain.Terrain), Space: physics.NewSpace(), Things: map[entity.ID]*entity.Thing{},
		Actors: append(actors, entity.Actor{Profile: entity.Profile{ID: me, Prefab: entity.Player}}),
		Self:   view.Self{ID: me}, Motion: entity.Motion{Ability: movement.OnFoot(0, 100)},
	}
	for i := range things {
		things[i].ID = entity.ID(i + 1)
		view.Things[things[i].ID] = &things[i]
		for _, collider := range contenttest.Base().Colliders(nil, &things[i]) {
			view.Space.Insert(collider)
		}
	}
	set := rules.Defaults()
	return Of(view, &set)
}

func thingAt(prefab entity.Prefab, x, y float64) entity.Thing {
	return entity.Thing{Prefab: prefab, At: physics.V(x, y)}
}

func boarAt(x float64, care entity.Care) entity.Actor {
	return entity.Actor{Profile: entity.Profile{ID: 50, Prefab: "Boar", Keeper: me, Care: care}, At: physics.V(x, 0)}
}

func TestUseGoesToWhatThePlayerFacesOrPointsAt(t *testing.T) {
	p := looking([]entity.Thing{thingAt("piece_chest_wood", -1.5, 0), thingAt("piece_chest_wood", 2, 0), thingAt("piece_chest_wood", 0, 6)})
	if faced, pointed := p.Faced().Target, p.Pointed(physics.V(0, 6), 0).Target; faced != 2 || pointed != 2 {
		t.Errorf("faces %d, and pointing out of reach finds %d", faced, pointed)
	}
	if got := p.Pointed(physics.V(-1.5, 0), 0).Target; got != 1 {
		t.Errorf("pointing at the chest behind finds %d", got)
	}
	if far, _ := p.Hover(3); far.InReach {
		t.Error("a chest 6 m off is in reach")
	}
}

func TestAFieldNeverHidesTheBedsOwnUse(t *testing.T) {
	bed := thingAt("bed", 1.3, 0)
	bed.Owner = me
	for _, field := range []physics.Vec{{}, {X: 0.2, Y: 0.5}, {X: 0.2, Y: -1}} {
		p := looking([]entity.Thing{bed, thingAt(townportal.FieldPrefab, field.X, field.Y)})
		if faced, pointed := p.Faced().Target, p.Pointed(bed.At, 0).Target; faced != 1 || pointed != 1 {
			t.Errorf("with the field at %v, facing the bed finds %d and pointing at it %d", field, faced, pointed)
		}
		p.view.Motion.Body.Facing = math.Atan2(field.Y, field.X-0.5)
		if got := p.Faced().Target; got != 2 {
			t.Errorf("with the field at %v, turning to it finds %d", field, got)
		}
	}
}

func TestAnAnimalAtThePlayersHeelsTakesUseOnlyWhenItNeedsIt(t *testing.T) {
	for name, c := range map[string]struct {
		care entity.Care
		want entity.ID
	}{
		"hungry":       {entity.Care{}, 50},
		"fed":          {entity.Care{Hunger: 0.2}, 1},
		"ready":        {entity.Care{Hunger: 0.2, Ready: true}, 50},
		"following":    {entity.Care{Tamed: true, Order: entity.Follow}, 1},
		"told to stay": {entity.Care{Tamed: true, Hunger: 1}, 50},
	} {
		if got := looking([]entity.Thing{thingAt("Branch", 2.5, 0)}, boarAt(1, c.care)).Faced().Target; got != c.want {
			t.Errorf("%s: Use goes to %d, want %d", name, got, c.want)
		}
	}
}

func TestAFoeThreatensEvenStandingStillButNotThroughRock(t *testing.T) {
	for x, want := range map[float64]bool{-5: true, 5: false, -20: false} {
		foe := entity.Actor{Profile: entity.Profile{ID: 50, Prefab: "Skeleton"}, At: physics.V(x, 0), Health: 1}
		if got := looking([]entity.Thing{thingAt("BarrowRock", 2, 0)}, foe).Threatened(); got != want {
			t.Errorf("a foe at %v threatens: %v", x, got)
		}
	}
}

func TestAFoeBehindRockGuardsNoHoard(t *testing.T) {
	for y, opens := range map[float64]bool{-6: false, 6: true} {
		foe := entity.Actor{Profile: entity.Profile{ID: 50, Prefab: "Skeleton"}, At: physics.V(2, y)}
		hover, _ := looking([]entity.Thing{thingAt("BarrowHoard", 2, 0), thingAt("BarrowRock", 2, 3)}, foe).Hover(1)
		if got := len(hover.Offers) > 0; got != opens {
			t.Errorf("with a foe at %v it opens: %v", foe.At, got)
		}
	}
}

func TestBondingIsAskedAboutAndNamesWhoWouldDie(t *testing.T) {
	boar := boarAt(4, entity.Care{Tamed: true})
	boar.Name = "Tusk"
	hover, _ := looking([]entity.Thing{thingAt("Vegvisir", 2, 0)}, boar).Hover(1)
	offer := hover.Offers[len(hover.Offers)-1]
	if len(hover.Sacrifices) != 1 || hover.Sacrifices[0] != boar.ID || offer.Press != OnAltUse || contenttest.Base().Text.Words(offer.Question) != contenttest.Base().Text.Say("$question_bond", text.Verbatim("Tusk")) {
		t.Errorf("the hover is %+v", hover)
	}
}

func TestEatGoesToAFoodThatThePlayerHasRoomFor(t *testing.T) {
	fresh := func(item entity.Item) entity.Meal {
		return entity.Meal{Item: item, Until: contenttest.Base().Item(item).Food.Lasts}
	}
	fading := func(item entity.Item) entity.Meal { return entity.Meal{Item: item, Until: clock.Second} }
	pack := []entity.Item{"Club", "Raspberry", "Mushroom", "Cloudberry", "CookedMeat"}
	for name, c := range map[string]struct {
		hand  int
		meals []entity.Meal
		want  entity.Item
	}{
		"the one in hand":            {3, nil, "Cloudberry"},
		"a new one before an old":    {0, []entity.Meal{fading("Raspberry")}, "Mushroom"},
		"a fading one, not a fourth": {0, []entity.Meal{fresh("Raspberry"), fresh("Mushroom"), fading("CookedMeat")}, "CookedMeat"},
		"any, to be told why not":    {0, []entity.Meal{fresh("Raspberry"), fresh("Mushroom"), fresh("CookedMeat")}, "Raspberry"},
	} {
		p := looking(nil)
		p.view.Self.Hand, p.view.Self.Meals = c.hand, c.meals
		for i, item := range pack {
			p.view.Self.Pack[i] = entity.Stack{Item: item, Count: 1}
		}
		if slot, ok := p.NextMeal(); !ok || pack[slot] != c.want {
			t.Errorf("%s: eats %s (%v), want %s", name, pack[slot], ok, c.want)
		}
	}
	if _, ok := looking(nil).NextMeal(); ok {
		t.Error("found food in an empty pack")
	}
}

func TestUnpinningFindsTheNearestPinAndNeverAGrave(t *testing.T) {
	p := looking(nil)
	p.view.Journal.Pins = []view.Marker{{Kind: view.MarkGrave}, {At: physics.V(9, 0)}, {At: physics.V(5, 0), Label: "near"}}
	if pin, _ := p.PinNear(physics.Vec{}, 10); pin.Label != "near" {
		t.Errorf("found %+v", pin)
	}
	if pin, ok := p.PinNear(physics.Vec{}, 4); ok {
		t.Errorf("at the grave, found %+v", pin)
	}
}

func TestAWareThatWouldNotFitIsNotOfferedAsReady(t *testing.T) {
	p := looking(nil)
	p.view.Self.Pack[0] = entity.Stack{Item: "Coins", Count: 500}
	if why := p.Deals("Haldor")[0].Refusal; !why.Empty() {
		t.Errorf("with coins and room, refused with %v", why)
	}
	for i := 1; i < entity.PackSlots; i++ {
		p.view.Self.Pack[i] = entity.Stack{Item: "Club", Count: 1}
	}
	if p.Deals("Haldor")[0].Refusal.Empty() {
		t.Error("a full pack can take the ware")
	}
}

func TestOnlyAnAdminsHammerPointsAtAGrave(t *testing.T) {
	for admin, want := range map[bool]entity.ID{false: 0, true: 1} {
		p := looking([]entity.Thing{thingAt("Gravestone", 2, 0)})
		p.view.Self.Admin = admin
		if got := p.PieceAt(physics.V(2, 0)); got != want {
			t.Errorf("admin %v: points at %d", admin, got)
		}
	}
}

func TestTheFieldIsUsedOnlyWhenFacedOrPointedAt(t *testing.T) {
	floor, bed := physics.V(-3, 3), physics.V(0, -2)
	for name, c := range map[string]struct {
		field   physics.Vec
		pointer *physics.Vec
		usesIt  bool
	}{
		"ahead":                           {physics.V(1.5, 0), nil, true},
		"beside":                          {physics.V(0, 1.5), nil, false},
		"behind":                          {physics.V(-1.5, 0), nil, false},
		"stood in":                        {physics.V(0.1, 0), nil, true},
		"stood in, pointing at the floor": {physics.V(0.1, 0), &floor, false},
		"ahead, pointing at the floor":    {physics.V(1.5, 0), &floor, true},
		"ahead, pointing at the bed":      {physics.V(1.5, 0), &bed, false},
		"behind, pointing at it":          {physics.V(-1.5, 0), &physics.Vec{X: -1.5}, true},
		"behind, pointing beside it":      {physics.V(-1.5, 0), &physics.Vec{X: -2.5}, false},
	} {
		p := looking([]entity.Thing{{Prefab: townportal.FieldPrefab, At: c.field, Owner: me}, {Prefab: "bed", At: bed, Owner: me}})
		hover := p.Faced()
		if c.pointer != nil {
			hover = p.Pointed(*c.pointer, 0)
		}
		if (hover.Target == 1) != c.usesIt {
			t.Errorf("%s: Use goes to %d", name, hover.Target)
		}
	}
}

func linesOf(p Player, id entity.ID) (lines []string) {
	hover, _ := p.Hover(id)
	for _, line := range hover.Lines {
		lines = append(lines, p.view.Content.Text.Words(line.Text))
	}
	return lines
}

func TestADownedTamesCardAsksOnlyForHelp(t *testing.T) {
	boar := boarAt(1, entity.Care{Tamed: true, Order: entity.Follow, Hunger: 1, Temperament: entity.Steady})
	boar.Act, boar.KeeperName = entity.Downed, "Astrid"
	if got := linesOf(looking(nil, boar), boar.ID); !slices.Equal(got, []string{"Astrid's tame, Steady", contenttest.Base().Text.Say("$hover_down")}) {
		t.Errorf("the card says %q", got)
	}
}

func TestAPortalsCardGroupsWhatRepeats(t *testing.T) {
	var tames []entity.Actor
	for i, each := range []entity.Profile{{Prefab: "Boar"}, {Prefab: "Wolf"}, {Prefab: "Boar", Name: "Tusk"}, {Prefab: "Boar"}, {Prefab: "Wolf"}} {
		each.ID, each.Keeper, each.Care = entity.ID(10+i), me, entity.Care{Tamed: true, Order: entity.Follow}
		tames = append(tames, entity.Actor{Profile: each, At: physics.V(0, 2)})
	}
	p := looking([]entity.Thing{{Prefab: "portal_wood", At: physics.V(2, 0), Label: "home", Lit: true}}, tames...)
	p.view.Self.Bonds = []entity.Bond{{Kind: "Boar"}}
	want := []string{"Boar (×2), Tusk come with you", "Wolf stays behind: no bond with its kind (×2)"}
	if got := linesOf(p, 1)[1:]; !slices.Equal(got, want) {
		t.Errorf("the card says %q, want %q", got, want)
	}
}

func TestThePartyIsTheTamesThatWouldPass(t *testing.T) {
	follows := entity.Care{Tamed: true, Order: entity.Follow}
	p := looking(nil,
		entity.Actor{Profile: entity.Profile{ID: 10, Prefab: "Boar", Keeper: me, Care: follows}},
		entity.Actor{Profile: entity.Profile{ID: 11, Prefab: "Wolf", Keeper: me, Care: follows}},
		entity.Actor{Profile: entity.Profile{ID: 12, Prefab: "Boar"}})
	p.view.Self.Bonds = []entity.Bond{{Kind: "Boar"}}
	if party := p.Party(); len(party) != 1 || party[0].ID != 10 || party[0].Radius == 0 {
		t.Errorf("the party is %+v", party)
	}
}

func TestAWaitingPortalPointsOutATagThatNearlyMatches(t *testing.T) {
	const space = " "
	for other, near := range map[string]bool{"home": true, "Home" + space: true, "Hom": true, "mine": false, "Hill": false} {
		p := looking([]entity.Thing{{Prefab: "portal_wood", At: physics.V(2, 0), Label: "Home"}})
		p.view.Globals.Portals = []view.Marker{{At: physics.V(2, 0), Label: "Home"}, {Label: other}, {Label: "HOME"}, {Label: "HOME"}}
		if got := slices.Contains(linesOf(p, 1), p.view.Content.Text.Say("$hover_near_miss", text.Verbatim(other))); got != near {
			t.Errorf("%q is pointed out: %v", other, got)
		}
		if got := p.WaitingTags(1); !slices.Equal(got, []string{other}) {
			t.Errorf("the waiting tags are %q", got)
		}
	}
}
