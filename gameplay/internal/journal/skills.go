package journal

import (
	"slices"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/view"
)

// Perks returns a gift together with those of the perks that a journal's skills have earned.
func Perks(defs *content.Registry, gift content.Gift, j *view.Journal) content.Gift {
	for _, earned := range j.Levels {
		if skill := defs.Skill(earned.Skill); skill != nil {
			for i := range min(earned.Level, len(skill.Perks)) {
				gift = gift.Plus(skill.Perks[i].Gift)
			}
		}
	}
	return gift
}

// Advance raises a skill by one level if its points are enough, and returns the new perk or nil.
func Advance(j *view.Journal, skill *content.Skill) *content.Perk {
	level := j.Level(skill.ID)
	if level >= len(skill.Perks) || j.Points(skill) < skill.Perks[level].Points {
		return nil
	}
	j.Levels = append(slices.DeleteFunc(j.Levels, func(l view.SkillLevel) bool { return l.Skill == skill.ID }), view.SkillLevel{Skill: skill.ID, Level: level + 1})
	return &skill.Perks[level]
}
