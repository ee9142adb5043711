package simulate

import (
	"slices"
	"time"

	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/terrain"
)

// desertDungeons has the players climb out or log out, leaves one thing of theirs below or none, lets a week
// pass, and sends them down again. Left to themselves they litter a dungeon so that it never comes to fill.
func (r *run) desertDungeons() {
	const longestClimb = 40 * clock.Second
	below := func(p *player) bool { return p.playing() && p.underground() }
	if !slices.ContainsFunc(r.players, below) {
		return
	}
	if p := pick(r.random, r.players); below(p) && r.makes(Drops) && r.chance(0.4) {
		stock(r, p.view().Self.ID)
		p.leave(longestClimb + 5*clock.Second)
	}
	r.climbing = true
	for began := r.tally.ticks; r.tally.ticks < began+longestClimb && slices.ContainsFunc(r.players, below); {
		r.play(clock.Second)
	}
	r.climbing = false

	left := r.leftBelow()
	for _, id := range r.drawSome(left, len(left)-r.IntN(2)) {
		_ = r.host.Editor().Remove(id) // it is there
	}
	if r.makes(Clock) && r.chance(0.8) {
		r.clock.Jump(time.Hour) // the doors close
	}
	r.play(1)
	r.passDays(7)
	for _, p := range r.players {
		if p.playing() {
			p.headForStairs()
		}
	}
}

// leftBelow lists, by rising ID, the graves, carts and kept animals of every dungeon.
func (r *run) leftBelow() []entity.ID {
	w := r.world()
	return slices.DeleteFunc(slices.Sorted(w.Holders()), func(id entity.ID) bool {
		at, _, found := w.Locate(id)
		if !found || terrain.LayerOf(at) == terrain.Surface {
			return true
		}
		if thing, isThing := w.Thing(id); isThing {
			return !r.Content.KindOf(&thing).Grave
		}
		profile := w.Profile(id)
		kind := r.Content.Creature(profile.Prefab)
		return kind == nil || profile.Keeper == 0 && !kind.Vehicle()
	})
}

// passDays moves the sun on, as sleeping would, so that crops ripen and dungeons are due to fill.
func (r *run) passDays(days int) {
	for halves := range 2 * days {
		r.host.Editor().SkipTo(float64(halves%2) * 12)
	}
}
