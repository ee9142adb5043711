package simulate

import (
	"math"
	"reflect"
	"slices"

	"hearthbond/game/internal/wire/badlink"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/intent"
	"hearthbond/gameplay/interact"
	"hearthbond/gameplay/view"
)

// probe asks for one thing that is shown as allowed, while nothing else happens. The rounding of
// a place, or the tick that passes, may fairly undo an offer, so the host's own view must
// show it too, both before and after.
func (p *player) probe(exact *view.View) {
	list := p.allowed()
	asks := list(p.view())
	if len(asks) == 0 || exact.Self.Fall.Fallen() { // one who has fallen is refused everything
		return
	}
	asked := pick(p.random, asks)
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
			animal, order := pick(p.random, p.actorsNear()), pick(p.random, entity.Orders())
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
