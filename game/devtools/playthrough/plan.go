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

// goal is a milestone, and the way to it from wherever the hero stands.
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

// plan is the saga. A goal that is reached on the way to another is passed over.
func (h *hero) plan() []*goal {
	step := func(title string, reached func() bool, pursue func()) *goal {
		return &goal{title: title, reached: reached, pursue: pursue}
	}
	mainland := []*goal{
		step("built a camp", h.feat(view.ClaimedBed), func() { h.settle(&h.home) }),
		step("tamed a boar", h.keeps(boar), func() { h.tame(boar) }),
		step("bonded with Boar", h.bonded(boar), func() { h.bondAtTemple(boar) }),
		step("made flint gear", h.carries(flintGear...), func() { h.equip(flintGear) }),
		step("got the Mysterious Tome", h.carries(townportal.MysteriousTome), h.seekBook),
		step("crafted the tome", h.carries(townportal.Tome), h.mendTome),
		step("brought metal home by cart", h.delivered(cart), h.cartCopper),
		step("made copper gear", h.carries(copperGear...), h.forgeCopperGear),
		step("went home by the door and came back", h.feat(view.ReturnedByField), h.supByTheDoor),
		step("killed the Elder", h.elderDead, h.killElder),
		step("tamed a wolf", h.keeps(wolf), func() { h.provision(); h.tame(wolf) }),
		step("bonded with Wolf", h.bonded(wolf), func() { h.bondAtTemple(wolf) }),
		step("launched a Karve", func() bool { return h.owns(karve) }, func() { h.provision(); h.launch(karve) }),
	}
	tameLox := step("tamed a lox", h.keeps(lox), func() { h.get(scrap, scrapLoad); h.tame(lox) })
	shipScrap := step("brought metal home by boat", h.delivered(karve, raft), h.shipScrap)
	overseas := []*goal{
		tameLox,
		shipScrap,
		step("bonded with Lox at the temple", h.bonded(lox), h.shipLox),
	}
	if h.view.Globals.Keys.Has(worldkey.BondStones) {
		overseas = []*goal{
			step("built a bond stone", func() bool { return h.outpost.has(loxStone) }, h.raiseLoxStone),
			tameLox,
			step("bonded with Lox at its stone", h.bonded(lox), func() { h.bond(lox, h.outpost.pieces[loxStone]) }),
			shipScrap,
		}
	}
	goals := slices.Concat(mainland, overseas)
	told, bonded := each(goals, func(g *goal) bool { return g.noted }), h.bonded(boar, wolf, lox)
	return append(goals, step("ended with all three bonds", func() bool { return told() && bonded() }, func() {}))
}

func (h *hero) feat(feat view.Feats) func() bool { return func() bool { return h.did(feat) } }

func (h *hero) carries(items ...entity.Item) func() bool { return each(items, h.has) }

func (h *hero) keeps(kind entity.Prefab) func() bool {
	return func() bool { return h.tameOf(kind).ID != 0 }
}

func (h *hero) bonded(kinds ...entity.Prefab) func() bool {
	return each(kinds, func(kind entity.Prefab) bool {
		return slices.ContainsFunc(h.view.Self.Bonds, func(b entity.Bond) bool { return b.Kind == kind })
	})
}

func each[T any](all []T, test func(T) bool) func() bool {
	return func() bool { return !slices.ContainsFunc(all, func(one T) bool { return !test(one) }) }
}

func (h *hero) equip(gear []entity.Item) {
	for _, item := range gear {
		h.get(item, 1)
	}
}

func (h *hero) bondAtTemple(kind entity.Prefab) {
	h.tame(kind)
	h.bond(kind, h.find("Vegvisir", physics.Vec{}))
}

// seekBook searches chests for a while, and then earns the book from Haldor.
func (h *hero) seekBook() {
	h.provision()
	h.until(func() bool { return h.has(townportal.MysteriousTome) || h.now() > h.searchEnds }, h.lootChest)
	if !h.has(townportal.MysteriousTome) {
		h.killElder()
		h.buy(townportal.MysteriousTome)
	}
}

func (h *hero) mendTome() {
	h.provision()
	h.get(townportal.Tome, 1)
}

func (h *hero) cartCopper() {
	h.get("PickaxeFlint", 1)
	h.furnish(&h.home, smelter)
	h.cartHome(copperOre, copperLoad)
}

func (h *hero) forgeCopperGear() {
	h.until(h.delivered(cart), h.cartCopper)
	h.equip(copperGear)
}

// supByTheDoor gathers the Elder's seeds, and goes home to cook before the fight.
func (h *hero) supByTheDoor() {
	h.storeMetal()
	h.getSeeds()
	h.errandAtHome(h.provision)
}

// raiseLoxStone founds an outpost by the lox, with a smelter for the stone's black metal.
func (h *hero) raiseLoxStone() {
	if !h.outpost.has(smelter) {
		h.gather(h.piece(smelter).Cost)
	}
	if h.outpost.at == (physics.Vec{}) {
		h.travel(h.nearestOf(lox).at)
		h.outpost.at = h.campsite()
	}
	h.settle(&h.outpost)
	h.furnish(&h.outpost, loxStone)
}

// shipLox brings a lox to the temple, in the one boat that bears it.
func (h *hero) shipLox() {
	h.tame(lox)
	if h.atlas.landAt(h.at()) != h.atlas.landAt(h.home.at) {
		h.bringKarve(h.at())
	}
	h.bondAtTemple(lox)
}

func (h *hero) shipScrap() {
	h.get(scrap, scrapLoad)
	h.settle(&h.home)
	h.deliver(scrap)
}
