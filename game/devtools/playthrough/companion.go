package playthrough

import (
	"maps"
	"slices"

	"hearthbond/game/devtools/bot"
	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/content"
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
	animal := p.view.Content.Creature(kind)
	if food := animal.Foods()[0]; !p.has(food) && p.landAt(p.at()) == p.landAt(p.home.at) && p.foundOn(p.landAt(p.at()), food) {
		p.get(food, meals)
	}
	p.tame(kind)
	// Before the bond, the stone might take the one that wears them.
	if note := p.tameOf(kind); p.ok() && animal.PackAnimal && p.panniers == nil && p.bonded(kind)() {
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
	const patience = 4 * clock.Second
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
		if note.Care.Following() && p.wait(patience, following) || following() {
			continue
		}
		p.try(func() error { return p.bot.Reach(tame) })
		if a := p.view.Actor(tame.ID); a != nil && a.Act == entity.Downed {
			p.do(intent.Use{Target: tame.ID})
		}
		if a := p.view.Actor(tame.ID); a != nil && a.Care.Tamed && !a.Care.Following() {
			p.do(intent.Order{Animals: []entity.ID{tame.ID}, Order: entity.Follow})
		}
	}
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
	eats := func(kind entity.Prefab) bool { return p.view.Content.Creature(kind).Foods()[0] == item }
	return slices.ContainsFunc(p.companions, eats) || slices.ContainsFunc(p.view.Journal.Tames, func(n view.TameNote) bool { return !n.Care.Tamed && eats(n.Prefab) })
}

// opens reports whether an animal that follows the player would open a lock.
func (p *player) opens(lock entity.Prefab) bool {
	return slices.ContainsFunc(p.view.Journal.Tames, func(n view.TameNote) bool {
		return n.Care.Tamed && n.Care.Following() && terrain.SameLayer(n.At, p.at()) && slices.Contains(p.view.Content.Creature(n.Prefab).Opens, lock)
	})
}

// openersWanted lists the kinds that open a dungeon's vault, if it holds a prize that is being sought.
func (p *player) openersWanted(dungeon *content.DungeonKind) []entity.Prefab {
	prizes := slices.DeleteFunc(p.bill(p.seeking), func(raw entity.Stack) bool { return !p.view.Content.Item(raw.Item).Precious })
	for _, vault := range dungeon.Vaults {
		if slices.ContainsFunc(p.thingsIn(dungeon, vault), func(prefab entity.Prefab) bool { return p.yieldsAny(prefab, prizes) }) {
			return p.view.Content.Openers(vault.Lock)
		}
	}
	return nil
}

// firstKept returns the first of some kinds that the player has a tame of, if any.
func (p *player) firstKept(kinds []entity.Prefab) entity.Prefab {
	if i := slices.IndexFunc(kinds, func(kind entity.Prefab) bool { return p.keeps(kind)() }); i >= 0 {
		return kinds[i]
	}
	return ""
}

// readyOpener sees to it that the player could fetch from home by a door the animal that a dungeon's vault needs.
// If none is at home, one comes along.
func (p *player) readyOpener(dungeon *content.DungeonKind) {
	openers := p.openersWanted(dungeon)
	if len(openers) == 0 {
		return
	}
	kind := p.firstKept(openers)
	if kind != "" && p.tameOf(kind).At.Dist(p.home.at) < 2*campRadius {
		if p.load() > 0 {
			p.setDown()
		}
		return
	}
	if kind == "" {
		kind = p.nearestOf(openers...).prefab
	}
	if p.ok() && !slices.Contains(p.companions, kind) {
		p.companions = append(p.companions, kind)
		p.enlist(kind)
	}
}

// stepHome goes home by a door at the start of a floor: to fetch the animal that its vault needs,
// or on the lowest to take that back, rest and unpack. Overseas that is worth a wait, since tames do not swim the creeks.
func (p *player) stepHome(dungeon *content.DungeonKind, lowest bool) {
	opener := p.firstKept(p.openersWanted(dungeon))
	switch {
	case opener != "" && !slices.Contains(p.companions, opener) && p.bonded(opener)():
		if p.shedLoad(); p.awaitDoor() {
			p.companions, p.fetched = append(p.companions, opener), opener
			p.visitHome()
		}
	case !lowest:
	case opener == "" && p.fetched != "" && (p.doorOpens() || p.landAt(p.at()) != p.landAt(p.home.at) && p.awaitDoor()):
		p.companions, p.fetched = slices.DeleteFunc(p.companions, func(kind entity.Prefab) bool { return kind == p.fetched }), ""
		p.visitHome()
	case p.doorOpens() && p.needsHome():
		p.visitHome()
	}
}

// thingsIn lists what may stand in a vault.
func (p *player) thingsIn(dungeon *content.DungeonKind, vault content.Vault) (things []entity.Prefab) {
	for _, room := range vault.Rooms {
		for _, row := range p.view.Content.Room(room).Tiles {
			for _, letter := range []byte(row) {
				things = append(things, dungeon.ThingFor(letter))
			}
		}
	}
	return things
}
