package quest

import (
	"slices"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/view"
)

// featEvents is the event that each bit of view.Journal.Feats stands for, from the lowest.
var featEvents = [...]content.Event{
	content.Fed, content.Fed, content.Built, content.ClaimedBed, content.Tamed, content.Tamed,
	content.LeftTame, content.BroughtTame, content.OpenedDoor, content.ReturnedToDoor,
}

// bondsToEnding is how many bonds have shown the ending to a player whose journal has feats.
const bondsToEnding = 3

// Upgrade turns a journal's feats into counts, from which its quests follow. A player
// with enough bonds has seen the game's own ending, and is not shown it again.
func Upgrade(defs *content.Registry, journal *view.Journal, bonds int) {
	if journal.Feats == 0 {
		return
	}
	for bit, event := range featEvents {
		switch {
		case journal.Feats&(1<<bit) == 0:
		case event == content.Built:
			journal.Count(event, buildingStation(defs))
		default:
			journal.Count(event, "")
		}
	}
	journal.Feats = 0
	for _, quest := range defs.Quests() {
		if bonds >= bondsToEnding && quest.Ending != "" && slices.Contains(quest.Until, content.Condition{AllBonds: true}) {
			journal.Complete(quest.ID)
		}
	}
}

// buildingStation returns the station that the game's own pieces need, which is
// the only piece that has a feat.
func buildingStation(defs *content.Registry) entity.Prefab {
	for _, piece := range defs.Pieces() {
		if piece.Station != "" {
			return piece.Station
		}
	}
	return ""
}
