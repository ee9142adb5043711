// Package beds lets players claim a bed and sleep the night away.
package beds

import (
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

// Claim makes a bed a player's, in place of the one that they had.
func Claim(s *store.Store, p *store.Player, bed *store.Thing) {
	if old := s.Thing(p.Bed); old != nil {
		Release(s, old)
	}
	s.UpdateThing(bed, func(r *worldsave.ThingRecord) { r.Owner, r.Label = p.ID, p.Name })
	p.Bed = bed.ID()
	progress.Count(p, content.ClaimedBed, bed.Visible().Prefab)
	s.Tell(p.ID, view.Feed, text.Say("$msg_bed_claimed"))
}

// Release makes a bed nobody's.
func Release(s *store.Store, bed *store.Thing) {
	s.UpdateThing(bed, func(r *worldsave.ThingRecord) { r.Owner, r.Label = 0, "" })
}

// LieDown puts a player to bed.
func LieDown(s *store.Store, p *store.Player, bed *store.Thing) {
	bodies.Unseat(s, p)
	p.SleepsIn, p.AsleepFrom = bed, s.Tick+sleep.FallAsleep
	bodies.Teleport(s, p, bed.At())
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
