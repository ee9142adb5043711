package quest

import (
	"slices"
	"testing"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/content/contenttest"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/worldkey"
)

// obey has the player do as a goal says, which is its quest's first condition.
func (p *Player) obey(goal content.QuestID) {
	way := p.Content.Quest(goal).Until[0]
	switch {
	case way.HasHeld != "":
		p.Journal.Known = append(p.Journal.Known, way.HasHeld)
	case way.Bonded != "":
		p.bond(way.Bonded)
	case way.Rank > 0:
		p.Bonds[0].Rank = way.Rank
	case way.Bonds > 0:
		p.bond("Boar")
	default:
		p.Journal.Count(way.Did, way.Of)
	}
}

// follow obeys goals until there are none, and returns them.
func (p *Player) follow(t *testing.T) (goals []content.QuestID) {
	t.Helper()
	for goal := p.advance(); goal != ""; goal = p.advance() {
		if goals = append(goals, goal); p.Journal.Completed("saga") || len(goals) > 2*len(p.Content.Quests()) {
			t.Fatalf("the goals go on: %v", goals)
		}
		p.obey(goal)
	}
	return goals
}

func TestALatecomerIsLedThroughTheWholeSaga(t *testing.T) {
	p := newPlayer(contenttest.Base())
	p.Keys = worldkey.Set{"defeated_gdking", "defeated_wyrm", "defeated_mother", "defeated_giant"}
	want := []content.QuestID{
		"first_bond", "smelt", "rested", "mound_king", "elder", "anvil", "burl", "bear", "wolf", "reindeer", "warden", "ice_troll", "wyrm",
		"grindstone", "deepen", "lox", "warlord", "longship", "croaker", "jarl", "stone_portal", "wrecker", "mother", "bellows", "smith", "idol", "giant",
	}
	got := slices.DeleteFunc(p.follow(t), func(goal content.QuestID) bool { return !slices.Contains(want, goal) })
	if !slices.Equal(got, want) || !p.Journal.Completed("saga") {
		t.Errorf("the goals were %v, and the saga is told: %v", got, p.Journal.Completed("saga"))
	}
}

func TestQuickStartArmsAPlayerBeforeItSendsThemToFight(t *testing.T) {
	p := newPlayer(contenttest.Base())
	p.Keys, p.Pack = worldkey.Set{worldkey.QuickStart}, p.Content.Game.QuickStart.Kit
	for _, stack := range p.Pack {
		p.Journal.Known = append(p.Journal.Known, stack.Item)
	}
	want := []content.QuestID{"quick_bed", "open_door", "copper_arms", "leather", "mound_king", "bronze_arms", "elder"}
	if got := slices.DeleteFunc(p.follow(t), func(goal content.QuestID) bool { return !slices.Contains(want, goal) }); !slices.Equal(got, want) {
		t.Errorf("the goals were %v", got)
	}
}

func TestWhoeverHasTheEldersTrophyIsNotSentBackToHim(t *testing.T) {
	p := newPlayer(contenttest.Base())
	p.Journal.Known = []entity.Item{"TrophyTheElder"}
	if goals := p.follow(t); slices.Contains(goals, "elder") || !slices.Contains(goals, "anvil") {
		t.Errorf("the goals were %v", goals)
	}
}

func TestEveryBondAloneIsNoEnding(t *testing.T) {
	p := newPlayer(contenttest.Base())
	p.bond(p.Species.List...)
	if p.advance(); !p.Journal.Completed("bonds") || p.Journal.Completed("saga") {
		t.Errorf("the bonds are complete: %v, and the saga: %v", p.Journal.Completed("bonds"), p.Journal.Completed("saga"))
	}
}

func TestOnlyADeepenedBondHasARank(t *testing.T) {
	p := newPlayer(contenttest.Base())
	p.Bonds = []entity.Bond{{Kind: "Boar"}, {Kind: "Bear", Rank: entity.FirstRank}}
	if p.advance(); p.Journal.Completed("deepen") {
		t.Error("a first bond counts as a deep one")
	}
	p.Bonds[1].Rank = entity.GiftRank
	if p.advance(); !p.Journal.Completed("deepen") {
		t.Error("a deep bond does not count")
	}
}
