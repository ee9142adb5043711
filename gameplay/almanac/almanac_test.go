package almanac_test

import (
	"slices"
	"strings"
	"testing"

	"hearthbond/gameplay/almanac"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/content/contenttest"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/text"
	"hearthbond/gameplay/view"
)

var (
	defs = contenttest.Base()
	book = almanac.New(defs)
)

func words(messages ...text.Message) string { return defs.Text.Words(text.List(messages...)) }

func TestACreatureLivesWhereItsDenLairOrAltarIs(t *testing.T) {
	barrow := words(text.Say(defs.Dungeon("Barrow").Label))
	for prefab, want := range map[entity.Prefab]string{"Boar": "Meadows", "MoundKing": barrow, "gd_king": "Black Forest", "Lox": "Plains"} {
		if got := words(book.Places(prefab)...); !strings.Contains(got, want) || strings.Contains(got, "Cinderlands") {
			t.Errorf("%s lives in %q, want %q", prefab, got, want)
		}
	}
}

func TestEveryBeastLivesSomewhere(t *testing.T) {
	for _, prefab := range book.Beasts() {
		if len(book.Haunts(prefab)) == 0 {
			t.Errorf("%s lives nowhere", prefab)
		}
	}
}

func TestEveryMaterialHasASource(t *testing.T) {
	var materials []entity.Stack
	for _, recipe := range defs.Recipes() {
		materials = append(materials, recipe.Cost...)
	}
	for _, piece := range defs.Pieces() {
		materials = append(materials, piece.Cost...)
	}
	for _, item := range defs.Items() {
		if slices.ContainsFunc(materials, func(part entity.Stack) bool { return part.Item == item }) && len(book.Sources(item)) == 0 {
			t.Errorf("%s is found nowhere", item)
		}
	}
}

func TestEachKindOfSourceIsTold(t *testing.T) {
	for item, want := range map[entity.Item]string{
		"Club": "Made by hand", "Copper": "from Copper ore, Black Forest", "RawMeat": "Boar", "Eel": "Fishing", "ArrowWood": "Sold by Haldor", "Raspberry": "Meadows",
	} {
		var told []text.Message
		for _, source := range book.Sources(item) {
			told = append(append(told, source.From), source.Places...)
		}
		if !strings.Contains(words(told...), want) {
			t.Errorf("%s comes from %q, want %q among them", item, words(told...), want)
		}
	}
}

func TestACreatureIsMetByKillingTamingOrFeedingIt(t *testing.T) {
	var journal view.Journal
	journal.Count(content.Killed, "Wolf")
	journal.Count(content.Fed, "Boar")
	journal.Count(content.Tamed, "Lox")
	journal.Count(content.Parried, "MoundKing")
	if got, want := book.Met(&journal), []entity.Prefab{"Boar", "Wolf", "Lox"}; !slices.Equal(got, want) {
		t.Errorf("met %v, want %v", got, want)
	}
}

func TestHabitsAndWeaknessesFollowTheParts(t *testing.T) {
	kind := &content.CreatureKind{
		Nature: content.Hostile, Health: 80, Weapon: &content.Weapon{Damage: 12, Harm: entity.Poison},
		Tactics: content.Tactics{Ambushes: true, Guard: &content.Guard{Stops: 0.9}, Wards: content.Wards{Fire: -0.5, Cold: 0.25}},
	}
	got := words(append(almanac.Habits(kind), almanac.Weaknesses(kind)...)...)
	for _, want := range []string{"80 health", "up to 12", "against: Poison", "hidden", "90% of a blow from the front", "Fire: it takes 50% more", "Cold: it takes 25% less", "parry"} {
		if !strings.Contains(got, want) {
			t.Errorf("%q is missing from %q", want, got)
		}
	}
	if strings.Contains(got, "afar") || strings.Contains(got, "tame") {
		t.Errorf("%q tells of parts that it lacks", got)
	}
}

func TestADeedIsToldOnceAndNamesItsKindsOnlyIfNoOtherCounts(t *testing.T) {
	skill := &content.Skill{Grows: []content.Practice{
		{Did: content.Killed, Of: "Wolf"}, {Did: content.Tamed, Of: "Boar"}, {Did: content.Killed}, {Did: content.Tamed, Of: "Lox"},
	}}
	if got, want := words(almanac.Deeds(skill)), "killing, taming (Boar, Lox)"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
