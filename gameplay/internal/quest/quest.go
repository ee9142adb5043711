// Package quest decides which of the registry's quests a player has completed,
// and which goal they are shown. Only the host asks it.
package quest

import (
	"slices"

	"hearthbond/gameplay/bond"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/inventory"
	"hearthbond/gameplay/view"
	"hearthbond/gameplay/worldkey"
)

// Player is all that a condition can ask about.
type Player struct {
	Content  *content.Registry
	Species  *bond.Rules
	Keys     worldkey.Set
	Journal  *view.Journal
	Pack     inventory.Slots
	Bonds    []entity.Bond
	DoorOpen bool
}

// Progress returns the quests that the player has newly completed, and the first
// that is still open to them, if any is. It changes nothing, so a quest that waits
// for one of the completed ones is seen to by the next call.
func (p *Player) Progress() (completed []*content.Quest, goal content.QuestID) {
	for _, quest := range p.Content.Quests() {
		switch {
		case p.Journal.Completed(quest.ID):
		case p.meetsAny(quest.Until):
			completed = append(completed, quest)
		case goal == "" && quest.Goal != "" && p.meets(&quest.While):
			goal = quest.ID
		}
	}
	return completed, goal
}

func (p *Player) meetsAny(conditions []content.Condition) bool {
	for i := range conditions {
		if p.meets(&conditions[i]) {
			return true
		}
	}
	return false
}

func (p *Player) meets(c *content.Condition) bool {
	return (c.Carries == "" || p.Pack.Count(c.Carries) > 0) &&
		(c.HasHeld == "" || slices.Contains(p.Journal.Known, c.HasHeld)) &&
		(c.Did == "" || p.Journal.Times(c.Did, c.Of) >= max(c.Times, 1)) &&
		len(p.Bonds) >= c.Bonds &&
		(c.Bonded == "" || p.bonded(c.Bonded)) &&
		(c.Rank == 0 || slices.ContainsFunc(p.Bonds, func(b entity.Bond) bool { return b.Rank >= c.Rank })) &&
		(!c.AllBonds || p.hasAllBonds()) &&
		(c.Listed == "" || slices.Contains(p.Species.List, c.Listed)) &&
		(!c.Grave || slices.ContainsFunc(p.Journal.Pins, func(pin view.Marker) bool { return pin.Kind == view.MarkGrave })) &&
		(!c.DoorOpen || p.DoorOpen) &&
		(c.Key == "" || p.Keys.Has(c.Key)) &&
		(c.Quest == "" || p.Journal.Completed(c.Quest))
}

func (p *Player) bonded(kind entity.Prefab) bool {
	return slices.ContainsFunc(p.Bonds, func(b entity.Bond) bool { return b.Kind == kind })
}

// hasAllBonds is false where there is no bond to be had.
func (p *Player) hasAllBonds() (all bool) {
	for kind := range p.Species.Bondable(p.Content) {
		if all = p.bonded(kind); !all {
			break
		}
	}
	return all
}
