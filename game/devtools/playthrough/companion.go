package playthrough

import (
	"maps"
	"slices"

	"hearthbond/game/devtools/bot"
	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/intent"
	"hearthbond/gameplay/terrain"
	"hearthbond/gameplay/view"
)

// followRange is how near a follower must be to count as with the player, in metres.
const followRange = 8

// company is which of a player's animals come along. The rest are left at home.
type company struct {
	// companions are the kinds that the goal in hand needs.
	companions []entity.Prefab
	// fetched is the one of them that came by a door.
	fetched entity.Prefab
	// panniers are those of a tame, as a depot.
	panniers *depot
}

// companionsOf returns the kinds of animal that a goal takes along.
func (p *player) companionsOf(g plannedGoal) (kinds []entity.Prefab) {
	for _, prefab := range [...]entity.Prefab{g.With, g.Creature} {
		if kind := p.view.Content.Creature(prefab); kind != nil && kind.Tameable != nil {
			kinds = append(kinds, prefab)
		}
	}
	return kinds
}

// enlist has a tame of a kind follow, with food for the way, and with the player's panniers if it wears such.
func (p *player) enlist(kind entity.Prefab) {
	const meals = 3
	if food := p.foodOf(kind); !p.has(food) && p.landAt(p.at()) == p.landAt(p.home.at) && p.foundOn(p.landAt(p.at()), food) {
		p.get(food, meals)
	}
	p.tame(kind)
	// Before the bond, the stone might take the one that wears them.
	if note := p.tameOf(kind); p.ok() && p.view.Content.Creature(kind).PackAnimal && p.panniers == nil && p.bonded(kind)() {
		panniers, bearer := p.plan.Vehicles.Panniers, bot.Target{ID: note.ID, At: note.At}
		p.get(panniers, 1)
		p.try(func() error { return p.bot.Apply(bearer, panniers) })
		if !p.ok() {
			return
		}
		p.panniers = &depot{bearer, kind, make([]entity.Stack, p.view.Content.Item(panniers).Panniers.Slots)}
		p.depots = append(p.depots, p.panniers)
	}
}

// trackPanniers keeps the place of the panniers up with their bearer, and forgets them once it is no longer the player's.
func (p *player) trackPanniers() {
	if p.panniers == nil {
		return
	}
	if a := p.view.Actor(p.panniers.ID); a != nil {
		p.panniers.At = a.At
	}
	if !slices.ContainsFunc(p.view.Journal.Tames, func(n view.TameNote) bool { return n.ID == p.panniers.ID && n.Care.Tamed }) {
		p.depots = slices.DeleteFunc(slices.Clone(p.depots), func(d *depot) bool { return d == p.panniers })
		p.panniers = nil
	}
}

// panniersAtHand reports whether the animal that wears the player's panniers is in sight.
func (p *player) panniersAtHand() bool {
	return p.panniers != nil && p.view.Actor(p.panniers.ID) != nil
}

// comesAlong reports whether an animal follows the player, or is a tame that should.
func (p *player) comesAlong(animal view.TameNote) bool {
	return animal.Care.Following() || animal.Care.Tamed && slices.Contains(p.companions, animal.Prefab)
}

// gatherTames has each companion in sight follow, and waits or goes back for any follower that lags.
func (p *player) gatherTames() {
	const patience, swimTime = 4 * clock.Second, 20 * clock.Second
	p.tendPupils()
	for _, note := range p.view.Journal.Tames {
		if !p.comesAlong(note) {
			continue
		}
		tame := bot.Target{ID: note.ID, At: note.At}
		if p.view.Actor(tame.ID) == nil && p.below() && terrain.SameLayer(note.At, p.at()) {
			p.tryUntil(func() bool { return p.view.Actor(tame.ID) != nil }, func() error { return p.bot.Walk(note.At) })
		}
		following := func() bool {
			a := p.view.Actor(tame.ID)
			return a == nil || !a.Care.Tamed && !a.Care.Following() || p.adrift(note) || a.Care.Following() && a.Act != entity.Downed && a.At.Dist(p.at()) <= followRange
		}
		if note.Care.Following() {
			p.wait(patience, func() bool { return following() || p.downed(tame.ID) })
			p.wait(swimTime, func() bool { return following() || !p.swims(tame.ID) })
		}
		if following() {
			continue
		}
		p.try(func() error { return p.bot.Reach(tame) })
		if p.downed(tame.ID) {
			p.do(intent.Use{Target: tame.ID})
		}
		if a := p.view.Actor(tame.ID); a != nil && a.Care.Tamed && !a.Care.Following() {
			p.do(intent.Order{Animals: []entity.ID{tame.ID}, Order: entity.Follow})
		}
	}
}

func (p *player) downed(id entity.ID) bool {
	a := p.view.Actor(id)
	return a != nil && a.Act == entity.Downed
}

// swims reports whether an animal is following the player through water, while they stand on land.
func (p *player) swims(id entity.ID) bool {
	a := p.view.Actor(id)
	return a != nil && a.Care.Following() && p.view.Terrain.At(a.At).Wet() && !p.view.Terrain.At(p.at()).Wet()
}

// muster leads the player's followers to a way out or a lock. It stops for one that lags, and goes back for one that has lost the way.
func (p *player) muster(at bot.Target) {
	const lead, patience = 20, 3 * clock.Second
	together := func() bool { return !p.lags(followRange) }
	for deadline := p.now() + maxLegTime; p.ok() && p.now() < deadline; {
		arrived := false
		p.tryUntil(func() bool { return p.lags(lead) }, func() error {
			err := p.bot.Reach(at)
			arrived = err == nil
			return err
		})
		if !p.wait(patience, together) {
			p.gatherTames()
		} else if arrived {
			return
		}
		p.pause(1)
	}
	p.try(func() error { return p.bot.Reach(at) })
}

// lags reports whether an animal that should come along stays, is down, or is farther from the player than some distance. On the surface only those in sight count.
func (p *player) lags(distance float64) bool {
	return slices.ContainsFunc(p.view.Journal.Tames, func(n view.TameNote) bool {
		a := p.view.Actor(n.ID)
		if !p.comesAlong(n) || a == nil {
			return p.comesAlong(n) && p.below() && terrain.SameLayer(n.At, p.at())
		}
		return !p.adrift(n) && (!a.Care.Following() || a.Act == entity.Downed || a.At.Dist(p.at()) > distance)
	})
}

// stable leaves at home the tames in sight that are no companions. Round a bell, those that can fight guard it and the rest roam.
func (p *player) stable() {
	bell := slices.ContainsFunc(slices.Collect(maps.Keys(p.home.pieces)), func(prefab entity.Prefab) bool { return p.kindOf(prefab).Bell })
	for _, note := range p.view.Journal.Tames {
		order := entity.Stay
		switch {
		case bell && p.view.Content.Creature(note.Prefab).Weapon != nil:
			order = entity.Guard
		case bell:
			order = entity.Roam
		}
		if note.Care.Tamed && note.Care.Order != order && !slices.Contains(p.companions, note.Prefab) && p.view.Actor(note.ID) != nil {
			p.gatherTames()
			p.do(intent.Order{Animals: []entity.ID{note.ID}, Order: order})
		}
	}
}

// followersPass reports whether every animal that follows the player would come through a portal.
func (p *player) followersPass() bool {
	return !slices.ContainsFunc(p.view.Journal.Tames, func(n view.TameNote) bool {
		return n.Care.Following() && p.view.Actor(n.ID) != nil &&
			(!n.Care.Tamed || !p.bonded(n.Prefab)() || p.panniers != nil && n.ID == p.panniers.ID && p.cargo(p.panniers) > 0)
	})
}

// isFodder reports whether an item is what a companion is fed, or an animal that is being tamed.
func (p *player) isFodder(item entity.Item) bool {
	eats := func(kind entity.Prefab) bool { return p.foodOf(kind) == item }
	return slices.ContainsFunc(p.companions, eats) || slices.ContainsFunc(p.view.Journal.Tames, func(n view.TameNote) bool { return !n.Care.Tamed && eats(n.Prefab) })
}
