package quest

import (
	"slices"
	"testing"

	"hearthbond/gameplay/bond"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/content/contenttest"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/inventory"
	"hearthbond/gameplay/view"
)

func newPlayer(defs *content.Registry) *Player {
	species := bond.Defaults()
	return &Player{Content: defs, Species: &species, Journal: new(view.Journal)}
}

// advance does what the host does, and returns the goal.
func (p *Player) advance() content.QuestID {
	completed, goal := p.Progress()
	for _, quest := range completed {
		p.Journal.Complete(quest.ID)
	}
	return goal
}

func (p *Player) bond(kinds ...entity.Prefab) {
	for _, kind := range kinds {
		p.Bonds = append(p.Bonds, entity.Bond{Kind: kind})
	}
}

func TestTheGoalsLeadFromTheFirstBerryToTheFirstBar(t *testing.T) {
	p := newPlayer(contenttest.Base())
	hold := func(item entity.Item) func() { return func() { p.Journal.Known = append(p.Journal.Known, item) } }
	do := func(event content.Event, of entity.Prefab) func() { return func() { p.Journal.Count(event, of) } }
	for _, step := range []struct {
		want content.QuestID
		do   func()
	}{
		{"berries", hold("Raspberry")},
		{"feed", do(content.Fed, "Boar")},
		{"feed_second", do(content.Fed, "Hen")},
		{"hammer", hold("Hammer")},
		{"workbench", do(content.Built, "fire_pit")},
		{"workbench", do(content.Built, "piece_workbench")},
		{"early_bed", do(content.ClaimedBed, "bed")},
		{"tame", do(content.Tamed, "Boar")},
		{"tame", do(content.Tamed, "Boar")},
		{"old_portal", do(content.LeftTame, "Boar")},
		{"first_bond", func() { p.bond("Boar") }},
		{"together", do(content.BroughtTame, "Boar")},
		{"find_tome", func() { p.Journal.Pins = []view.Marker{{Kind: view.MarkGrave}} }},
		{"grave", func() { p.Journal.Pins = nil }},
		{"find_tome", hold("TownPortal_MysteriousTome")},
		{"mend_tome", func() { hold("TownPortal_Tome")(); p.Pack = inventory.Slots{{Item: "TownPortal_Tome", Count: 1}} }},
		{"open_door", func() { do(content.OpenedDoor, "")(); p.DoorOpen = true }},
		{"return", do(content.ReturnedToDoor, "")},
		{"copper", hold("CopperOre")},
		{"smelt", hold("Copper")},
		{"copper_arms", func() { p.Journal.Known = nil }},
		{"copper_arms", func() {}}, // what is complete stays so
	} {
		if got := p.advance(); got != step.want {
			t.Fatalf("the goal is %q, want %q", got, step.want)
		}
		step.do()
	}
}

func TestTheEndingFollowsTheHostsSpecies(t *testing.T) {
	type kinds = []entity.Prefab
	for name, c := range map[string]struct {
		listed, bonded kinds
		want           bool
	}{
		"two of two":              {kinds{"Boar", "Wolf"}, kinds{"Boar", "Wolf"}, true},
		"three of four":           {kinds{"Boar", "Wolf", "Lox", "Hen"}, kinds{"Boar", "Wolf", "Lox"}, false},
		"three, but not this one": {kinds{"Hen"}, kinds{"Boar", "Wolf", "Lox"}, false},
		"all that can be bonded":  {kinds{"Boar", "Unheard", "Greydwarf", "Wolf_cub"}, kinds{"Boar"}, true},
		"none listed":             {nil, kinds{"Boar"}, false},
	} {
		p := newPlayer(contenttest.Base())
		p.Species.List = c.listed
		p.bond(c.bonded...)
		p.Journal.Count(content.Killed, "ForgeGiant")
		if p.advance(); p.Journal.Completed("saga") != c.want {
			t.Errorf("%s: the saga is told: %v", name, !c.want)
		}
	}
}

func TestAPacksQuestsFollowOneAnother(t *testing.T) {
	p := newPlayer(contenttest.With(t, `
[quest.hunt]
goal = "goal_hunt"
priority = 1
until = [{ did = "kill", of = "Boar", times = 2 }]

[quest.feast]
goal = "goal_feast"
priority = 2
while = { quest = "hunt" }
until = [{ carries = "CookedMeat" }]`, "goal_hunt = \"Hunt\"\ngoal_feast = \"Feast\""))
	var goals []content.QuestID
	for _, killed := range []entity.Prefab{"Boar", "Wolf", "Boar"} {
		p.Journal.Count(content.Killed, killed)
		p.advance()
		goals = append(goals, p.advance())
	}
	if want := []content.QuestID{"hunt", "hunt", "feast"}; !slices.Equal(goals, want) {
		t.Errorf("the goals were %v, want %v", goals, want)
	}
}

func TestFeatsKeepTheGoalThatTheyLedTo(t *testing.T) {
	for feats, want := range map[uint32]content.QuestID{
		0b1: "feed_second", 0b11: "workbench", 0b111: "early_bed", 0b1_1111: "tame", 0b11_1111: "old_portal", 0b111_1111: "first_bond",
	} {
		p := newPlayer(contenttest.Base())
		p.Journal.Feats, p.Journal.Known = feats, []entity.Item{"Hammer"}
		Upgrade(p.Content, p.Journal)
		Upgrade(p.Content, p.Journal) // as after the next load
		if got := p.advance(); got != want {
			t.Errorf("feats %b lead to %q, want %q", feats, got, want)
		}
	}
}

// A new player is the worst case: every quest is still to be tested.
func BenchmarkProgress(b *testing.B) {
	p := newPlayer(contenttest.Base())
	b.ReportAllocs()
	for b.Loop() {
		p.Progress()
	}
}
