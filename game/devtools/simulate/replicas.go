package simulate

import (
	"bytes"
	"cmp"
	"maps"
	"slices"

	"hearthbond/game/devtools/invariant"
	"hearthbond/game/internal/wire/badlink"
	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/view"
	"hearthbond/gameplay/world"
)

const (
	// maxCatchUp is how long the host may take to catch up with players who have stopped.
	maxCatchUp = 5 * clock.Second
	// poseTolerance is more than a snapshot rounds a place by, in metres.
	poseTolerance = 0.05
	// certainSight is the distance within which a client knows of every actor, in metres.
	certainSight = world.Sight - 5
)

// checkReplicas has the players stop and the links deliver. One client must then agree
// with the host, and whatever it shows as allowed must be.
func (r *run) checkReplicas() {
	unsettled := func(p *player) bool { return p.playing() && !p.client.Settled() }
	for waited := clock.Tick(0); waited == 0 || r.lastStep.moves+r.lastStep.intents > 0 || slices.ContainsFunc(r.players, unsettled); waited++ {
		if waited > maxCatchUp {
			r.failf(replicasAgree, "the host has not answered for every move in %v seconds", maxCatchUp.Seconds())
		}
		r.tick((*badlink.Link).Drain)
	}
	r.host.Reveal()
	r.deliver((*badlink.Link).Drain)
	if p := pick(r.random, r.players); p.playing() {
		exact := r.world().View(p.view().Self.ID)
		p.compareWith(&exact)
		p.probe(&exact)
	}
}

func expectSame[T any](p *player, shown, exact T) {
	if !bytes.Equal(invariant.Encode(shown), invariant.Encode(exact)) {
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
