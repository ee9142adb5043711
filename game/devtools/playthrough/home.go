package playthrough

import (
	"slices"

	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/intent"
)

// comeHome brings the player home with all the metal that lies in their cart and boats, and unpacks.
func (p *player) comeHome() {
	if cart := p.cartHere(); cart != nil && p.cargo(cart) > 0 {
		p.loadInto(cart)
		p.pull(cart, p.home.at)
	}
	p.travel(p.home.at)
	p.makeBase(&p.home)
	p.unpack()
	p.haulHome()
	p.defendHome()
}

// unpack leaves at home what a journey does not need: ore in the smelter, and the rest in chests.
func (p *player) unpack() {
	const roomy = 16
	p.stable()
	for _, stack := range p.view.Self.Pack {
		if !p.has(stack.Item) || !p.view.Content.Item(stack.Item).Heavy {
			continue
		}
		if i := slices.IndexFunc(p.depots, func(d *depot) bool {
			smelter := p.kindOf(d.prefab).Smelter
			return smelter != nil && smelter.Product(stack.Item) != "" && d.ID == p.home.pieces[d.prefab].ID
		}); i >= 0 {
			p.smelt(p.depots[i].prefab, stack.Item)
		}
		p.stow(stack.Item)
	}
	if freeSlots(p.pack()) >= roomy && len(p.players) == 1 { // friends can borrow only from a chest
		return
	}
	useful := p.useful()
	for i, stack := range p.view.Self.Pack {
		switch {
		case stack.Count == 0 || p.pack()[i].Item != stack.Item || p.isKit(stack.Item):
		case slices.Contains(useful, stack.Item):
			p.stow(stack.Item)
		default:
			p.do(intent.Drop{From: intent.Slot{Index: i}})
		}
	}
}

// setOut makes ready at home for a journey.
func (p *player) setOut() {
	p.packFood()
	if p.landAt(p.at()) != p.landAt(p.home.at) || p.at().Dist(p.home.at) > minDoorSaving {
		return
	}
	p.comeHome()
	if bed := p.home.pieces[p.plan.Camp.Bed]; p.view.Time.Night() && len(p.players) == 1 {
		p.try(func() error { return p.bot.Sleep(bed) })
	}
	p.rest()
}

// rest stands under the roof at home, if it has one, until the player is rested afresh.
func (p *player) rest() {
	defer p.doing(waiting)()
	for prefab, roof := range p.home.pieces {
		if before := p.view.Self.RestedUntil; p.kindOf(prefab).Roof && before < p.view.Tick+p.view.Content.Game.Rest.Lasts {
			p.travel(roof.At)
			p.try(func() error { return p.bot.Walk(roof.At) })
			p.wait(p.view.Content.Game.Rest.Takes+2*clock.Second, func() bool { return p.view.Self.RestedUntil > before })
		}
	}
}

// defendHome stays for a raid that has come for the player's home.
func (p *player) defendHome() {
	defer p.doing(waiting)()
	const homeRange = 30
	p.until(func() bool {
		raid := p.view.Globals.Raid
		return raid.Kind == "" || raid.Home.Dist(p.at()) > 2*homeRange
	}, func() {
		raider := p.nearestActor(func(a *entity.Actor) bool {
			return p.hostile(a) && a.At.Dist(p.view.Globals.Raid.Home) < homeRange && !p.gaveUpOn(a.ID)
		})
		if raider != nil {
			p.fight(raider.ID)
		}
		p.pause(clock.Second)
	})
}
