package interact

import (
	"time"

	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/text"
	"hearthbond/gameplay/townportal"
)

// Buff is a countdown that the player is under.
type Buff struct {
	Title text.Message
	Icon  string // a sprite's name
	Left  time.Duration
}

// Buffs lists the town portal's two timers, what has come over the player, and then their meals.
func (p Player) Buffs() []Buff {
	var buffs []Buff
	add := func(title text.Message, icon string, left time.Duration) {
		if left > 0 {
			buffs = append(buffs, Buff{title, "icon/" + icon, left})
		}
	}
	add(text.Say("$buff_home"), "buff_home", p.view.Now.Until(p.ownDoor().Ends))
	add(text.Say("$buff_rest"), "buff_rest", p.view.Now.Until(p.view.Self.RestsUntil))
	self, now := &p.view.Self, p.view.Tick
	add(text.Say("$buff_rested"), "buff_rested", (self.RestedUntil - now).Duration())
	add(text.Say("$buff_weary"), "buff_weary", (self.WearyUntil - now).Duration())
	for harm, ailment := range self.Ailments {
		add(text.Harm(entity.Harm(harm)), "buff_"+entity.Harm(harm).String(), (ailment.Until - now).Duration())
	}
	for _, meal := range self.Meals {
		add(text.Name(meal.Item), string(meal.Item), (meal.Until - now).Duration())
	}
	return buffs
}

// Laden reports whether the player is on foot with too much to run.
func (p Player) Laden() bool {
	can := p.view.Motion.Ability
	return can.Mode == entity.OnFoot && can.Run <= can.Walk
}

// ReadyToRead reports whether an item is the tome, and the player need not wait to open a door with it.
func (p Player) ReadyToRead(item entity.Item) bool {
	return townportal.OpensDoor(item) && p.view.Now.Until(p.view.Self.RestsUntil) <= 0
}

// Goal returns the line of the quest that the host has put next, if there is one.
func (p Player) Goal() text.Message {
	if quest := p.view.Content.Quest(p.view.Journal.Goal); quest != nil {
		return text.Say(quest.Goal)
	}
	return text.Message{}
}
