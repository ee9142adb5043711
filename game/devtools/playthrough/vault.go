package playthrough

import (
	"slices"

	"hearthbond/game/devtools/bot"
	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/terrain"
	"hearthbond/gameplay/view"
)

// opens reports whether an animal that follows the player would open a lock.
func (p *player) opens(lock entity.Prefab) bool {
	return slices.ContainsFunc(p.view.Journal.Tames, func(n view.TameNote) bool {
		return n.Care.Tamed && n.Care.Following() && terrain.SameLayer(n.At, p.at()) && slices.Contains(p.view.Content.Creature(n.Prefab).Opens, lock)
	})
}

// setTameTo has a follower open a lock. A foe may fell the animal on the last steps, so it tries more than once.
func (p *player) setTameTo(lock bot.Target) {
	const tries = 3
	for range tries {
		p.muster(lock)
		p.use(lock)
		if t := p.view.Things[lock.ID]; t != nil && t.Open {
			return
		}
	}
	p.avoid(lock.At, clock.WorldTime(clock.Minute))
}

// prizeLock returns the lock of a dungeon's vault, if that holds a prize that is being sought.
func (p *player) prizeLock(dungeon *content.DungeonKind) entity.Prefab {
	prizes := slices.DeleteFunc(p.bill(p.seeking), func(raw entity.Stack) bool { return !p.view.Content.Item(raw.Item).Precious })
	for _, vault := range dungeon.Vaults {
		if slices.ContainsFunc(p.view.Content.ThingsIn(dungeon, vault.Rooms, vault.Deep), func(prefab entity.Prefab) bool { return p.yieldsAny(prefab, prizes) }) {
			return vault.Lock
		}
	}
	return ""
}

// prizeShutIn reports whether a vault on the player's floor is still shut, with a prize that is being sought.
func (p *player) prizeShutIn(dungeon *content.DungeonKind) bool {
	lock := p.prizeLock(dungeon)
	return p.nearestThing(p.at(), func(t *entity.Thing) bool { return t.Prefab == lock && !t.Open }) != nil
}

// openerOf returns the first kind that opens a lock and that the player has a tame of, if any.
func (p *player) openerOf(lock entity.Prefab) entity.Prefab {
	for _, kind := range p.view.Content.Openers(lock) {
		if p.keeps(kind)() {
			return kind
		}
	}
	return ""
}

// fetchable reports whether a tame of a kind waits at home, and would pass a door.
func (p *player) fetchable(kind entity.Prefab) bool {
	return p.keeps(kind)() && p.bonded(kind)() && p.tameOf(kind).At.Dist(p.home.at) < 2*campRadius
}

// readyOpener sees to it that the player could fetch by a door the animal that a dungeon's vault needs.
// Failing that, one comes along.
func (p *player) readyOpener(dungeon *content.DungeonKind) {
	lock := p.prizeLock(dungeon)
	if lock == "" {
		return
	}
	kind := p.openerOf(lock)
	if p.fetchable(kind) {
		if p.load() > 0 {
			p.setDown()
		}
		return
	}
	if kind == "" {
		kind = p.nearestOf(p.view.Content.Openers(lock)...).prefab
	}
	if p.ok() && !p.opens(lock) {
		p.companions = append(p.companions, kind)
		p.enlist(kind)
	}
}

// stepHome goes home by a door at the start of a floor: to fetch the animal that its vault needs,
// or on the lowest to take that back, rest and unpack. Overseas that is worth a wait, since it would have to sail.
func (p *player) stepHome(dungeon *content.DungeonKind, lowest bool) {
	opener := p.openerOf(p.prizeLock(dungeon))
	switch {
	case p.fetchable(opener):
		if p.shedLoad(); !p.awaitDoor() {
			return
		}
		if !slices.Contains(p.companions, opener) {
			p.companions, p.fetched = append(p.companions, opener), opener
		}
		p.visitHome()
	case !lowest:
	case opener == "" && p.fetched != "" && (p.doorOpens() || p.landAt(p.at()) != p.landAt(p.home.at) && p.awaitDoor()):
		p.companions, p.fetched = slices.DeleteFunc(p.companions, func(kind entity.Prefab) bool { return kind == p.fetched }), ""
		p.visitHome()
	case p.doorOpens() && p.needsHome():
		p.visitHome()
	}
}
