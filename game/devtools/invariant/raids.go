package invariant

import (
	"slices"

	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/cue"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/view"
	"hearthbond/physics"
)

const (
	// longestRaid is longer than the warning and all the waves of any raid.
	longestRaid = 15 * clock.Minute
	// longestFlight is longer than a blow takes to land once it is thrown or marked.
	longestFlight = 5 * clock.Second
)

// raid follows the raid that is under way.
type raid struct {
	state view.Raid
	began clock.Tick
	// raiders has when each was last in the world. A blow may land after its striker has gone.
	raiders map[entity.ID]clock.Tick
	// strangerGone is when a creature last went that was no raider, and could strike from afar.
	strangerGone clock.Tick
}

func (c *Checker) checkRaid() {
	r, now, tick := &c.raid, c.world.Raid(), c.world.Tick()
	if now != r.state {
		r.state = now
		if now.Wave == 0 {
			r.began = tick
			c.checkRaiders()
		}
	}
	c.require(now.Kind == "" || tick-r.began <= longestRaid, RaidersGo, "the raid %s has gone on since tick %d", now.Kind, r.began)
	for _, b := range c.bodies.present {
		if b.raider {
			r.raiders[b.id] = tick
		}
	}
	for id, seen := range r.raiders {
		if tick-seen > longestFlight {
			delete(r.raiders, id)
		}
	}
	if len(r.raiders) > 0 {
		c.checkRaidersBlows()
	}
}

// checkRaiders wants none anywhere, unless a wave has come.
func (c *Checker) checkRaiders() {
	if c.world.Raid().Wave > 0 {
		return
	}
	for _, id := range slices.Sorted(c.world.Holders()) {
		if c.world.Raider(id) {
			at, _, _ := c.world.Creature(id)
			c.require(false, RaidersGo, "%s %d is still at %.1f %.1f", c.world.Profile(id).Prefab, id, at.X, at.Y)
		}
	}
}

func (c *Checker) checkRaidersBlows() {
	for _, b := range c.bodies.vanished {
		if kind := c.world.Content().Creature(b.now.profile.Prefab); !b.raider && kind != nil && kind.Attacks != nil {
			c.raid.strangerGone = c.world.Tick()
		}
	}
	for i := range c.out.Cues {
		switch heard := &c.out.Cues[i].Cue; heard.Kind {
		case cue.Hit:
			_, byRaider := c.raid.raiders[heard.By]
			if victim := c.bodies.byID[heard.Who]; byRaider && victim != nil {
				c.require(!c.offline(victim.before.profile.Keeper), AbsentSpared, "raider %d has hurt %v, which is player %d's", heard.By, victim, victim.before.profile.Keeper)
			}
		case cue.Chop:
			if piece, stands := c.world.Thing(heard.Who); stands && c.offline(piece.Builder) {
				c.require(c.othersMayStrike(&piece), AbsentSpared, "raiders have hurt %s %d, which is player %d's", piece.Prefab, piece.ID, piece.Builder)
			}
		}
	}
}

func (c *Checker) offline(player entity.ID) bool {
	_, _, online := c.world.Locate(player)
	return player != 0 && !online
}

// othersMayStrike reports whether a blow on a piece, which names no striker, may be a trap's or a creature's that is no raider.
func (c *Checker) othersMayStrike(piece *entity.Thing) bool {
	const bite, throw = 5, 30 // metres
	defs := c.world.Content()
	for near := range c.world.Land().Space.Overlapping(physics.Circle(piece.At, bite), ^physics.Layer(0)) {
		if thing, _ := c.world.Thing(entity.ID(near.Owner)); defs.KindOf(&thing).Trap != nil {
			return true
		}
	}
	return c.world.Tick()-c.raid.strangerGone <= longestFlight || slices.ContainsFunc(slices.Concat(c.bodies.present, c.bodies.vanished), func(b *body) bool {
		kind, gap := defs.Creature(b.now.profile.Prefab), b.now.at.Dist(piece.At)
		return !b.raider && kind != nil && (kind.Weapon != nil && gap < bite || kind.Attacks != nil && gap < throw)
	})
}
