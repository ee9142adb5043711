package world

import (
	"hearthbond/gameplay/text"
	"hearthbond/gameplay/travel"
	"hearthbond/gameplay/view"
)

// sayStuck starts a player's wait to be freed, or takes up the offer to wake at home.
func (w *World) sayStuck(p *player) {
	w.getUp(p)
	switch p.stuck.State(p.Body.At, w.head.Tick) {
	case travel.Asked:
		w.giveUp(p)
		return
	case travel.NotStuck, travel.Moved:
		p.stuck = travel.Wait(p.Body.At, w.head.Tick)
	case travel.Waiting, travel.Due: // saying it again does not lengthen the wait
	}
	w.tell(p, view.Feed, text.Say("$msg_stuck_wait", text.Count(int(travel.StuckWait.Seconds()))))
}

// tendStuck passes a tick of a player's wait to be freed.
func (w *World) tendStuck(p *player) {
	switch p.stuck.State(p.Body.At, w.head.Tick) {
	case travel.Waiting, travel.Asked:
	case travel.Due:
		w.escape(p)
	case travel.Moved:
		w.refuse(p, text.Say("$msg_stuck_moved"))
		fallthrough
	case travel.NotStuck:
		p.stuck = travel.Stuck{}
	}
}

// escape puts a player where they can walk away, or offers them to wake at home.
func (w *World) escape(p *player) {
	spot, free := w.findSpot(travel.Escape(w.content, p.Body.At, w.head.Keys, p.Pack[:]), p.ID)
	if !free {
		p.stuck = travel.AskToWake(p.Body.At, w.head.Tick)
		w.tell(p, view.Chat, text.Say("$msg_stuck_offer", text.Number(travel.EscapeRange)))
		return
	}
	p.stuck = travel.Stuck{}
	w.unseat(p)
	w.putAt(p, spot)
	w.tell(p, view.Feed, text.Say("$msg_stuck_freed"))
}

// giveUp wakes a player at home, or at the start if home is part of the trap.
// Their pack stays, in a grave that they can come back to.
func (w *World) giveUp(p *player) {
	p.stuck = travel.Stuck{}
	w.unseat(p)
	w.leaveTames(p)
	farewell := text.Say("$msg_stuck_woke")
	if !p.pack().Empty() {
		spot, _ := w.findSpot(travel.ReachableGrave(w.graveSpot(p)), p.ID)
		w.bury(p, spot)
		farewell = text.Say("$msg_stuck_woke_grave")
	}
	home := w.homeSpot(p)
	if home.Dist(p.Body.At) < travel.OpenCountry {
		if _, free := w.findSpot(travel.Escape(w.content, home, w.head.Keys, nil), p.ID); !free {
			home, _ = w.findSpot(w.start(), p.ID)
		}
	}
	w.putAt(p, home)
	w.tell(p, view.Banner, farewell)
}
