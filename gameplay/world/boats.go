package world

import (
	"slices"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/internal/vehicle"
	"hearthbond/gameplay/text"
	"hearthbond/gameplay/travel"
	"hearthbond/gameplay/view"
)

// board takes a player aboard, with the tames that follow or carry them.
func (w *World) board(p *player, boat *beast, action vehicle.Action) text.Message {
	from, mount := p.Body.At, p.drives
	if action == vehicle.TakeHelm {
		w.takeReins(p, boat)
	} else if !w.takeSeat(p, boat) {
		return text.Say("$msg_boat_full")
	}
	for _, tame := range p.tames {
		if tame.driver != nil || tame.Aboard == boat.ID || !vehicle.Boards(tame.Taming.Following, tame == mount, tame.At.Dist(from)) {
			continue
		}
		if seat, ok := vehicle.FreeSeat(boat.kind, w.seatsTaken(boat), tame.kind.Radius); ok {
			tame.Aboard, tame.Seat, tame.Taming.Following = boat.ID, seat, true
			w.relocate(tame, vehicle.SeatAt(boat.presence(), boat.Facing, seat))
		} else {
			w.halt(tame)
			w.tell(p, view.Refusal, text.Say("$stays_no_room", tame.called()))
		}
	}
	return text.Message{}
}

func (w *World) takeSeat(p *player, boat *beast) bool {
	seat, ok := vehicle.FreeSeat(boat.kind, w.seatsTaken(boat), content.PlayerRadius)
	if ok {
		w.sit(p, boat, seat)
	}
	return ok
}

func (w *World) sit(p *player, boat *beast, seat int) {
	w.getUp(p)
	w.unseat(p)
	p.Mount, p.Seat = boat.ID, seat
	w.putAt(p, vehicle.SeatAt(boat.presence(), boat.Facing, seat))
}

// resumeVoyage puts a returning player back aboard. If the boat has filled up
// meanwhile, they share a seat.
func (w *World) resumeVoyage(p *player, boat *beast, seat int) {
	if seat == atHelm && boat.driver == nil {
		w.takeReins(p, boat)
	} else if !w.takeSeat(p, boat) {
		w.sit(p, boat, max(seat, 0))
	}
}

func (w *World) seatsTaken(boat *beast) []int {
	var taken []int
	for _, p := range w.online {
		if p.Mount == boat.ID {
			taken = append(taken, p.Seat)
		}
	}
	for _, b := range w.beastsNear(boat.At, 2*boat.kind.Radius) {
		if b.Aboard == boat.ID {
			taken = append(taken, b.Seat)
		}
	}
	return slices.DeleteFunc(taken, func(seat int) bool { return seat == atHelm })
}

// onLand reports whether a player is on dry ground, and not in a boat that overhangs it.
func (w *World) onLand(p *player) bool {
	return (p.Mount == 0 || p.ability.Mode == entity.Mounted) && !w.land.Terrain.At(p.Body.At).Wet()
}

// carryPassengers keeps everyone who is aboard a boat in their seat.
func (w *World) carryPassengers() {
	for _, p := range w.online {
		if p.Mount != 0 && p.drives == nil {
			boat := w.creatures[p.Mount]
			p.Body.At, p.Body.Facing, p.Body.Act = vehicle.SeatAt(boat.presence(), boat.Facing, p.Seat), boat.Facing, entity.Upright
		}
	}
	for _, b := range w.active {
		if b.Aboard != 0 && !b.gone {
			w.carryAnimal(b)
		}
	}
}

// carryAnimal keeps an animal in its seat, until it follows its owner off the
// boat. One that has lost its boat or its owner is put ashore.
func (w *World) carryAnimal(b *beast) {
	boat, owner := w.creatures[b.Aboard], w.onlinePlayer(b.Taming.Keeper)
	stranded := boat == nil || !b.Taming.Tame()
	if !stranded && (owner == nil || !vehicle.FollowsAshore(b.Taming.Following, w.onLand(owner), owner.Body.At.Dist(b.At))) {
		w.relocate(b, vehicle.SeatAt(boat.presence(), boat.Facing, b.Seat))
		b.Facing = boat.Facing
		return
	}
	spot, dry := w.findSpot(travel.StepOff(b.At, b.kind.Radius), b.ID)
	if !dry && stranded {
		spot = w.shoreSpot(b.At, b.presence())
	}
	w.putDown(b, spot)
}
