package townportal

import (
	"testing"
	"time"

	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/terrain"
	"hearthbond/gameplay/text"
	"hearthbond/gameplay/view"
)

const opened clock.WallTime = 1e12

func aCaster() Caster { return Defaults().Open(view.Door{Caster: 1, ID: 2, Field: 3}, opened) }

func TestOpeningChecksTheTomeThenTheSealsThenTheRest(t *testing.T) {
	sealed := text.Say("$msg_sealed")
	for _, c := range []struct {
		tome  bool
		seal  text.Message
		after time.Duration
		want  text.Key
	}{
		{false, sealed, 0, "$msg_no_tome"},
		{true, sealed, 0, "$msg_sealed"},
		{true, text.Message{}, 5*time.Minute - time.Millisecond, "$msg_tome_rests"},
		{true, text.Message{}, 5 * time.Minute, ""},
	} {
		if got := aCaster().MayOpen(c.tome, c.seal, opened.Add(c.after)).Key; got != c.want {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
}

func TestClosingTheDoorLeavesTheTomeResting(t *testing.T) {
	if c := aCaster().Closed(); c.Things() != nil || c.RestsUntil != opened.Add(5*time.Minute) {
		t.Errorf("closed: %+v", c)
	}
}

func TestNothingIsLeftOfARecordOnceBothTimersEnd(t *testing.T) {
	if c := aCaster().At(opened.Add(14 * time.Minute)); len(c.Things()) != 2 || c.RestsUntil != 0 {
		t.Errorf("after 14 minutes: %+v", c)
	}
	if c := aCaster().At(opened.Add(15 * time.Minute)); c != (Caster{}) {
		t.Errorf("after 15 minutes: %+v", c)
	}
}

func TestAClockSetBackMakesNoTimerLongerThanItsLength(t *testing.T) {
	now := opened.Add(-time.Hour)
	if c := aCaster().At(now); now.Until(c.Door.Ends) != 15*time.Minute || now.Until(c.RestsUntil) != 5*time.Minute {
		t.Errorf("%v and %v are left", now.Until(c.Door.Ends), now.Until(c.RestsUntil))
	}
}

func TestOnlyUnbuiltChestsInTheMeadowsAndTheBlackForestRoll(t *testing.T) {
	for _, c := range []struct {
		thing  entity.Thing
		biome  terrain.BiomeID
		chance float64
		want   bool
	}{
		{entity.Thing{Prefab: "TreasureChest_meadows"}, "Meadows", 0.25, true},
		{entity.Thing{Prefab: "piece_chest_wood"}, "BlackForest", 0.25, true},
		{entity.Thing{Prefab: "TreasureChest_meadows"}, "Meadows", 0, false},
		{entity.Thing{Prefab: "TreasureChest_meadows"}, "Mountains", 0.25, false},
		{entity.Thing{Prefab: "TreasureChest_meadows"}, "Plains", 0.25, false},
		{entity.Thing{Prefab: "piece_chest_wood", Builder: 1}, "Meadows", 0.25, false},
		{entity.Thing{Prefab: "Barrel"}, "Meadows", 0.25, false},
	} {
		if got := (Rules{DropChance: c.chance}).Rolls(&c.thing, c.biome); got != c.want {
			t.Errorf("%+v rolls = %v", c, got)
		}
	}
}
