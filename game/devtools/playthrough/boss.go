package playthrough

import "hearthbond/gameplay/content"

// boss returns the boss part of what the plan's altar summons.
func (p *player) boss() *content.Boss {
	altar, _ := p.view.Content.Thing(p.plan.Boss.Altar)
	return p.view.Content.Creature(altar.Altar.Summons).Boss
}

func (p *player) bossDead() bool { return p.view.Globals.Keys.Has(p.boss().Sets) }

func (p *player) getOffering() { p.get(p.boss().Offering.Item, p.boss().Offering.Count) }

func (p *player) makeBossGear() {
	p.until(p.delivered(p.plan.Vehicles.Cart), p.haulByCart)
	p.getEach(p.plan.Boss.Gear)
}

// visitHomeBeforeBoss gathers the offering, and goes home by a door to cook for the fight.
func (p *player) visitHomeBeforeBoss() {
	p.storeMetal()
	p.getOffering()
	p.visitHome(p.packFood)
}

// killBoss wakes the boss, unless an earlier try left it awake, and fights it.
func (p *player) killBoss() {
	p.until(p.bossDead, func() {
		p.makeBossGear()
		p.packFood()
		if !p.bossSummoned {
			p.getOffering()
		}
		altar := p.find(p.plan.Boss.Altar, p.nearestOf(p.plan.Boss.Altar).at)
		if _, awake := p.viewer.Boss(); !awake {
			p.getOffering()
			p.use(altar)
		}
		boss, awake := p.viewer.Boss()
		p.bossSummoned, p.unreachable = p.bossSummoned || awake, nil
		p.expect(awake, "wake the boss")
		p.fight(boss.ID)
	})
}
