package simulate

import (
	"bytes"
	"cmp"
	"maps"
	"math"
	"reflect"
	"slices"

	"github.com/fxamacker/cbor/v2"

	"hearthbond/game/internal/wire/badlink"
	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/intent"
	"hearthbond/gameplay/interact"
	"hearthbond/gameplay/view"
	"hearthbond/gameplay/world"
)

const (
	// maxLull is how long the host may take to catch up with players who have stopped.
	maxLull = 5 * clock.Second
	// poseTolerance is more than a snapshot rounds a place by, in metres.
	poseTolerance = 0.05
	// certainSight is the distance within which a client knows of every actor, in metres.
	certainSight = world.Sight - 5
)

// lull has the players stop and the links deliver. One client must then agree
// with the host, and whatever it shows as allowed must be.
func (r *run) lull() {
	unsettled := func(p *player) bool { return p.playing() && !p.client.Settled() }
	for waited := clock.Tick(0); waited == 0 || r.lastStep.moves+r.lastStep.intents > 0 || slices.ContainsFunc(r.players, unsettled); waited++ {
		if waited > maxLull {
			r.failf(replicasAgree, "the host has not answered for every move in %v seconds", maxLull.Seconds())
		}
		r.tick((*badlink.Link).Drain)
	}
	r.host.Reveal()
	r.deliver((*badlink.Link).Drain)
	if p := pick(r.dice, r.players); p.playing() {
		exact := r.world().View(p.view().Self.ID)
		p.compareWith(&exact)
		p.probe(&exact)
	}
}

var canonical, _ = cbor.CoreDetEncOptions().EncMode() // the library's own options are valid

func encode[T any](value T) []byte {
	encoded, _ := canonical.Marshal(value) // the wire does the same, and would have panicked
	return encoded
}

func expectSame[T any](p *player, shown, exact T) {
	if !bytes.Equal(encode(shown), encode(exact)) {
		p.failf(replicasAgree, "%s is shown\n%+v\nin place of\n%+v", p.character.name, shown, exact)
	}
}

func (p *player) compareWith(exact *view.View) {
	shown := p.view()
	slices.SortFunc(exact.Globals.Doors, func(a, b view.Door) int { return cmp.Compare(a.Caster, b.Caster) })
	expectSame(p, shown.Motion, exact.Motion)
	expectSame(p, shown.Self, exact.Self)
	expectSame(p, shown.Journal, exact.Journal)
	expectSame(p, shown.Globals, exact.Globals)
	expectSame(p, p.client.Rules(), p.world().Rules())
	for _, id := range slices.Sorted(maps.Keys(shown.Things)) {
		if thing, _ := p.world().Thing(id); thing != *shown.Things[id] {
			expectSame(p, *shown.Things[id], thing)
		}
	}
	for _, id := range slices.Sorted(maps.Keys(exact.Things)) {
		if thing := exact.Things[id]; shown.Things[id] == nil && thing.At.Dist(p.at()) < certainSight {
			expectSame(p, entity.Thing{}, *thing)
		}
	}
	for _, actor := range shown.Actors {
		if exact.Actor(actor.ID) == nil {
			expectSame(p, actor, entity.Actor{})
		}
	}
	for _, actor := range exact.Actors {
		p.compareActor(shown.Actor(actor.ID), actor)
	}
}

func (p *player) compareActor(shown *entity.Actor, exact entity.Actor) {
	switch {
	case shown == nil && exact.At.Dist(p.at()) < certainSight:
		expectSame(p, entity.Actor{}, exact)
	case shown == nil:
	case shown.Profile != exact.Profile || shown.Health != exact.Health || shown.At.Dist(exact.At) > 2*poseTolerance:
		expectSame(p, *shown, exact)
	}
}

// probe asks for one thing that is shown as allowed, while nothing else happens. The rounding of
// a place, or the tick that passes, may fairly undo an offer, so the host's own view must
// show it too, both before and after.
func (p *player) probe(exact *view.View) {
	list := p.allowed()
	asks := list(p.view())
	if len(asks) == 0 || exact.Self.Fall.Fallen() { // one who has fallen is refused everything
		return
	}
	asked := pick(p.dice, asks)
	isListed := func(v *view.View) bool {
		return slices.ContainsFunc(list(v), func(other intent.Intent) bool { return reflect.DeepEqual(other, asked) })
	}
	if !isListed(exact) {
		return
	}
	p.client.Do(asked)
	p.tick((*badlink.Link).Drain)
	p.tally.probes++
	// No client can know that the far end of a trip has no ground.
	if refusal := p.lastStep.refusal; refusal != "" && refusal != "$msg_no_landing" && isListed(new(p.world().View(exact.Self.ID))) {
		p.failf(offersHold, "%s was refused %T%+v with %s", p.character.name, asked, asked, refusal)
	}
}

// allowed returns a function that lists, of one sort, the intents that a view shows as allowed.
func (p *player) allowed() (list func(*view.View) []intent.Intent) {
	query := func(v *view.View) interact.Player { return interact.Of(v, p.client.Rules()) }
	p.oneOf(
		option{6, func() {
			targets := append(p.actorsNear(), p.thingsNear(func(k *content.ThingKind) bool { return !k.Inert() })...)
			list = func(v *view.View) []intent.Intent { return offersOf(query(v), targets) }
		}},
		option{1, func() { list = func(v *view.View) []intent.Intent { return dealsOf(query(v), v) } }},
		option{1, func() {
			animal, order := pick(p.dice, p.actorsNear()), pick(p.dice, entity.Orders())
			list = func(v *view.View) []intent.Intent {
				return onlyIf(query(v).MayOrder(animal, order).Empty(), intent.Order{Animals: []entity.ID{animal}, Order: order})
			}
		}},
		option{2, func() {
			piece, found := p.affordablePiece()
			build := intent.Build{Piece: piece.Prefab, At: p.around(p.at(), 3), Yaw: float64(p.IntN(8)) * math.Pi / 4}
			list = func(v *view.View) []intent.Intent {
				if !found || !v.Content.Item(v.Self.Held()).Hammer {
					return nil
				}
				_, refusal := query(v).Ghost(piece, build.At, build.Yaw, false)
				return onlyIf(refusal.Empty(), build)
			}
		}},
	)
	return list
}

func offersOf(query interact.Player, targets []entity.ID) (asks []intent.Intent) {
	for _, target := range targets {
		if !query.InReach(target) {
			continue
		}
		for _, offer := range query.Offers(target) {
			asks = append(asks, onlyIf(offer.Allowed(), offer.Intent)...)
		}
	}
	return asks
}

func onlyIf(allowed bool, asked intent.Intent) []intent.Intent {
	if !allowed {
		return nil
	}
	return []intent.Intent{asked}
}
