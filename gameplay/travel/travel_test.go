package travel

import (
	"maps"
	"math"
	"slices"
	"testing"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/core"
	"hearthbond/physics"
)

func TestSealsComeBeforeCargo(t *testing.T) {
	pack := make([]core.Stack, core.PackSlots)
	pack[core.PackSlots-1] = core.Stack{Item: "Silver", Count: 1}
	for _, c := range []struct {
		keys core.WorldKeys
		boss bool
		want core.Key
	}{
		{core.WorldKeys{core.NoBossPortals, core.TeleportAll, "noportals"}, true, "$msg_sealed"},
		{core.WorldKeys{core.NoBossPortals}, true, "$msg_sealed_by_boss"},
		{core.WorldKeys{core.NoBossPortals}, false, "$msg_noteleport"},
		{nil, true, "$msg_noteleport"},
		{core.WorldKeys{core.TeleportAll}, true, ""},
	} {
		if got := Check(c.keys, c.boss, pack).Key; got != c.want {
			t.Errorf("with %v and a boss %v: %q, want %q", c.keys, c.boss, got, c.want)
		}
	}
}

func TestPortalsRefuseOresAndBarsAndNothingElse(t *testing.T) {
	refused := slices.DeleteFunc(content.Items(), func(item core.Item) bool { return !Refuses(nil, item) })
	if want := []core.Item{"BlackMetal", "BlackMetalScrap", "Copper", "CopperOre", "Silver", "SilverOre"}; !slices.Equal(refused, want) {
		t.Errorf("refused: %v", refused)
	}
}

func TestOnlyTheMountAndOwnNearFollowersAreGathered(t *testing.T) {
	const me, other = 1, 2
	wolf := func(id, keeper core.ID, x float64, care core.Care) core.Actor {
		return core.Actor{Profile: core.Profile{ID: id, Prefab: "Wolf", Keeper: keeper, Care: care}, At: physics.V(x, 0)}
	}
	follows := core.Care{Tamed: true, Following: true}
	near := []core.Actor{
		wolf(10, me, 10, follows), wolf(11, me, 10.1, follows), wolf(12, other, 1, follows),
		wolf(13, me, 1, core.Care{Tamed: true}), wolf(14, me, 1, core.Care{Following: true}),
		{Profile: core.Profile{ID: 15, Prefab: "Lox", Driver: me}}, {Profile: core.Profile{ID: 16, Prefab: "Cart", Driver: me}},
	}
	party := Gather(me, physics.Vec{}, near, func(tame core.Profile) core.Text { return core.Text{Key: core.Key(tame.Prefab)} })
	if len(party) != 2 || party[0].ID != 10 || party[1].ID != 15 || party[1].Stays.Key != "Lox" {
		t.Errorf("gathered %+v", party)
	}
}

func TestTheOldestTwoWithAnExactTagPair(t *testing.T) {
	var portals []core.Thing
	for i, tag := range []string{"mine", "Mine", "", "mine", "", "mine", "mine", " ", " "} {
		portals = append(portals, core.Thing{ID: core.ID(i + 1), Label: tag})
	}
	if got := Pairs(portals); !maps.Equal(got, map[core.ID]core.ID{1: 4, 4: 1}) {
		t.Errorf("pairs = %v", got)
	}
}

func TestOnlyAPlayersWoodPortalTakesATagOfTenCharacters(t *testing.T) {
	for _, c := range []struct {
		portal core.Thing
		tag    string
		want   core.Key
	}{
		{core.Thing{Prefab: content.WoodPortal}, "Þórshöfn12", ""},
		{core.Thing{Prefab: content.WoodPortal}, "12345678901", "$msg_text_too_long"},
		{core.Thing{Prefab: content.WoodPortal}, "a\nb", "$msg_text_too_long"},
		{core.Thing{Prefab: content.WoodPortal, Fixed: true}, "a", "$msg_cannot_tag"},
		{core.Thing{Prefab: content.TownDoor}, "a", "$msg_cannot_tag"},
		{core.Thing{Prefab: content.Field}, "a", "$msg_cannot_tag"},
	} {
		if got := MayTag(&c.portal, c.tag).Key; got != c.want {
			t.Errorf("%s as %q: %q, want %q", c.portal.Prefab, c.tag, got, c.want)
		}
	}
}

func TestATravellerComesOutOnTheSideThatTheyWalkToward(t *testing.T) {
	for _, heading := range []float64{math.Pi / 2, -math.Pi / 2} {
		if side := Beyond(&core.Thing{}, heading).Front; side.Dot(physics.Heading(heading)) < 0.99 {
			t.Errorf("heading %v comes out toward %v", heading, side)
		}
	}
}

func TestWhatIsLostAtSeaWashesUpOnTheNearestShore(t *testing.T) {
	var terrain core.Terrain
	near, far := core.ZoneOf(physics.V(130, 10)), core.ZoneOf(physics.V(-300, 10))
	terrain[near], terrain[far] = new(core.Ground), new(core.Ground)
	if got := NearestShore(&terrain, physics.V(0, 30)); core.ZoneOf(got) != near || got.X > 135 {
		t.Errorf("washed up at %v", got)
	}
}

func TestPortalsAreEnteredOnFootOrRiding(t *testing.T) {
	for by, want := range map[core.Carriage]bool{core.OnFoot: true, core.Mounted: true, core.AtHelm: false, core.Carried: false} {
		if Enters(by) != want {
			t.Errorf("carriage %d enters: %v", by, !want)
		}
	}
}
