package world

import (
	"math"
	"slices"
	"strings"

	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/creature"
	"hearthbond/gameplay/cue"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/internal/journal"
	"hearthbond/gameplay/inventory"
	"hearthbond/gameplay/text"
	"hearthbond/gameplay/view"
	"hearthbond/physics"
)

// tendAnimals passes a second for each animal whose turn it is, unless its
// keeper is away.
func (w *World) tendAnimals() {
	for _, b := range w.active {
		if !w.every(clock.Second, b.ID) || b.gone {
			continue
		}
		w.heal(b)
		keeper := w.players[b.Taming.Keeper]
		if b.Taming.Untouched(b.kind) || keeper != nil && !keeper.online {
			continue
		}
		trough := w.troughFor(b)
		w.helpItself(b, keeper, trough)
		around := w.circumstances(b)
		around.Trough = trough != nil
		w.follow(b, keeper, b.Taming.Live(around))
		w.court(b)
	}
}

func (w *World) circumstances(b *beast) creature.Circumstances {
	attended := slices.ContainsFunc(w.zoneAt(b.At).watchers, func(p *player) bool {
		return b.Taming.Attends(p.ID, p.Body.At.Dist(b.At))
	})
	ridden := b.driver != nil
	return creature.Circumstances{
		Kind: b.kind, Company: b.Mind.Calm() && (attended || ridden),
		Ridden: ridden, RiderSkilled: ridden && b.driver.skilled(),
	}
}

// follow acts on what came of a deed or of time passing. The keeper is the
// one that the animal had before.
func (w *World) follow(b *beast, keeper *player, outcome creature.Outcome) {
	b.plain = false
	came := func(o creature.Outcome) bool { return outcome&o != 0 }
	if came(creature.BecameReady) {
		w.cueOn(cue.Hearts, b)
		w.tell(keeper, view.Banner, text.Say("$msg_ready", b.called()))
	}
	if came(creature.BecameTame) {
		w.welcome(b, w.players[b.Taming.Keeper])
	}
	if came(creature.BeganStarving) && b.Taming.Tame() {
		w.tell(keeper, view.Refusal, text.Say("$msg_starving", b.called()))
	}
	if came(creature.Straying) {
		w.tell(keeper, view.Refusal, text.Say("$msg_straying", b.called()))
	}
	if came(creature.WentFeral) {
		w.tell(keeper, view.Banner, text.Say("$msg_feral", b.called()))
		b.Name = ""
	}
	if came(creature.ShedSaddle) {
		w.dropSaddle(b)
	}
	if rider := b.driver; came(creature.Bucked) {
		w.dismount(rider)
		w.cueOn(cue.Voice, b)
		w.tell(rider, view.Refusal, text.Say("$msg_bucked", b.called()))
	}
	if came(creature.GrewUp) {
		w.tell(keeper, view.Feed, text.Say("$msg_grown", b.called()))
		b.Prefab = b.kind.Adult
		w.embody(b)
		w.makeRoom(b)
	}
}

func (w *World) welcome(b *beast, owner *player) {
	w.leaveDen(b)
	b.Mind.Settle(b.At)
	w.cueOn(cue.Tamed, b)
	w.tell(owner, view.Banner, text.Say("$msg_tamed", b.called()))
	owner.achieveNext(view.TamedAnimal, view.TamedTwo)
	for _, skill := range journal.Earned(owner.Journal.Feats) {
		w.teach(owner, skill)
	}
	w.keepPlayer(owner)
}

func (w *World) teach(p *player, skill entity.Skill) {
	if !slices.Contains(p.Journal.Skills, skill) {
		p.Journal.Skills = append(p.Journal.Skills, skill)
		p.shown.journalRev++
		w.tell(p, view.Feed, text.Say("$msg_husbandry"))
	}
}

// adopt makes an animal a player's tame at once, and has it stay.
func (w *World) adopt(b *beast, owner entity.ID) {
	b.Taming.Adopt(b.kind, owner)
	b.plain = false
	w.leaveDen(b)
	w.halt(b)
	w.publishBeast(b)
}

// halt has an animal stay where it is.
func (w *World) halt(b *beast) {
	b.Taming.Following, b.Path = false, b.Path[:0]
	b.Mind.Settle(b.At)
	w.keepBeast(b)
}

// feed gives an animal a meal that has already been taken from somewhere.
func (w *World) feed(b *beast, feeder entity.ID) {
	untouched := b.Taming.Keeper == 0 && !b.Taming.Trusts(feeder)
	if !b.Taming.Tame() {
		b.Mind.Settle(b.At)
	}
	w.follow(b, w.players[b.Taming.Keeper], b.Taming.Feed(w.circumstances(b), feeder))
	w.noteClaim(b)
	if p := w.players[feeder]; p != nil {
		w.cueOn(cue.Hearts, b)
		if untouched {
			p.achieveNext(view.FedAnimal, view.FedTwo)
		}
	}
	w.cueOn(cue.Eat, b)
	if !w.downed(b) {
		w.occupy(b, entity.Eating, creature.MealTime)
	}
}

// graze has an animal eat one of a loose stack, if that is still there and nobody
// has filled its belly meanwhile.
func (w *World) graze(b *beast, food *thing) {
	b.Mind.Plan = creature.Plan{}
	if food != nil && !creature.Full(b.Taming.Care(w.head.Time)) {
		rest := food.Stack
		inventory.Split(&rest, 1)
		w.leaveOf(food, rest)
		w.feed(b, food.Owner)
	}
}

// troughFor returns a trough near a tame that holds its food, or nil.
func (w *World) troughFor(b *beast) *thing {
	if !b.Taming.Tame() {
		return nil
	}
	var first *thing
	w.scratch.colliders = w.land.Space.Overlap(physics.Circle(b.At, creature.TroughRange), physics.Piece, w.scratch.colliders[:0])
	for _, collider := range w.scratch.colliders {
		t := w.things[entity.ID(collider.Owner)]
		if !t.kind.Trough || t.At.Dist(b.At) > creature.TroughRange {
			continue
		}
		if _, stocked := t.Slots.First(b.kind.Foods()); stocked && (first == nil || t.ID < first.ID) {
			first = t
		}
	}
	return first
}

// helpItself lets a hungry tame eat from a trough, or from the pack that it follows.
func (w *World) helpItself(b *beast, owner *player, trough *thing) {
	gap := math.Inf(1)
	if owner != nil {
		gap = owner.Body.At.Dist(b.At)
	}
	var larder inventory.Slots
	switch creature.LarderOf(b.Taming.Care(w.head.Time), trough != nil, b.driver == owner, gap) {
	case creature.Trough:
		larder = trough.Slots
		w.changed(trough)
	case creature.KeepersPack:
		larder = owner.pack()
	default:
		return
	}
	if food, ok := larder.First(b.kind.Foods()); ok {
		larder.Take(food, 1)
		w.feed(b, 0)
	}
}

func (w *World) court(b *beast) {
	if b.Aboard != 0 || !b.Taming.Fertile(b.kind) {
		return
	}
	herd := w.herdOf(b)
	if b.Taming.Court(herd.Mate, herd.Size) {
		young := w.spawn(b.kind.Young(), w.footing(b.At, physics.Heading(b.Facing).Perp(), w.content.Radius(b.kind.Young())))
		w.adopt(young, b.Taming.Keeper)
		w.cueOn(cue.Hearts, young)
		w.tell(w.players[b.Taming.Keeper], view.Feed, text.Say("$msg_born", young.called()))
	}
}

// name gives a tame the name that its owner chose.
func (w *World) name(p *player, b *beast, name string) text.Message {
	if why := creature.MayName(w.profileOf(b), p.ID, name); !why.Empty() {
		return why
	}
	b.Name = strings.TrimSpace(name)
	return text.Message{}
}
