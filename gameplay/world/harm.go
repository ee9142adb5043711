package world

import (
	"hearthbond/gameplay/combat"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/creature"
	"hearthbond/gameplay/cue"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/text"
	"hearthbond/gameplay/view"
)

// hurt lands a blow on a player or a creature.
func (w *World) hurt(victim entity.ID, blow combat.Blow) {
	if b := w.creatures[victim]; b != nil {
		w.hurtBeast(b, blow)
		return
	}
	p := w.onlinePlayer(victim)
	if p == nil {
		return
	}
	damage, blocked := blow.Suffer(w.content, &p.Body, p.Pack[:], w.head.Tick <= p.swing.Lands)
	if blocked {
		w.cue(cue.Cue{Kind: cue.Block, At: p.Body.At, Who: p.ID})
	} else if damage > 0 && !p.god && p.ability.Mode == entity.OnFoot {
		p.Body.Push = blow.Push(p.Body.At, p.radius())
	}
	if damage > 0 {
		w.wound(p, damage)
	}
}

func (w *World) hurtBeast(b *beast, blow combat.Blow) {
	if w.downed(b) {
		return
	}
	b.Damage += blow.Damage
	b.Push = blow.Push(b.At, b.kind.Radius)
	b.Mind.Provoke(blow.By, w.head.Tick)
	w.cue(cue.Cue{Kind: cue.Hit, At: b.At, Who: b.ID, Prefab: b.Prefab, Size: blow.Damage})
	if w.players[blow.By] != nil && b.Taming.Keeper != 0 {
		w.follow(b, w.players[b.Taming.Keeper], b.Taming.Betray(w.circumstances(b)))
	}
	switch blow.FateOf(b.Damage, b.maxHealth(), b.Taming.Tame() && w.rules.Downed) {
	case combat.Reels:
		w.occupy(b, entity.Reeling, combat.ReelTime)
	case combat.Falls:
		w.fell(b)
	case combat.Dies:
		if b.Taming.Tame() {
			w.tell(w.players[b.Taming.Keeper], view.Banner, text.Say("$msg_tame_died", b.called()))
		}
		w.kill(b)
	}
}

// fell downs a tame, until its owner helps it or the fight is over.
func (w *World) fell(b *beast) {
	if b.driver != nil {
		w.dismount(b.driver)
	}
	b.Damage, b.Mind.Foe, b.Mind.Plan = b.maxHealth(), 0, creature.Plan{}
	w.occupy(b, entity.Downed, combat.DownTime)
	w.tell(w.players[b.Taming.Keeper], view.Refusal, text.Say("$msg_downed", b.called()))
}

// heal passes a second of a creature's recovery.
func (w *World) heal(b *beast) {
	switch {
	case b.Damage == 0:
	case !w.downed(b):
		b.Damage = combat.Recover(b.Damage, b.maxHealth(), b.Mind.Calm())
	case w.senseCreatures(b).ID != 0:
		w.occupy(b, entity.Downed, combat.DownTime)
	}
}

func (w *World) kill(b *beast) {
	w.cueOn(cue.Death, b)
	w.takeAway(b)
	loot, boss := content.Roll(b.kind.Loot, w.stream(b.ID, forLoot, 0)), b.kind.Boss != nil
	if boss || b.Taming.Tame() {
		w.spill(loot, b.At)
	} else {
		w.dropLoot(loot, b.At)
	}
	if boss {
		if key := b.kind.Boss.Sets; key != "" {
			w.setKey(key)
		}
		w.tellAll(view.Banner, text.Say(b.kind.Boss.Falls, b.called()))
	}
}
