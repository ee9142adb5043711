package world

import (
	"slices"

	"hearthbond/gameplay/combat"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/core"
	"hearthbond/gameplay/travel"
	"hearthbond/physics"
)

// dozeOff is how long a player lies in bed before they count as asleep.
const dozeOff = 12

// tendPlayers passes a tick of each player's life.
func (w *World) tendPlayers() {
	for _, p := range w.online {
		if p.opened != 0 && !w.reaches(p, p.opened) {
			p.opened = 0
		}
		if w.every(core.Second/5, p.ID) {
			w.glean(p)
		}
		if w.every(core.Second, p.ID) {
			w.live(p)
			w.explore(p)
			w.prowl(p)
		}
	}
	w.passNight()
}

// live passes a second of digesting, healing and drowning.
func (w *World) live(p *player) {
	p.Meals = slices.DeleteFunc(p.Meals, func(meal core.Meal) bool { return meal.Until <= w.head.Tick })
	vigour := combat.Nourished(p.Meals)
	p.Health = min(p.Health+vigour.Healing, vigour.MaxHealth)
	if p.Body.Act == core.Swimming && p.Body.Stamina == 0 && p.Mount == 0 {
		w.wound(p, combat.Drowning)
	}
}

func (w *World) wound(p *player, damage float64) {
	if p.god {
		return
	}
	p.Health -= damage
	w.cue(core.Cue{Kind: core.CueHit, At: p.Body.At, Who: p.ID, Prefab: content.Player, Size: damage})
	w.getUp(p)
	if p.Health <= 0 {
		w.die(p)
	}
}

// die leaves a player's things in a grave, and wakes them at home.
func (w *World) die(p *player) {
	w.getUp(p)
	w.unseat(p)
	w.sound(core.CueDeath, p.Body.At)
	for _, tame := range p.tames {
		if tame.Keeping.Following && tame.Aboard == 0 && tame.At.Dist(p.Body.At) <= Sight {
			w.halt(tame)
		}
	}
	farewell := core.Say("$msg_died")
	if !p.pack().Empty() {
		w.bury(p)
		farewell = core.Say("$msg_died_grave")
	}
	p.Meals, p.swing = nil, combat.Swing{}
	p.Health, p.Body = content.BaseHealth, core.Body{At: p.Body.At, Stamina: content.BaseStamina}
	w.putAt(p, w.arrivalAt(w.homeOf(p), content.PlayerRadius, p.ID))
	w.tell(p, core.Herald, farewell)
}

func (w *World) bury(p *player) {
	at := p.Body.At
	if w.land.Terrain.At(at).Wet() {
		at = w.arrivalAt(travel.Landing{At: travel.NearestShore(w.land.Terrain, at)}, content.PlayerRadius, p.ID)
	}
	grave := w.create(core.Thing{Prefab: content.Gravestone, At: at, Owner: p.ID, Label: p.Name, Fixed: true})
	copy(grave.Slots, p.Pack[:])
	clear(p.Pack[:])
	w.pin(p, core.Marker{Kind: core.MarkGrave, At: at})
}

// useBed claims a bed that is nobody's. In one's own, or with alt, it is to sleep.
func (w *World) useBed(p *player, bed *thing, alt bool) core.Text {
	switch {
	case alt || bed.Owner == p.ID:
		return w.lieDown(p, bed)
	case bed.Owner != 0:
		return core.Say("$msg_bed_taken", bed.Label)
	}
	if old := w.things[p.Bed]; old != nil {
		old.Owner, old.Label = 0, ""
		w.changed(old)
	}
	bed.Owner, bed.Label, p.Bed = p.ID, p.Name, bed.ID
	w.changed(bed)
	p.achieve(core.ClaimedBed)
	w.tell(p, core.Aside, core.Say("$msg_bed_claimed"))
	return core.Text{}
}

func (w *World) lieDown(p *player, bed *thing) core.Text {
	switch {
	case !w.head.Time.Night():
		return core.Say("$msg_not_sleepy")
	case slices.ContainsFunc(w.online, func(other *player) bool { return other.sleepsIn == bed }):
		return core.Say("$msg_occupied", content.Name(bed.Prefab))
	}
	w.unseat(p)
	p.sleepsIn, p.asleepFrom = bed, w.head.Tick+dozeOff
	w.putAt(p, bed.At)
	return core.Text{}
}

// getUp puts a sleeper on their feet beside the bed.
func (w *World) getUp(p *player) {
	if bed := p.sleepsIn; bed != nil {
		p.sleepsIn = nil
		w.putAt(p, w.arrivalAt(landingAt(bed), content.PlayerRadius, p.ID))
	}
}

// passNight skips to dawn once half the players sleep, and wakes them by day.
func (w *World) passNight() {
	sleepers := 0
	for _, p := range w.online {
		if p.sleepsIn != nil && w.head.Tick >= p.asleepFrom {
			sleepers++
		}
	}
	if sleepers > 0 && 2*sleepers >= len(w.online) && w.head.Time.Night() {
		w.SkipTo(core.Dawn)
		w.tellAll(core.Herald, core.Say("$msg_morning"))
	}
	for _, p := range w.online {
		if p.sleepsIn != nil && (!w.head.Time.Night() || w.things[p.sleepsIn.ID] == nil) {
			w.getUp(p)
		}
	}
}

// exploreRange is how far around a player the map is uncovered, in metres.
const exploreRange = 2 * core.ExploredScale

func (w *World) explore(p *player) {
	for y := -exploreRange; y <= exploreRange; y += core.ExploredScale {
		for x := -exploreRange; x <= exploreRange; x += core.ExploredScale {
			offset := physics.V(float64(x), float64(y))
			if offset.Len() < exploreRange+core.ExploredScale/2 && p.Journal.Explored.Add(p.Body.At.Add(offset)) {
				p.shown.journalRev++
			}
		}
	}
}
