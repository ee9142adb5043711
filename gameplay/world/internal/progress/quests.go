package progress

import (
	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/internal/quest"
	"hearthbond/gameplay/text"
	"hearthbond/gameplay/view"
	"hearthbond/gameplay/world/internal/store"
)

// StepQuests updates the quests of each player whose turn it is.
func StepQuests(s *store.Store) {
	for _, p := range s.Online() {
		if s.Every(clock.Second/3, p.ID) {
			UpdateQuests(s, p)
		}
	}
}

// UpdateQuests notes the quests that a player has completed, sends the ending of
// any that has one, and picks their goal. A bond counts once it is on disk.
func UpdateQuests(s *store.Store, p *store.Player) {
	player := quest.Player{
		Content: s.Content, Species: &s.Rules.Bond, Keys: s.Keys,
		Journal: &p.Journal, Pack: p.Slots(), Bonds: p.Published.Bonds, DoorOpen: p.Caster.Door.ID != 0,
	}
	completed, goal := player.Progress()
	for _, q := range completed {
		p.Journal.Complete(q.ID)
		if q.Ending != "" {
			s.Tell(p.ID, view.Ending, text.Say(q.Ending))
		}
	}
	if len(completed) > 0 || goal != p.Journal.Goal {
		p.Journal.Goal = goal
		p.Published.JournalRevision++
	}
}
