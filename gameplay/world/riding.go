package world

import (
	"slices"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/core"
	"hearthbond/gameplay/creature"
	"hearthbond/gameplay/travel"
	"hearthbond/gameplay/vehicle"
)

// atHelm is the Seat of whoever rides an animal or steers a boat.
const atHelm = -1

// takeReins has a player ride an animal or steer a boat.
func (w *World) takeReins(p *player, b *beast) {
	w.getUp(p)
	w.unseat(p)
	p.Mount, p.Seat, p.drives, b.driver = b.ID, atHelm, b, p
	p.Body.Facing = b.Facing
	w.putAt(p, b.At)
}

// letGo frees whatever moves with a player. Their seat is still theirs.
func (w *World) letGo(p *player) {
	if b := p.drives; b != nil {
		p.drives, b.driver, b.Path = nil, nil, b.Path[:0]
		b.Mind.Settle(b.At)
		w.publishBeast(b)
	}
}

// unseat parts a player from their mount, boat or cart, and leaves them where they are.
func (w *World) unseat(p *player) {
	w.letGo(p)
	p.Mount, p.Seat = 0, 0
}

// resumeRide puts a returning player back on the boat that they left on,
// wherever it has sailed, or on their mount if it is still under them.
func (w *World) resumeRide(p *player) {
	b, steered := w.creatures[p.Mount], p.Seat == atHelm
	w.unseat(p)
	switch {
	case b == nil:
	case b.kind.Nature == content.Boat && steered && b.driver == nil:
		w.takeReins(p, b)
	case b.kind.Nature == content.Boat:
		p.Body.At = b.At
		w.takeSeat(p, b)
	case creature.TakesBack(w.profileOf(b), p.ID, b.At.Dist(p.Body.At)):
		w.takeReins(p, b)
	}
}

// bringDriven moves a player's mount, boat or cart with them.
func (w *World) bringDriven(p *player) {
	b := p.drives
	if b == nil {
		return
	}
	at, facing, hitched := p.Body.At, p.Body.Facing, true
	if b.kind.Nature == content.Cart {
		at, hitched = vehicle.Tow(w.land, &w.finder, b.At, p.Body.At)
		facing = p.Body.At.Sub(at).Angle()
	}
	w.relocate(b, at)
	b.Facing = facing
	if !hitched {
		w.letGo(p)
		w.refuse(p, core.Say("$msg_cart_loose"))
	}
}

// dismount puts a player on their own feet, on dry ground if any is near.
func (w *World) dismount(p *player) {
	w.getUp(p)
	mount := w.creatures[p.Mount]
	w.unseat(p)
	if mount == nil {
		return
	}
	spot, ok := w.landing(travel.Landing{At: p.Body.At, Radius: content.PlayerRadius}, p.ID)
	if !ok || !vehicle.StepsAshore(spot.Dist(p.Body.At)) {
		w.putAt(p, p.Body.At)
		return
	}
	w.putAt(p, spot)
	for _, tame := range p.tames {
		if tame.Aboard == mount.ID {
			tame.Aboard = 0
			w.relocate(tame, w.arrivalAt(travel.Landing{At: spot}, tame.kind.Radius, tame.ID))
			tame.Mind.Settle(tame.At)
		}
	}
}

// useVehicle opens the cargo with alt, and otherwise gets on or off.
func (w *World) useVehicle(p *player, b *beast, alt bool) core.Text {
	if alt {
		p.opened = b.ID
		w.sound(core.CueCreak, b.At)
		return core.Text{}
	}
	action, why := vehicle.ActionFor(w.profileOf(b), p.ID, p.Mount == b.ID)
	switch action {
	case vehicle.GetOff:
		w.dismount(p)
	case vehicle.TakeHelm, vehicle.TakeSeat:
		return w.board(p, b, action)
	case vehicle.Pull:
		w.dismount(p)
		p.drives, b.driver = b, p
	}
	return why
}

// board takes a player aboard, with the tames that follow or carry them.
func (w *World) board(p *player, boat *beast, action vehicle.Action) core.Text {
	from, mount := p.Body.At, p.drives
	if action == vehicle.TakeHelm {
		w.takeReins(p, boat)
	} else if !w.takeSeat(p, boat) {
		return core.Say("$msg_boat_full")
	}
	for _, tame := range p.tames {
		if !tame.free() || !vehicle.Boards(tame.Keeping.Following, tame == mount, tame.At.Dist(from)) {
			continue
		}
		if seat, ok := vehicle.FreeSeat(boat.kind, w.seatsTaken(boat), tame.kind.Radius); ok {
			tame.Aboard, tame.Seat, tame.Keeping.Following = boat.ID, seat, true
			w.relocate(tame, vehicle.SeatAt(boat.presence(), boat.Facing, seat))
		} else {
			w.halt(tame)
			w.tell(p, core.Refusal, core.Say("$stays_no_room", tame.called()))
		}
	}
	return core.Text{}
}

func (w *World) takeSeat(p *player, boat *beast) bool {
	seat, ok := vehicle.FreeSeat(boat.kind, w.seatsTaken(boat), content.PlayerRadius)
	if ok {
		w.getUp(p)
		w.unseat(p)
		p.Mount, p.Seat = boat.ID, seat
		w.putAt(p, vehicle.SeatAt(boat.presence(), boat.Facing, seat))
	}
	return ok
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

// carryPassengers keeps everyone who is aboard a boat in their seat.
func (w *World) carryPassengers() {
	for _, p := range w.online {
		if p.Mount != 0 && p.drives == nil {
			boat := w.creatures[p.Mount]
			p.Body.At, p.Body.Facing, p.Body.Act = vehicle.SeatAt(boat.presence(), boat.Facing, p.Seat), boat.Facing, core.Upright
		}
	}
	for _, b := range w.active {
		if b.Aboard == 0 || b.gone {
			continue
		}
		if boat := w.creatures[b.Aboard]; boat != nil {
			w.relocate(b, vehicle.SeatAt(boat.presence(), boat.Facing, b.Seat))
			b.Facing = boat.Facing
		} else {
			b.Aboard = 0
		}
	}
}
