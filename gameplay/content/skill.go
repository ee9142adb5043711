package content

import (
	"cmp"
	"slices"

	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/text"
)

// SkillID names a skill, as a pack defines it.
type SkillID string

// Skill grows with what a player does, and unlocks one perk at each level.
type Skill struct {
	Definition
	ID      SkillID
	Label   text.Key   `toml:"label" required:"true" ref:"text"`
	Picture Picture    `toml:"picture" required:"true" ref:"picture"`
	Grows   []Practice `toml:"grows" required:"true"`
	Perks   []Perk     `toml:"perks" required:"true"`
}

// Practice is the points that an event earns each time, with the kind Of or else with any.
type Practice struct {
	Did    Event         `toml:"did" required:"true" ref:"event"`
	Of     entity.Prefab `toml:"of" ref:"creature or thing"`
	Points int           `toml:"points" default:"1" range:"1 1000"`
}

// Perk is a Gift that so many Points of a skill earn for good.
type Perk struct {
	Label  text.Key `toml:"label" required:"true" ref:"text"`
	Points int      `toml:"points" required:"true" range:"1 1000000"`
	Gift
}

// Skill returns the skill with an identifier, or nil.
func (r *Registry) Skill(id SkillID) *Skill { return r.skills.byID[id] }

// Skills lists the identifier of every skill, in the order of the files. It must not be changed.
func (r *Registry) Skills() []SkillID { return r.skills.written }

func (s *Skill) check(c checker) {
	c.require(slices.IsSortedFunc(s.Perks, func(a, b Perk) int { return cmp.Compare(a.Points, b.Points) }), "perks", "they must go by rising points")
}
