// Package stuck frees a player who says that they are trapped.
package stuck

import (
	"hearthbond/gameplay/terrain"
	"hearthbond/gameplay/text"
	"hearthbond/gameplay/travel"
	"hearthbond/gameplay/view"
	"hearthbond/gameplay/world/internal/bodies"
	"hearthbond/gameplay/world/internal/death"
	"hearthbond/gameplay/world/internal/spots"
	"hearthbond/gameplay/world/internal/store"
)

// Report starts a player's wait to be freed, or takes up the offer to wake at home.
func Report(s *store.Store, p *store.Player) {
	if p.Fall.Fallen() {
		s.Refuse(p, text.Say("$msg_fallen"))
		return
	}
	bodies.GetUp(s, p)
	switch p.Stuck.State(p.Body.At, s.Tick) {
	case travel.Asked:
		wakeAtHome(s, p)
		return
	case travel.NotStuck, travel.Moved:
		p.Stuck = travel.Wait(p.Body.At, s.Tick)
	case travel.Waiting, travel.Due: // saying it again does not lengthen the wait
	}
	s.Tell(p.ID, view.Feed, text.Say("$msg_stuck_wait", text.Count(int(travel.StuckWait.Seconds()))))
}

// Step passes a tick of a player's wait to be freed.
func Step(s *store.Store, p *store.Player) {
	switch p.Stuck.State(p.Body.At, s.Tick) {
	case travel.Waiting, travel.Asked:
	case travel.Due:
		escape(s, p)
	case travel.Moved:
		s.Refuse(p, text.Say("$msg_stuck_moved"))
		fallthrough
	case travel.NotStuck:
		p.Stuck = travel.Stuck{}
	}
}

// escape puts a player where they can walk away, or offers them to wake at home.
func escape(s *store.Store, p *store.Player) {
	spot, free := spots.Find(s, travel.Escape(s.Content, p.Body.At, s.Keys, p.Pack[:]), p.ID)
	if !free || terrain.LayerOf(spot) != terrain.Surface { // below ground, a way through the rock could pass a lock
		p.Stuck = travel.AskToWake(p.Body.At, s.Tick)
		s.Tell(p.ID, view.Chat, text.Say("$msg_stuck_offer", text.Number(travel.EscapeRange)))
		return
	}
	p.Stuck = travel.Stuck{}
	bodies.Unseat(s, p)
	bodies.Teleport(s, p, spot)
	s.Tell(p.ID, view.Feed, text.Say("$msg_stuck_freed"))
}

// wakeAtHome wakes a player at home, or at the start if home is part of the trap.
// Their pack stays, in a grave that they can come back to.
func wakeAtHome(s *store.Store, p *store.Player) {
	p.Stuck = travel.Stuck{}
	bodies.Unseat(s, p)
	death.LeaveTames(s, p)
	banner := text.Say("$msg_stuck_woke")
	if !p.Slots().Empty() {
		spot := death.GraveSpot(s, p)
		if terrain.LayerOf(spot) == terrain.Surface {
			spot, _ = spots.Find(s, travel.ReachableGrave(spot), p.ID)
		}
		death.Bury(s, p, spot)
		banner = text.Say("$msg_stuck_woke_grave")
	}
	home := spots.AtHome(s, p)
	if home.Dist(p.Body.At) < travel.OpenCountry {
		if _, free := spots.Find(s, travel.Escape(s.Content, home, s.Keys, nil), p.ID); !free {
			home, _ = spots.Find(s, spots.Start(s), p.ID)
		}
	}
	bodies.Teleport(s, p, home)
	s.Tell(p.ID, view.Banner, banner)
}
