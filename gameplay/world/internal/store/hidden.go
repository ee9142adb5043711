package store

import (
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/world/worldsave"
	"hearthbond/physics"
)

// hidden holds the records that the content in force has no place for. They are in no
// index, so no system sees them and they stay as they were saved.
type hidden struct {
	things    []worldsave.ThingRecord
	creatures []worldsave.CreatureRecord
}

// HideThing keeps a thing that is in the save already out of play.
func (s *Store) HideThing(record worldsave.ThingRecord) {
	s.hidden.things = append(s.hidden.things, record)
}

// HideCreature keeps a creature that is in the save already out of play.
func (s *Store) HideCreature(record worldsave.CreatureRecord) {
	s.hidden.creatures = append(s.hidden.creatures, record)
}

// dropHidden leaves the hidden stacks of a holder that is removed on the ground, still hidden.
func (s *Store) dropHidden(stacks []worldsave.HiddenStack, at physics.Vec) {
	for _, held := range stacks {
		pile := worldsave.ThingRecord{Thing: entity.Thing{ID: s.NewID(), Prefab: s.Content.Game.LooseItem, At: at, Stack: held.Stack}}
		s.HideThing(pile)
		s.unsaved.hidden = append(s.unsaved.hidden, pile)
	}
}
