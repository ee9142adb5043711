package playthrough

import (
	"slices"

	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/townportal"
	"hearthbond/gameplay/view"
	"hearthbond/gameplay/worldkey"
	"hearthbond/physics"
)

// goal is a milestone, and the way to it from wherever the player stands.
type goal struct {
	title   string
	reached func() bool
	pursue  func()
	noted   bool
}

const (
	boar entity.Prefab = "Boar"
	wolf entity.Prefab = "Wolf"
	lox  entity.Prefab = "Lox"

	loxStone = entity.StonePrefix + lox

	copperOre entity.Item = "CopperOre"
	scrap     entity.Item = "BlackMetalScrap"
	// The copper makes three tools and a Karve, and the scrap an axe.
	copperLoad = 24
	scrapLoad  = 8

	// searchTime is how long chests are searched for the book. It leaves time
	// to earn it from Haldor within the hour.
	searchTime = 20 * clock.Minute
)

var (
	flintGear  = []entity.Item{"AxeFlint", "SpearFlint", "ShieldWood"}
	copperGear = []entity.Item{"SwordCopper", "ShieldCopper", "PickaxeCopper"}
)

// plan is the playthrough. A goal that is reached on the way to another is passed over.
func (p *player) plan() []*goal {
	step := func(title string, reached func() bool, pursue func()) *goal {
		return &goal{title: title, reached: reached, pursue: pursue}
	}
	mainland := []*goal{
		step("built a camp", p.feat(view.ClaimedBed), func() { p.makeBase(&p.home) }),
		step("tamed a boar", p.keeps(boar), func() { p.tame(boar) }),
		step("bonded with Boar", p.bonded(boar), func() { p.bondAtTemple(boar) }),
		step("made flint gear", p.carries(flintGear...), func() { p.equip(flintGear) }),
		step("got the Mysterious Tome", p.carries(townportal.MysteriousTome), p.seekBook),
		step("crafted the tome", p.carries(townportal.Tome), p.mendTome),
		step("brought metal home by cart", p.delivered(cart), p.cartCopper),
		step("made copper gear", p.carries(copperGear...), p.forgeCopperGear),
		step("went home by the door and came back", p.feat(view.ReturnedByField), p.supByTheDoor),
		step("killed the Elder", p.elderDead, p.killElder),
		step("tamed a wolf", p.keeps(wolf), func() { p.packFood(); p.tame(wolf) }),
		step("bonded with Wolf", p.bonded(wolf), func() { p.bondAtTemple(wolf) }),
		step("launched a Karve", func() bool { return p.owns(karve) }, func() { p.packFood(); p.launch(karve) }),
	}
	tameLox := step("tamed a lox", p.keeps(lox), func() { p.get(scrap, scrapLoad); p.tame(lox) })
	shipScrap := step("brought metal home by boat", p.delivered(karve, raft), p.shipScrap)
	overseas := []*goal{
		tameLox,
		shipScrap,
		step("bonded with Lox at the temple", p.bonded(lox), p.shipLox),
	}
	if p.view.Globals.Keys.Has(worldkey.BondStones) {
		overseas = []*goal{
			step("built a bond stone", func() bool { return p.outpost.has(loxStone) }, p.raiseLoxStone),
			tameLox,
			step("bonded with Lox at its stone", p.bonded(lox), func() { p.bond(lox, p.outpost.pieces[loxStone]) }),
			shipScrap,
		}
	}
	goals := slices.Concat(mainland, overseas)
	told, bonded := each(goals, func(g *goal) bool { return g.noted }), p.bonded(boar, wolf, lox)
	return append(goals, step("ended with all three bonds", func() bool { return told() && bonded() }, func() {}))
}

func (p *player) feat(feat view.Feats) func() bool { return func() bool { return p.did(feat) } }

func (p *player) carries(items ...entity.Item) func() bool { return each(items, p.has) }

func (p *player) keeps(kind entity.Prefab) func() bool {
	return func() bool { return p.tameOf(kind).ID != 0 }
}

func (p *player) bonded(kinds ...entity.Prefab) func() bool {
	return each(kinds, func(kind entity.Prefab) bool {
		return slices.ContainsFunc(p.view.Self.Bonds, func(b entity.Bond) bool { return b.Kind == kind })
	})
}

func each[T any](all []T, test func(T) bool) func() bool {
	return func() bool { return !slices.ContainsFunc(all, func(one T) bool { return !test(one) }) }
}

func (p *player) equip(gear []entity.Item) {
	for _, item := range gear {
		p.get(item, 1)
	}
}

func (p *player) bondAtTemple(kind entity.Prefab) {
	p.tame(kind)
	p.bond(kind, p.find("Vegvisir", physics.Vec{}))
}

// seekBook searches chests for a while, and then earns the book from Haldor.
func (p *player) seekBook() {
	p.packFood()
	p.until(func() bool { return p.has(townportal.MysteriousTome) || p.now() > p.searchEnds }, p.lootChest)
	if !p.has(townportal.MysteriousTome) {
		p.killElder()
		p.buy(townportal.MysteriousTome)
	}
}

func (p *player) mendTome() {
	p.packFood()
	p.get(townportal.Tome, 1)
}

func (p *player) cartCopper() {
	p.get("PickaxeFlint", 1)
	p.ensurePiece(&p.home, smelter)
	p.cartHome(copperOre, copperLoad)
}

func (p *player) forgeCopperGear() {
	p.until(p.delivered(cart), p.cartCopper)
	p.equip(copperGear)
}

// supByTheDoor gathers the boss's seeds, and goes home to cook before the fight.
func (p *player) supByTheDoor() {
	p.storeMetal()
	p.getSeeds()
	p.visitHome(p.packFood)
}

// raiseLoxStone founds an outpost by the lox, with a smelter for the stone's black metal.
func (p *player) raiseLoxStone() {
	if !p.outpost.has(smelter) {
		p.getAll(p.piece(smelter).Cost)
	}
	if p.outpost.at == (physics.Vec{}) {
		p.travel(p.nearestOf(lox).at)
		p.outpost.at = p.campsite()
	}
	p.makeBase(&p.outpost)
	p.ensurePiece(&p.outpost, loxStone)
}

// shipLox brings a lox to the temple, in the one boat that bears it.
func (p *player) shipLox() {
	p.tame(lox)
	if p.worldMap.landAt(p.at()) != p.worldMap.landAt(p.home.at) {
		p.bringKarve(p.at())
	}
	p.bondAtTemple(lox)
}

func (p *player) shipScrap() {
	p.get(scrap, scrapLoad)
	p.makeBase(&p.home)
	p.deliver(scrap)
}
