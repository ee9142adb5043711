package world

import (
	"slices"

	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/internal/sleep"
	"hearthbond/gameplay/text"
	"hearthbond/gameplay/view"
)

// useBed claims a bed that is nobody's. In one's own, or with alt, it is to sleep.
func (w *World) useBed(p *player, bed *thing, alt bool) text.Message {
	if !sleep.Claims(&bed.Thing, p.ID, alt) {
		return w.lieDown(p, bed)
	}
	if why := sleep.MayClaim(&bed.Thing); !why.Empty() {
		return why
	}
	if old := w.things[p.Bed]; old != nil {
		old.Owner, old.Label = 0, ""
		w.changed(old)
	}
	bed.Owner, bed.Label, p.Bed = p.ID, p.Name, bed.ID
	w.changed(bed)
	p.achieve(view.ClaimedBed)
	w.tell(p, view.Feed, text.Say("$msg_bed_claimed"))
	return text.Message{}
}

func (w *World) lieDown(p *player, bed *thing) text.Message {
	occupied := slices.ContainsFunc(w.online, func(other *player) bool { return other.sleepsIn == bed })
	if why := sleep.MayLieDown(w.head.Time, bed.Prefab, occupied); !why.Empty() {
		return why
	}
	w.unseat(p)
	p.sleepsIn, p.asleepFrom = bed, w.head.Tick+sleep.DozeOff
	w.putAt(p, bed.At)
	return text.Message{}
}

// getUp puts a sleeper on their feet beside the bed.
func (w *World) getUp(p *player) {
	if bed := p.sleepsIn; bed != nil {
		p.sleepsIn = nil
		spot, _ := w.findSpot(landingAt(bed), p.ID)
		w.putAt(p, spot)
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
	if sleep.NightPasses(w.head.Time, sleepers, len(w.online)) {
		w.SkipTo(clock.Dawn)
		w.tellAll(view.Banner, text.Say("$msg_morning"))
	}
	for _, p := range w.online {
		if p.sleepsIn != nil && (!w.head.Time.Night() || w.things[p.sleepsIn.ID] == nil) {
			w.getUp(p)
		}
	}
}
