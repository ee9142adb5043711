package travel

import (
	"cmp"
	"maps"
	"math"
	"slices"
	"testing"

	"hearthbond/gameplay/content/contenttest"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/terrain"
	"hearthbond/gameplay/text"
	"hearthbond/gameplay/worldkey"
	"hearthbond/physics"
)

func TestSealsComeBeforeCargo(t *testing.T) {
	pack := make([]entity.Stack, entity.PackSlots)
	pack[entity.PackSlots-1] = entity.Stack{Item: "Silver", Count: 1}
	for _, c := range []struct {
		keys worldkey.Set
		boss bool
		want text.Key
	}{
		{worldkey.Set{worldkey.NoBossPortals, worldkey.TeleportAll, "noportals"}, true, "$msg_sealed"},
		{worldkey.Set{worldkey.NoBossPortals}, true, "$msg_sealed_by_boss"},
		{worldkey.Set{worldkey.NoBossPortals}, false, "$msg_noteleport"},
		{nil, true, "$msg_noteleport"},
		{worldkey.Set{worldkey.TeleportAll}, true, ""},
	} {
		if got := cmp.Or(Sealed(c.keys, c.boss).Key, MayCarry(contenttest.Base(), c.keys, pack, entity.Profile{}).Key); got != c.want {
			t.Errorf("with %v and a boss %v: %q, want %q", c.keys, c.boss, got, c.want)
		}
	}
}

func TestPortalsRefuseOresAndBarsAndNothingElse(t *testing.T) {
	refused := slices.DeleteFunc(contenttest.Base().Items(), func(item entity.Item) bool { return !Refuses(contenttest.Base(), nil, item) })
	want := []entity.Item{
		"BlackMetal", "BlackMetalScrap", "BogOre", "Bronze", "BronzeScrap", "Copper", "CopperOre", "Deepsteel",
		"EmberOre", "Embersteel", "Iron", "RimeOre", "Rimesilver", "Silver", "SilverOre", "StarOre", "Starmetal", "SunkenIngot",
	}
	if !slices.Equal(refused, want) {
		t.Errorf("refused: %v", refused)
	}
}

func TestTheMountAndTheChosenOfOnesOwnNearTamesAreGathered(t *testing.T) {
	const me, other = 1, 2
	wolf := func(id, keeper entity.ID, x float64, care entity.Care) entity.Actor {
		return entity.Actor{Profile: entity.Profile{ID: id, Prefab: "Wolf", Keeper: keeper, Care: care}, At: physics.V(x, 0)}
	}
	follows := entity.Care{Tamed: true, Order: entity.Follow}
	near := []entity.Actor{
		wolf(10, me, 10, follows), wolf(11, me, 10.1, follows), wolf(12, other, 1, follows),
		wolf(13, me, 1, entity.Care{Tamed: true}), wolf(14, me, 1, entity.Care{Order: entity.Follow}),
		{Profile: entity.Profile{ID: 15, Prefab: "Lox", Driver: me}}, {Profile: entity.Profile{ID: 16, Prefab: "Cart", Driver: me}},
	}
	near[3].Name = "Fang"
	near = append(near, wolf(17, me, 1, entity.Care{Tamed: true, Order: entity.Roam}))
	for bring, want := range map[entity.Bring][]entity.ID{
		entity.BringFollowing: {10, 15}, entity.BringAll: {10, 13, 15}, entity.BringNamed: {13, 15}, entity.BringNone: {15},
	} {
		party := Defaults().Gather(contenttest.Base(), Traveller{ID: me, Bring: bring}, near)
		if !slices.EqualFunc(party, want, func(a entity.Actor, id entity.ID) bool { return a.ID == id }) {
			t.Errorf("%v gathered %+v, want %v", bring, party, want)
		}
	}
}

func TestTheOldestTwoWithAnExactTagPair(t *testing.T) {
	var portals []entity.Thing
	for i, tag := range []string{"mine", "Mine", "", "mine", "", "mine", "mine", " ", " "} {
		portals = append(portals, entity.Thing{ID: entity.ID(i + 1), Label: tag})
	}
	if got := Pairs(portals); !maps.Equal(got, map[entity.ID]entity.ID{1: 4, 4: 1}) {
		t.Errorf("pairs = %v", got)
	}
}

func TestOnlyAPlayersWoodPortalTakesATagOfTenCharacters(t *testing.T) {
	for _, c := range []struct {
		portal entity.Thing
		tag    string
		want   text.Key
	}{
		{entity.Thing{Prefab: "portal_wood"}, "Þórshöfn12", ""},
		{entity.Thing{Prefab: "portal_wood"}, "12345678901", "$msg_text_too_long"},
		{entity.Thing{Prefab: "portal_wood"}, "a\nb", "$msg_text_too_long"},
		{entity.Thing{Prefab: "portal_wood", Fixed: true}, "a", "$msg_cannot_tag"},
		{entity.Thing{Prefab: "TownPortal_Door"}, "a", "$msg_cannot_tag"},
		{entity.Thing{Prefab: "TownPortal_Field"}, "a", "$msg_cannot_tag"},
	} {
		if got := MayTag(contenttest.Base(), &c.portal, c.tag).Key; got != c.want {
			t.Errorf("%s as %q: %q, want %q", c.portal.Prefab, c.tag, got, c.want)
		}
	}
}

func TestATravellerComesOutOnTheSideThatTheyWalkToward(t *testing.T) {
	for _, heading := range []float64{math.Pi / 2, -math.Pi / 2} {
		if side := Beyond(&entity.Thing{}, heading).Front; side.Dot(physics.Heading(heading)) < 0.99 {
			t.Errorf("heading %v comes out toward %v", heading, side)
		}
	}
}

func TestWhatIsLostAtSeaWashesUpOnTheNearestShore(t *testing.T) {
	var ground terrain.Terrain
	near, far := terrain.ZoneOf(physics.V(130, 10)), terrain.ZoneOf(physics.V(-300, 10))
	ground[near], ground[far] = new(terrain.Ground), new(terrain.Ground)
	if got := NearestShore(&ground, physics.V(0, 30)); terrain.ZoneOf(got) != near || got.X > 135 {
		t.Errorf("washed up at %v", got)
	}
}

func TestPortalsAreEnteredOnFootOrRiding(t *testing.T) {
	for by, want := range map[entity.MoveMode]bool{entity.OnFoot: true, entity.Mounted: true, entity.AtHelm: false, entity.Carried: false} {
		if Enters(by) != want {
			t.Errorf("mode %d enters: %v", by, !want)
		}
	}
}
