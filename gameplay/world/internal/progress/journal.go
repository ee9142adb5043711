// Package progress writes a player's journal: what they have held, learnt and
// done, their quests, and their map.
package progress

import (
	"slices"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/cue"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/internal/crafting"
	"hearthbond/gameplay/internal/journal"
	"hearthbond/gameplay/text"
	"hearthbond/gameplay/view"
	"hearthbond/gameplay/world/internal/store"
)

// Count notes that a player has done something once more, with a kind or with none.
func Count(p *store.Player, event content.Event, of entity.Prefab) {
	p.Journal.Count(event, of)
	p.Published.JournalRevision++
}

// Teach gives a player a skill, unless they have it.
func Teach(s *store.Store, p *store.Player, skill entity.Skill) {
	if !slices.Contains(p.Journal.Skills, skill) {
		p.Journal.Skills = append(p.Journal.Skills, skill)
		p.Published.JournalRevision++
		s.Tell(p.ID, view.Feed, text.Say("$msg_husbandry"))
	}
}

// Practise gives a player the next perk of each skill that has earned one.
func Practise(s *store.Store, p *store.Player) {
	for _, id := range s.Content.Skills() {
		skill := s.Content.Skill(id)
		if perk := journal.Advance(&p.Journal, skill); perk != nil {
			p.Published.JournalRevision++
			s.Cue(cue.Cue{Kind: cue.Perk, At: p.Body.At, Who: p.ID})
			s.Tell(p.ID, view.Banner, text.Say("$msg_perk", text.Say(skill.Label), text.Say(perk.Label), perk.Describe()))
		}
	}
}

// LearnItems notes what the pack holds for the first time.
func LearnItems(p *store.Player) {
	known := len(p.Journal.Known)
	if p.Journal.Known = crafting.Learn(p.Journal.Known, p.Pack[:]); len(p.Journal.Known) != known {
		p.Published.JournalRevision++
	}
}

// Remember notes an animal that a stone has taken.
func Remember(p *store.Player, given view.GivenNote) {
	p.Journal.Given = append(p.Journal.Given, given)
	p.Published.JournalRevision++
}
