package content

import (
	"cmp"
	"slices"

	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/text"
	"hearthbond/gameplay/worldkey"
)

// QuestID names a quest.
type QuestID string

// Quest is a goal that each player reaches for themselves.
type Quest struct {
	Definition
	ID QuestID
	// Goal is the line that tells a player what to do.
	Goal text.Key `toml:"goal" ref:"text"`
	// Priority puts it ahead of quests with less. Among equals, the first written leads.
	Priority int `toml:"priority" range:"-1000 1000"`
	// While must hold for the goal to be shown.
	While Condition `toml:"while"`
	// Any one of Until completes the quest for good. With none, it is never complete.
	Until []Condition `toml:"until"`
	// Ending is the text of the ending that completing it shows, if it has one.
	Ending text.Key `toml:"ending" ref:"text"`
}

// Condition is a test of one player. Every field that is set must hold.
type Condition struct {
	Carries entity.Item `toml:"carries" ref:"item"`
	HasHeld entity.Item `toml:"has_held" ref:"item"`
	// Did is an event that has happened so many Times, with the kind Of or else with any.
	Did   Event         `toml:"did" ref:"event"`
	Of    entity.Prefab `toml:"of" ref:"creature or thing"`
	Times int           `toml:"times" range:"1 1000000"`

	Bonds    int           `toml:"bonds" range:"1 1000"` // at least so many
	Bonded   entity.Prefab `toml:"bonded" ref:"creature"`
	Rank     entity.Rank   `toml:"rank" range:"2 3"`      // of the deepest bond, at least
	AllBonds bool          `toml:"all_bonds"`             // with every species that the host lists
	Listed   entity.Prefab `toml:"listed" ref:"creature"` // among those species

	Grave    bool         `toml:"grave"`     // one of the player's stands
	DoorOpen bool         `toml:"door_open"` // the player's own
	Key      worldkey.Key `toml:"key"`
	Quest    QuestID      `toml:"quest" ref:"quest"` // is complete
}

// Quest returns a quest, or nil if there is none of that name.
func (r *Registry) Quest(id QuestID) *Quest { return r.quests.byID[id] }

// Quests lists every quest, in the order in which their goals are shown.
func (r *Registry) Quests() []*Quest { return r.questsInOrder }

func (r *Registry) indexQuests() {
	for _, id := range r.quests.written {
		quest := r.Quest(id)
		quest.ID = id
		r.questsInOrder = append(r.questsInOrder, quest)
	}
	slices.SortStableFunc(r.questsInOrder, func(a, b *Quest) int { return cmp.Compare(b.Priority, a.Priority) })
}

func (q *Quest) check(c checker) {
	c.require(len(q.Until) > 0 || q.While != Condition{}, "", "it would stand for ever: give it an until or a while")
	c.require(len(q.Until) > 0 || q.Ending == "", "ending", "a quest with no until is never complete, so it can have no ending")
	q.While.check(c, "while")
	for _, condition := range q.Until {
		c.require(condition != Condition{}, "until", "a condition must test something")
		condition.check(c, "until")
	}
}

func (t Condition) check(c checker, key string) {
	c.require(t.Did != "" || t.Of == "" && t.Times == 0, key, "of and times need a did")
	c.requireWorldKey(key, t.Key)
}
