package world

import (
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/creature"
	"hearthbond/gameplay/cue"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/internal/vehicle"
	"hearthbond/gameplay/movement"
	"hearthbond/gameplay/text"
	"hearthbond/gameplay/travel"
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
// wherever it has sailed, or on their mount if it is still under them. It
// reports whether either was there.
func (w *World) resumeRide(p *player) bool {
	b, seat := w.creatures[p.Mount], p.Seat
	w.unseat(p)
	switch {
	case b == nil:
		return false
	case b.kind.Boat != nil:
		w.resumeVoyage(p, b, seat)
	case creature.TakesBack(w.profileOf(b), p.ID, b.At.Dist(p.Body.At)):
		w.takeReins(p, b)
	default:
		return false
	}
	return true
}

// bringDriven moves a player's mount, boat or cart with them.
func (w *World) bringDriven(p *player) {
	b := p.drives
	if b == nil {
		return
	}
	at, facing, hitched := p.Body.At, p.Body.Facing, true
	if b.kind.Cart {
		at, hitched = vehicle.Tow(w.land, &w.finder, b.At, p.Body.At)
		facing = p.Body.At.Sub(at).Angle()
	}
	w.relocate(b, at)
	b.Facing = facing
	if !hitched {
		w.letGo(p)
		w.refuse(p, text.Say("$msg_cart_loose"))
	}
}

// dismount puts a player on their own feet: on dry ground if they can step to
// any, and otherwise in the water.
func (w *World) dismount(p *player) {
	w.getUp(p)
	carried := p.Mount != 0
	w.unseat(p)
	p.ability = w.abilityOf(p)
	if carried {
		spot, _ := w.findSpot(travel.StepOff(p.Body.At, content.PlayerRadius), p.ID)
		w.putAt(p, spot)
	}
}

// tireMount has an animal that can swim no further drop its rider, and make for
// the land that they came from.
func (w *World) tireMount(p *player) {
	if p.ability.Mode != entity.Mounted || !movement.Exhausted(p.Body) {
		return
	}
	mount, shore := p.drives, w.shoreSpot(p.LastLand, p.drives.presence())
	w.dismount(p)
	w.halt(mount)
	mount.Mind.Settle(shore)
	w.refuse(p, text.Say("$msg_mount_exhausted", mount.called()))
}

// useVehicle opens the cargo with alt, and otherwise gets on or off.
func (w *World) useVehicle(p *player, b *beast, alt bool) text.Message {
	if alt {
		p.opened = b.ID
		w.sound(cue.Creak, b.At)
		return text.Message{}
	}
	action, why := vehicle.ActionFor(w.content, w.profileOf(b), p.ID, p.Mount == b.ID)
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
