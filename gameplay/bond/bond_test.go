package bond

import (
	"slices"
	"testing"

	"hearthbond/gameplay/content/contenttest"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/text"
	"hearthbond/gameplay/worldkey"
	"hearthbond/physics"
)

func TestTheGate(t *testing.T) {
	asIs := func(*Rules) {}
	youngTravel := func(r *Rules) { r.YoungTravel = true }
	for _, c := range []struct {
		name   string
		change func(*Rules)
		tame   entity.Prefab
		want   text.Key
	}{
		{"a bonded kind travels", asIs, "Wolf", ""},
		{"a listed kind needs the bond", asIs, "Boar", "$stays_unbonded"},
		{"an unlisted kind is blocked", asIs, "Hen", "$stays_unlisted"},
		{"or else free", func(r *Rules) { r.UnlistedFree = true }, "Hen", ""},
		{"the young stay, bond or no bond", asIs, "Wolf_cub", "$stays_young"},
		{"or else go where their kind would", youngTravel, "Wolf_cub", ""},
		{"and nowhere that it would not", youngTravel, "Boar_piggy", "$stays_unbonded"},
		{"nothing is guessed from a name", func(r *Rules) { r.YoungTravel, r.Young = true, nil }, "Wolf_cub", "$stays_unlisted"},
		{"a bond with a kind off the list is dormant", func(r *Rules) { r.List = nil }, "Wolf", "$stays_unlisted"},
		{"with the gate off all travel", func(r *Rules) { r.GateEnabled = false }, "Boar_piggy", ""},
	} {
		rules := Defaults()
		c.change(&rules)
		if got := rules.Gate(Set{"Wolf"})(entity.Profile{Prefab: c.tame}).Key; got != c.want {
			t.Errorf("%s: got %q, want %q", c.name, got, c.want)
		}
	}
}

func TestTheOfferingIsTheNearestOwnAdultOfEachKindLacked(t *testing.T) {
	const me, other = 1, 2
	tame := func(id entity.ID, prefab entity.Prefab, keeper entity.ID, x float64) entity.Actor {
		return entity.Actor{Profile: entity.Profile{ID: id, Prefab: prefab, Keeper: keeper, Care: entity.Care{Tamed: true}}, At: physics.V(x, 0)}
	}
	borrowed, halfTamed := tame(17, "Lox", other, 1), entity.Actor{Profile: entity.Profile{ID: 18, Prefab: "Lox", Keeper: me}}
	borrowed.Driver = me
	near := []entity.Actor{
		tame(10, "Wolf", me, 8), tame(11, "Wolf", me, 4), tame(12, "Wolf", other, 1), tame(13, "Wolf_cub", me, 1),
		tame(14, "Boar", me, 1), tame(15, "Lox", me, 10.1), tame(16, "Hen", me, 1), borrowed, halfTamed,
	}
	rules := Defaults()
	shrine := Shrine{kinds: append(rules.List, "Wolf_cub")}
	if got := rules.Candidates(shrine, me, Set{"Boar"}, near); len(got) != 1 || got[0].ID != 11 {
		t.Errorf("offering = %+v", got)
	}
	halfTamed.Driver = me
	if got := rules.Candidates(shrine, me, nil, []entity.Actor{halfTamed}); len(got) != 1 {
		t.Error("a mount that is not yet tame does not count")
	}
	halfTamed.Keeper = other
	if got := rules.Candidates(shrine, me, nil, []entity.Actor{halfTamed}); len(got) != 0 {
		t.Error("a mount that another is taming counts")
	}
}

func TestWhichStonesBond(t *testing.T) {
	temple, ruin := entity.Thing{Prefab: "Vegvisir", At: physics.V(30, 0)}, entity.Thing{Prefab: "Vegvisir", At: physics.V(31, 0)}
	stone := entity.Thing{Prefab: "TameBond_Stone_Wolf"}
	all, stonesOn := Set(Defaults().List), worldkey.Set{worldkey.BondStones}
	for _, c := range []struct {
		name   string
		change func(*Rules)
		stone  entity.Thing
		keys   worldkey.Set
		want   Set
	}{
		{"the temple's", func(*Rules) {}, temple, nil, all},
		{"another Vegvisir", func(*Rules) {}, ruin, nil, nil},
		{"another, without SpawnOnly", func(r *Rules) { r.Vegvisir.SpawnOnly = false }, ruin, nil, all},
		{"the temple's, switched off", func(r *Rules) { r.Vegvisir.Enabled = false }, temple, nil, nil},
		{"a stone, by default", func(*Rules) {}, stone, nil, nil},
		{"a stone, by the setting", func(r *Rules) { r.Stones.Enabled = true }, stone, nil, Set{"Wolf"}},
		{"a stone, by the world key", func(*Rules) {}, stone, stonesOn, Set{"Wolf"}},
		{"a stone whose line is gone", func(r *Rules) { delete(r.Stones.Lines, "Wolf") }, stone, stonesOn, nil},
		{"a stone of an unlisted kind", func(r *Rules) { r.List = nil }, stone, stonesOn, nil},
	} {
		rules := Defaults()
		c.change(&rules)
		if shrine, why := rules.Shrine(contenttest.Base(), &c.stone, c.keys); !slices.Equal(shrine.kinds, c.want) || why.Empty() != (c.want != nil) {
			t.Errorf("%s: bonds %v and says %q", c.name, shrine.kinds, why.Key)
		}
	}
}

func TestAShrineKillsOnlyWhatThePlayerWasShown(t *testing.T) {
	for sacrifice, want := range map[bool]int{true: 1, false: 2} {
		near := []entity.Actor{{Profile: entity.Profile{ID: 1}}, {Profile: entity.Profile{ID: 2}}}
		if got := (Shrine{Sacrifice: sacrifice}).Consented(near, []entity.ID{2}); len(got) != want || got[want-1].ID != 2 {
			t.Errorf("with sacrifice %v it may take %v", sacrifice, got)
		}
	}
}
