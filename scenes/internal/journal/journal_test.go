package journal_test

import (
	"testing"

	"hearthbond/config"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/view"
	"hearthbond/scenes/internal/scenetest"
)

func openAt(r *scenetest.Rig, tab string) {
	r.Key("J")
	r.Click(tab)
}

// readDown walks down a list, and reports whatever does not fit its page.
func readDown(r *scenetest.Rig, rows int) {
	r.Helper()
	seen := map[string]bool{}
	for range rows {
		for _, problem := range r.UI.LayoutProblems(func(string) bool { return false }) {
			if !seen[problem] {
				seen[problem] = true
				r.Error(problem)
			}
		}
		r.Hold(1, scenetest.PadDown(config.PadDown))
		r.Idle(1)
	}
}

func TestASkillShowsItsPointsAndEveryPerk(t *testing.T) {
	r := scenetest.InPlay(t)
	defs := r.World.Content
	skill := defs.Skill(defs.Skills()[0])
	r.World.Journal.Levels = []view.SkillLevel{{Skill: skill.ID, Level: 1}}
	openAt(r, "Skills")
	r.Locate("Level 1")
	for _, perk := range skill.Perks {
		r.Locate(defs.Text.Say(perk.Label))
	}
	readDown(r, len(defs.Skills()))
}

func TestTheBestiaryHasOnlyWhatWasMetAndEachEntryFits(t *testing.T) {
	r := scenetest.InPlay(t)
	r.World.Journal.Count(content.Fed, "Boar")
	openAt(r, "Bestiary")
	r.Locate("Tamed with")
	if _, shown := r.Find("Wolf"); shown {
		t.Error("the wolf is written up unmet")
	}
	for _, prefab := range r.World.Content.Creatures() {
		r.World.Journal.Count(content.Killed, prefab)
	}
	readDown(r, len(r.World.Content.Creatures()))
}

func TestEveryRecipeAndPieceFitsItsPage(t *testing.T) {
	const groups, longest = 8, 40
	r := scenetest.InPlay(t)
	openAt(r, "Recipes")
	for range groups {
		readDown(r, longest)
		r.Pad(config.PadX)
	}
}

func TestTheFocusOnATabTurnsWithThePage(t *testing.T) {
	r := scenetest.InPlay(t)
	r.Key("J")
	r.Key("E")
	r.Key("Enter")
	if _, shown := r.Find(r.World.Content.Text.Say("$ui_bonds")); shown {
		t.Error("Enter turned back to the first page")
	}
}
