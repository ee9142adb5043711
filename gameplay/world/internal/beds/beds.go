// Package beds lets players claim a bed and sleep the night away.
package beds

import (
	"slices"

	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/internal/sleep"
	"hearthbond/gameplay/text"
	"hearthbond/gameplay/view"
	"hearthbond/gameplay/world/internal/bodies"
	"hearthbond/gameplay/world/internal/progress"
	"hearthbond/gameplay/world/internal/store"
	"hearthbond/gameplay/world/worldsave"
)

// Use claims a bed that is nobody's. In one's own, or with alt, it is to sleep.
func Use(s *store.Store, p *store.Player, bed *store.Thing, alt bool) text.Message {
	if !sleep.Claims(bed.Visible(), p.ID, alt) {
		return lieDown(s, p, bed)
	}
	if why := sleep.MayClaim(bed.Visible()); !why.Empty() {
		return why
	}
	if old := s.Thing(p.Bed); old != nil {
		Release(s, old)
	}
	s.UpdateThing(bed, func(r *worldsave.ThingRecord) { r.Owner, r.Label = p.ID, p.Name })
	p.Bed = bed.ID()
	progress.Count(p, content.ClaimedBed, bed.Visible().Prefab)
	s.Tell(p.ID, view.Feed, text.Say("$msg_bed_claimed"))
	return text.Message{}
}

// Release makes a bed nobody's.
func Release(s *store.Store, bed *store.Thing) {
	s.UpdateThing(bed, func(r *worldsave.ThingRecord) { r.Owner, r.Label = 0, "" })
}

func lieDown(s *store.Store, p *store.Player, bed *store.Thing) text.Message {
	occupied := slices.ContainsFunc(s.Online(), func(other *store.Player) bool { return other.SleepsIn == bed })
	if why := sleep.MayLieDown(s.Time, bed.Visible().Prefab, occupied); !why.Empty() {
		return why
	}
	bodies.Unseat(s, p)
	p.SleepsIn, p.AsleepFrom = bed, s.Tick+sleep.FallAsleep
	bodies.Teleport(s, p, bed.At())
	return text.Message{}
}

// PassNight skips to dawn once half the players sleep, and wakes them by day.
func PassNight(s *store.Store) {
	sleepers := 0
	for _, p := range s.Online() {
		if p.SleepsIn != nil && s.Tick >= p.AsleepFrom {
			sleepers++
		}
	}
	if sleep.NightPasses(s.Time, sleepers, len(s.Online())) {
		s.Time = s.Time.Next(clock.Dawn)
		s.TellAll(view.Banner, text.Say("$msg_morning"))
	}
	for _, p := range s.Online() {
		if p.SleepsIn != nil && (!s.Time.Night() || s.Thing(p.SleepsIn.ID()) == nil) {
			bodies.GetUp(s, p)
		}
	}
}
