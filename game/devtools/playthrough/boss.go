package playthrough

import (
	"slices"

	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
)

func (p *player) bossDead(boss entity.Prefab) func() bool {
	return func() bool { return p.view.Globals.Keys.Has(p.view.Content.Creature(boss).Boss.Sets) }
}

func (p *player) altarOf(boss entity.Prefab) location {
	return p.nearestWhere("altar of "+p.view.Content.Text.Name(boss), func(prefab entity.Prefab) bool {
		altar := p.kindOf(prefab).Altar
		return altar != nil && altar.Summons == boss
	})
}

// isOffering reports whether an item wakes a boss that is still to be killed.
func (p *player) isOffering(item entity.Item) bool {
	return slices.ContainsFunc(p.goals, func(g *goal) bool {
		kind := p.view.Content.Creature(g.Creature)
		return !g.noted && kind != nil && kind.Boss != nil && kind.Boss.Offering.Item == item
	})
}

// offeringNeeded returns what the player must bring of a boss's offering, beyond what their friends have.
func (p *player) offeringNeeded(boss entity.Prefab) entity.Stack {
	offering := p.view.Content.Creature(boss).Boss.Offering.Stack()
	if p.bossDead(boss)() {
		return offering
	}
	if cost, _ := p.ingredients(offering.Item); p.woken == boss || cost != nil && p != p.leader() {
		offering.Count = 0
	}
	offering.Count = max(offering.Count-(p.party.stock(offering.Item)-p.stock(offering.Item)), 0)
	return offering
}

// getOffering gets the player's part of an offering into the pack.
func (p *player) getOffering(boss entity.Prefab) {
	p.gatherOn(anyLand, func() []entity.Stack { return []entity.Stack{p.offeringNeeded(boss)} })
	offering := p.view.Content.Creature(boss).Boss.Offering
	p.get(offering.Item, max(p.offeringNeeded(boss).Count, min(p.stock(offering.Item), offering.Count)))
}

// visitHomeFrom gathers a boss's offering, and from its altar goes home by a door to rest for the fight.
func (p *player) visitHomeFrom(boss entity.Prefab) {
	p.getOffering(boss)
	p.travel(p.altarOf(boss).at)
	p.awaitDoor()
	p.visitHome()
}

// killBoss fights a boss with the whole party.
func (p *player) killBoss(boss entity.Prefab) {
	p.slay(boss, p.players, p.bossDead(boss))
	p.shareSpoils(boss)
}

// killAgain fights alone a boss that has been killed before, for what it leaves.
func (p *player) killAgain(boss entity.Prefab) {
	kills := p.view.Journal.Times(content.Killed, boss)
	p.slay(boss, []*player{p}, func() bool { return p.view.Journal.Times(content.Killed, boss) > kills })
}

// slay has some fighters meet at an altar, where the first of them wakes its boss unless an earlier try left it awake.
func (p *player) slay(boss entity.Prefab, fighters []*player, dead func() bool) {
	offering := p.view.Content.Creature(boss).Boss.Offering
	defer p.wanting(offering.Stack())()
	p.until(dead, func() {
		if p.woken != boss {
			p.getOffering(boss)
		}
		place := p.altarOf(boss)
		altar := p.find(place.prefab, place.at)
		p.eat()
		if p.woken == boss && !p.view.Globals.BossAwake { // it has sunk back, and left its offering
			p.try(func() error { return p.bot.Reach(altar) })
			p.collectLoot()
			p.woken = ""
		}
		gathered := all(fighters, func(friend *player) bool { return friend.at().Dist(altar.At) < 2*nearby })
		switch {
		case p.view.Globals.BossAwake || !gathered():
		case p != fighters[0]:
			p.hand(fighters[0], offering.Item, p.pack().Count(offering.Item))
		case p.pack().Count(offering.Item) >= offering.Count:
			p.heal()
			p.use(altar)
			p.expect(p.view.Globals.BossAwake, "wake the boss")
		}
		if foe, awake := p.viewer.Boss(); awake {
			p.woken, p.unreachable = boss, nil
			p.fight(foe.ID)
		}
		defer p.doing(waiting)()
		p.pause(clock.Second)
	})
	if p.ok() {
		p.woken = ""
	}
}

// shareSpoils splits evenly among the party what a boss leaves that cannot be had again.
func (p *player) shareSpoils(boss entity.Prefab) {
	p.collectLoot()
	for _, line := range p.view.Content.Creature(boss).Loot {
		if !p.view.Content.Item(line.Item).Precious {
			continue
		}
		share := line.Min / len(p.players)
		short := func(friend *player) bool { return friend.pack().Count(line.Item) < share }
		for deadline := p.now() + clock.Minute; p.ok() && p.now() < deadline && slices.ContainsFunc(p.players, short); p.pause(clock.Second) {
			p.makeRoom()
			p.collectLoot()
			if i := slices.IndexFunc(p.players, short); i >= 0 {
				p.hand(p.players[i], line.Item, min(share, p.pack().Count(line.Item)-share))
			}
		}
	}
}
