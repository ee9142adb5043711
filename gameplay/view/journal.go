package view

import (
	"slices"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/terrain"
	"hearthbond/physics"
)

// Journal is what a player has learnt and won.
type Journal struct {
	Known    []entity.Item    `cbor:"1,keyasint,omitempty"` // every item ever held, sorted
	Skills   []entity.Skill   `cbor:"2,keyasint,omitempty"`
	Tames    []TameNote       `cbor:"4,keyasint,omitempty"`
	Pins     []Marker         `cbor:"5,keyasint,omitempty"`
	Explored terrain.Explored `cbor:"6,keyasint"`
	Counts   []EventCount     `cbor:"7,keyasint,omitempty"`
	// Quests are those that are complete, sorted, and Goal is the one to do next, if any.
	Quests []content.QuestID `cbor:"8,keyasint,omitempty"`
	Goal   content.QuestID   `cbor:"9,keyasint,omitempty"`
	// Given are the animals that the stones have taken, oldest first.
	Given []GivenNote `cbor:"10,keyasint,omitempty"`
	// Levels are those of the skills that have any.
	Levels []SkillLevel `cbor:"11,keyasint,omitempty"`
	// Feats is how the first release saved the counts: a bit for each. Loading a world clears it.
	Feats uint32 `cbor:"3,keyasint,omitempty"`
}

// EventCount is how often a player has done something with one kind, if the kind is known.
type EventCount struct {
	Event content.Event `cbor:"1,keyasint"`
	Of    entity.Prefab `cbor:"2,keyasint,omitempty"`
	Times int           `cbor:"3,keyasint"`
}

// SkillLevel is how many of a skill's perks a player has earned.
type SkillLevel struct {
	Skill content.SkillID `cbor:"1,keyasint"`
	Level int             `cbor:"2,keyasint"`
}

// Level returns the level of a skill.
func (j *Journal) Level(skill content.SkillID) int {
	if i := slices.IndexFunc(j.Levels, func(l SkillLevel) bool { return l.Skill == skill }); i >= 0 {
		return j.Levels[i].Level
	}
	return 0
}

// Points returns what the player's deeds have earned in a skill.
func (j *Journal) Points(skill *content.Skill) (points int) {
	for _, practice := range skill.Grows {
		points += practice.Points * j.Times(practice.Did, practice.Of)
	}
	return points
}

// Times returns how often an event has happened with a kind, or for no kind with any.
func (j *Journal) Times(event content.Event, of entity.Prefab) (times int) {
	for _, count := range j.Counts {
		if count.Event == event && (of == "" || count.Of == of) {
			times += count.Times
		}
	}
	return times
}

// Count notes that an event has happened once more.
func (j *Journal) Count(event content.Event, of entity.Prefab) {
	if i := slices.IndexFunc(j.Counts, func(c EventCount) bool { return c.Event == event && c.Of == of }); i >= 0 {
		j.Counts[i].Times++
	} else {
		j.Counts = append(j.Counts, EventCount{event, of, 1})
	}
}

// Completed reports whether a quest is complete.
func (j *Journal) Completed(quest content.QuestID) bool {
	_, found := slices.BinarySearch(j.Quests, quest)
	return found
}

// Complete notes that a quest is complete.
func (j *Journal) Complete(quest content.QuestID) {
	if i, found := slices.BinarySearch(j.Quests, quest); !found {
		j.Quests = slices.Insert(j.Quests, i, quest)
	}
}

// Clone returns a copy that shares nothing with the journal.
func (j *Journal) Clone() Journal {
	c := *j
	c.Known, c.Skills, c.Tames, c.Pins = slices.Clone(j.Known), slices.Clone(j.Skills), slices.Clone(j.Tames), slices.Clone(j.Pins)
	c.Counts, c.Quests, c.Given = slices.Clone(j.Counts), slices.Clone(j.Quests), slices.Clone(j.Given)
	c.Levels = slices.Clone(j.Levels)
	return c
}

// TameNote is a journal's entry on an animal that the player owns or is taming.
type TameNote struct {
	ID       entity.ID       `cbor:"1,keyasint"`
	Prefab   entity.Prefab   `cbor:"2,keyasint"`
	Name     string          `cbor:"3,keyasint,omitempty"`
	At       physics.Vec     `cbor:"4,keyasint"`
	Care     entity.Care     `cbor:"5,keyasint"`
	Stars    entity.Stars    `cbor:"6,keyasint,omitempty"`
	Genes    entity.Genes    `cbor:"7,keyasint,omitzero"`
	Pedigree entity.Pedigree `cbor:"8,keyasint,omitzero"`
	Panniers entity.Item     `cbor:"9,keyasint,omitempty"`
}

// Profile returns as much of the animal's profile as the note knows.
func (n *TameNote) Profile(defs *content.Registry, keeper entity.ID) entity.Profile {
	return entity.Profile{
		ID: n.ID, Prefab: n.Prefab, Name: n.Name, Keeper: keeper, Care: n.Care,
		Stars: n.Stars, Coat: defs.Coats(n.Prefab).Shown(n.Genes), Panniers: n.Panniers,
	}
}

// GivenNote is a journal's entry on an animal that was given for a bond of some rank.
type GivenNote struct {
	Prefab entity.Prefab `cbor:"1,keyasint"`
	Name   string        `cbor:"2,keyasint,omitempty"`
	Coat   entity.Coat   `cbor:"3,keyasint,omitempty"`
	Stars  entity.Stars  `cbor:"4,keyasint,omitempty"`
	Rank   entity.Rank   `cbor:"5,keyasint"`
}
