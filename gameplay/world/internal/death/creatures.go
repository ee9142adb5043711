// Package death holds what follows when a creature or a player dies: loot, graves
// and waking at home.
package death

import (
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/cue"
	"hearthbond/gameplay/ledger"
	"hearthbond/gameplay/text"
	"hearthbond/gameplay/view"
	"hearthbond/gameplay/world/internal/loose"
	"hearthbond/gameplay/world/internal/spawning"
	"hearthbond/gameplay/world/internal/store"
)

// KillCreature takes a creature away, and leaves its loot and its saddle.
func KillCreature(s *store.Store, c *store.Creature) {
	s.CueOn(cue.Death, c)
	spawning.DespawnLeavingSaddle(s, c)
	loot, boss := content.Roll(c.Kind.Loot, s.Random(c.ID, store.ForLoot, 0)), c.Kind.Boss
	s.Source(ledger.CreatureLoot, loot...)
	if boss != nil || c.Taming.Tame() {
		loose.Spill(s, loot, c.At)
	} else {
		loose.DropLoot(s, loot, c.At)
	}
	if boss != nil {
		if boss.Sets != "" {
			s.SetKey(boss.Sets)
		}
		s.TellAll(view.Banner, text.Say(boss.Falls, c.Called()))
	}
}
