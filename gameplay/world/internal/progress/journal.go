// Package progress writes a player's journal: what they have held, learnt and
// done, and their map.
package progress

import (
	"slices"

	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/internal/crafting"
	"hearthbond/gameplay/text"
	"hearthbond/gameplay/view"
	"hearthbond/gameplay/world/internal/store"
)

// Achieve notes a feat.
func Achieve(p *store.Player, feat view.Feats) {
	if p.Journal.Feats&feat == 0 {
		p.Journal.Feats |= feat
		p.Published.JournalRevision++
	}
}

// AchieveNext notes the first of two feats that is still to do.
func AchieveNext(p *store.Player, first, second view.Feats) {
	if p.Journal.Feats&first != 0 {
		first = second
	}
	Achieve(p, first)
}

// Teach gives a player a skill, unless they have it.
func Teach(s *store.Store, p *store.Player, skill entity.Skill) {
	if !slices.Contains(p.Journal.Skills, skill) {
		p.Journal.Skills = append(p.Journal.Skills, skill)
		p.Published.JournalRevision++
		s.Tell(p.ID, view.Feed, text.Say("$msg_husbandry"))
	}
}

// LearnItems notes what the pack holds for the first time.
func LearnItems(p *store.Player) {
	known := len(p.Journal.Known)
	if p.Journal.Known = crafting.Learn(p.Journal.Known, p.Pack[:]); len(p.Journal.Known) != known {
		p.Published.JournalRevision++
	}
}
