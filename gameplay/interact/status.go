package interact

import (
	"time"

	"hearthbond/gameplay/clock"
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

// Buffs lists the town portal's two timers, and then the player's meals.
func (p Player) Buffs() []Buff {
	var buffs []Buff
	add := func(title text.Message, icon string, left time.Duration) {
		if left > 0 {
			buffs = append(buffs, Buff{title, "icon/" + icon, left})
		}
	}
	add(text.Say("$buff_home"), "buff_home", p.view.Now.Until(p.ownDoor().Ends))
	add(text.Say("$buff_rest"), "buff_rest", p.view.Now.Until(p.view.Self.RestsUntil))
	for _, meal := range p.view.Self.Meals {
		add(text.Name(meal.Item), string(meal.Item), time.Duration(meal.Until-p.view.Tick)*time.Second/clock.TickRate)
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
