package riding

import (
	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/internal/vehicle"
	"hearthbond/gameplay/text"
	"hearthbond/gameplay/travel"
	"hearthbond/gameplay/view"
	"hearthbond/gameplay/world/internal/bodies"
	"hearthbond/gameplay/world/internal/progress"
	"hearthbond/gameplay/world/internal/spots"
	"hearthbond/gameplay/world/internal/store"
	"hearthbond/physics"
)

// Board takes a player to the helm or to a free seat, with the tames that follow or carry them.
func Board(s *store.Store, p *store.Player, boat *store.Creature, atHelm bool) {
	from, mount := p.Body.At, p.Drives
	if atHelm {
		TakeReins(s, p, boat)
	} else {
		takeSeat(s, p, boat)
	}
	for _, ref := range p.Tames {
		tame := s.Edit(ref)
		if tame.Driver != nil || tame.Aboard == boat.ID || !vehicle.Boards(tame.Taming.Follows(), tame == mount, tame.At.Dist(from)) {
			continue
		}
		if seat, ok := vehicle.FreeSeat(boat.Kind, seatsTaken(s, boat), tame.Kind.Radius); ok {
			tame.Aboard, tame.Seat, tame.Taming.Order = boat.ID, seat, entity.Follow
			s.MoveCreature(tame, seatAt(boat, seat))
		} else {
			bodies.Halt(tame)
			s.Tell(p.ID, view.Refusal, text.Say("$stays_no_room", tame.Called()))
		}
	}
}

func takeSeat(s *store.Store, p *store.Player, boat *store.Creature) bool {
	seat, ok := vehicle.FreeSeat(boat.Kind, seatsTaken(s, boat), content.PlayerRadius)
	if ok {
		sit(s, p, boat, seat)
	}
	return ok
}

func sit(s *store.Store, p *store.Player, boat *store.Creature, seat int) {
	bodies.GetUp(s, p)
	bodies.Unseat(s, p)
	p.Mount, p.Seat = boat.ID, seat
	bodies.Teleport(s, p, seatAt(boat, seat))
}

// resumeSeat puts a returning player back aboard. If the boat has filled up
// meanwhile, they share a seat.
func resumeSeat(s *store.Store, p *store.Player, boat *store.Creature, seat int) {
	if seat == AtHelm && boat.Driver == nil {
		TakeReins(s, p, boat)
	} else if !takeSeat(s, p, boat) {
		sit(s, p, boat, max(seat, 0))
	}
}

func seatAt(boat *store.Creature, seat int) physics.Vec {
	return vehicle.SeatAt(boat.Presence(), boat.Facing, seat)
}

func seatsTaken(s *store.Store, boat *store.Creature) []int {
	var taken []int
	for _, p := range s.Online() {
		if p.Mount == boat.ID && p.Seat != AtHelm {
			taken = append(taken, p.Seat)
		}
	}
	for _, animal := range s.CreaturesNear(boat.At, 2*boat.Kind.Radius, nil) {
		if aboard, seat := animal.Seat(); aboard == boat.ID {
			taken = append(taken, seat)
		}
	}
	return taken
}

// CarryPassengers keeps everyone who is aboard a boat in their seat.
func CarryPassengers(s *store.Store) {
	for _, p := range s.Online() {
		if p.Mount != 0 && p.Drives == nil {
			boat := s.EditCreature(p.Mount)
			p.Body.At, p.Body.Facing, p.Body.Act = seatAt(boat, p.Seat), boat.Facing, entity.Upright
		}
	}
	for _, c := range s.Due() {
		if c.Aboard != 0 && !c.Removed() {
			carryAnimal(s, c)
		}
	}
}

// carryAnimal keeps an animal in its seat, until it follows its owner off the
// boat. One that has lost its boat or its owner is put ashore.
func carryAnimal(s *store.Store, c *store.Creature) {
	boat, owner := s.EditCreature(c.Aboard), s.OnlinePlayer(c.Taming.Keeper)
	stranded := boat == nil || boat.Kind.Boat == nil || !c.Taming.Tame()
	if !stranded && (owner == nil || !vehicle.FollowsAshore(c.Taming.Follows(), bodies.OnLand(s, owner), owner.Body.At.Dist(c.At))) {
		s.MoveCreature(c, seatAt(boat, c.Seat))
		c.Facing = boat.Facing
		return
	}
	spot, dry := spots.Find(s, travel.StepOff(c.At, c.Kind.Radius), c.ID)
	if !dry && stranded {
		spot = spots.OnShore(s, c.At, c.Presence())
	}
	bodies.PutDown(s, c, spot)
}

// CountSailing notes in a player's journal, once in ten seconds, that their boat is under way.
func CountSailing(s *store.Store, p *store.Player) {
	const every = 10 * clock.Second
	if boat := s.EditCreature(p.Mount); s.Every(every, p.ID) && boat != nil && boat.Kind.Boat != nil && boat.Driver != nil && boat.Driver.Body.Push.Len() > boat.Kind.Walk/2 {
		progress.Count(p, content.Sailed, boat.Prefab)
	}
}
