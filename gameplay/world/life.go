package world

import (
	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/combat"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/cue"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/text"
	"hearthbond/gameplay/view"
)

// tendPlayers passes a tick of each player's life.
func (w *World) tendPlayers() {
	for _, p := range w.online {
		w.closeOutOfReach(p)
		if w.onLand(p) {
			p.LastLand = p.Body.At
		}
		w.tireMount(p)
		w.tendStuck(p)
		if w.every(clock.Second/5, p.ID) {
			w.glean(p)
		}
		if w.every(clock.Second, p.ID) {
			w.live(p)
			w.explore(p)
			w.prowl(p)
		}
	}
	w.passNight()
}

// live passes a second of digesting, healing and drowning.
func (w *World) live(p *player) {
	p.Meals, p.Health = combat.Digest(w.content, p.Meals, p.Health, w.head.Tick)
	if damage := combat.Drowning(p.Body, p.Mount != 0); damage > 0 {
		w.wound(p, damage)
	}
}

func (w *World) wound(p *player, damage float64) {
	if p.god {
		return
	}
	p.Health -= damage
	w.cue(cue.Cue{Kind: cue.Hit, At: p.Body.At, Who: p.ID, Prefab: entity.Player, Size: damage})
	w.getUp(p)
	if p.Health <= 0 {
		w.die(p)
	}
}

// die leaves a player's things in a grave, and wakes them at home.
func (w *World) die(p *player) {
	w.getUp(p)
	w.unseat(p)
	w.sound(cue.Death, p.Body.At)
	w.leaveTames(p)
	farewell := text.Say("$msg_died")
	if !p.pack().Empty() {
		w.bury(p, w.graveSpot(p))
		farewell = text.Say("$msg_died_grave")
	}
	p.Meals, p.swing = nil, combat.Swing{}
	p.Health, p.Body = content.BaseHealth, entity.Body{At: p.Body.At, Stamina: content.BaseStamina}
	w.putAt(p, w.homeSpot(p))
	w.tell(p, view.Banner, farewell)
}

// leaveTames has the followers of a player who is about to wake elsewhere wait
// for them. Those in the water wash up where a grave would.
func (w *World) leaveTames(p *player) {
	for _, tame := range p.tames {
		if tame.free() && w.land.Terrain.At(tame.At).Wet() && tame.At.Dist(p.Body.At) <= 2*Sight {
			w.putDown(tame, w.shoreSpot(p.LastLand, tame.presence()))
			w.halt(tame)
		} else if tame.Taming.Following && tame.At.Dist(p.Body.At) <= Sight {
			w.halt(tame)
		}
	}
}
