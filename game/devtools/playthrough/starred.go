package playthrough

import (
	"slices"

	"hearthbond/gameplay/bond"
	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/view"
)

func (p *player) hasDeepBond() bool { return len(p.view.Self.Deep) > 0 }

// starred returns an animal of the player's, tame or on the way to it, that would deepen a bond and
// is not their last of its kind. Its ID is zero if they have none.
func (p *player) starred() view.TameNote {
	for _, note := range p.view.Journal.Tames {
		if note.Stars >= bond.StarsFor(entity.GiftRank) && p.bonded(note.Prefab)() && !p.adrift(note) && len(p.stockOf(note.Prefab))+len(p.pupilsOf(note.Prefab)) > 1 {
			return note
		}
	}
	return view.TameNote{}
}

// befriendStarred starts the taming of a starred animal, of the first of some kinds that has one to be had.
func (p *player) befriendStarred(kinds []entity.Prefab) {
	p.until(func() bool { return p.starred().ID != 0 }, func() {
		if den := p.starredDen(kinds); p.ok() {
			p.avoid(den.at, p.view.Content.Game.Wilds.DenRefills)
			p.befriendAt(den.prefab, func() location { return den }, 1)
		}
	})
}

// starredDen returns the den of a starred animal that nobody has tried lately, of the first of some kinds that has one.
func (p *player) starredDen(kinds []entity.Prefab) location {
	for _, kind := range kinds {
		if i := slices.IndexFunc(p.worldMap.places, func(l location) bool {
			return l.prefab == kind && l.stars > 0 && p.now() >= p.avoidUntil[l.at]
		}); i >= 0 {
			return p.worldMap.places[i]
		}
	}
	p.failf("knows of no starred animal")
	return location{}
}

// deepenAny gives a starred animal of one of some kinds for its bond's next rank.
func (p *player) deepenAny(kinds []entity.Prefab) {
	p.until(func() bool { return p.starred().Care.Tamed }, func() {
		if p.befriendStarred(kinds); p.ok() {
			p.finishTaming(p.starred().Prefab)
		}
	})
	animal := p.starred()
	if p.view.Actor(animal.ID) == nil {
		p.travel(animal.At)
	}
	p.companions = []entity.Prefab{animal.Prefab}
	p.gatherTames()
	stone := p.startingStone()
	p.muster(stone)
	p.wait(10*clock.Second, func() bool {
		a := p.view.Actor(animal.ID)
		return a == nil || a.At.Dist(stone.At) < p.Rules().Bond.Radius
	})
	p.try(func() error { return p.bot.Deepen(stone) })
	p.expect(p.wait(clock.Second, p.hasDeepBond), "deepen a bond")
}
