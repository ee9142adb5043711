package quest

import (
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/view"
)

// featEvents is the event that each bit of view.Journal.Feats stands for, from the lowest.
var featEvents = [...]content.Event{
	content.Fed, content.Fed, content.Built, content.ClaimedBed, content.Tamed, content.Tamed,
	content.LeftTame, content.BroughtTame, content.OpenedDoor, content.ReturnedToDoor,
}

// Upgrade turns a journal's feats into counts, from which its quests follow.
func Upgrade(defs *content.Registry, journal *view.Journal) {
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
