package playthrough

import (
	"hearthbond/gameplay/townportal"
)

func (p *player) elderDead() bool { return p.view.Globals.Keys.Has(townportal.ElderDefeated) }

func (p *player) getSeeds() {
	p.get("AncientSeed", p.view.Content.Creature("gd_king").Boss.Offering.Count)
}

// killElder wakes the boss, unless an earlier try left him awake, and fights him.
func (p *player) killElder() {
	p.until(p.elderDead, func() {
		p.forgeCopperGear()
		p.packFood()
		if !p.bossSummoned {
			p.getSeeds()
		}
		altar := p.find("ElderAltar", p.view.Globals.Landmarks.Altar)
		if _, awake := p.viewer.Boss(); !awake {
			p.getSeeds()
			p.use(altar)
		}
		elder, awake := p.viewer.Boss()
		p.bossSummoned, p.unreachable = p.bossSummoned || awake, nil
		p.expect(awake, "wake the Elder")
		p.fight(elder.ID)
	})
}
