package simulate

import (
	"fmt"
	"math"
	"slices"

	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/console"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/cue"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/intent"
	"hearthbond/physics"
)

// goHome claims a bed. An admin who stands by their own calls a raid down on it.
func (p *player) goHome() {
	self := &p.view().Self
	if p.admin && self.Bed != 0 && self.BedAt.Dist(p.at()) < errandRange && p.view().Globals.Raid.Kind == "" {
		p.client.Do(intent.Console{Line: fmt.Sprint(console.Raid, " ", pick(p.random, p.Content.Raids()))})
		return
	}
	p.walkTo(p.nearestKnown(func(t *entity.Thing, k *content.ThingKind) bool { return k.Bed && (t.Owner == 0 || t.ID == self.Bed) }))
}

// movePiece stands a piece near, as a rule the player's own, somewhere else.
func (p *player) movePiece() {
	anyones := p.chance(0.2)
	pieces := slices.DeleteFunc(p.thingsWithin(p.at(), content.BuildReach, func(k *content.ThingKind) bool { return k.Piece != nil }), func(id entity.ID) bool {
		return !anyones && p.view().Things[id].Builder != p.view().Self.ID
	})
	target := pick(p.random, pieces)
	p.hold(func(k *content.ItemKind) bool { return k.Hammer })
	ghost, _ := p.query().Moved(target, p.around(p.at(), 3), float64(p.IntN(8))*math.Pi/4, p.chance(0.5))
	p.client.Do(intent.MovePiece{Target: target, At: ghost.At, Yaw: ghost.Yaw})
}

// wear puts on some gear from the pack.
func (p *player) wear() {
	gear := slices.DeleteFunc(slices.Clone(p.view().Self.Pack[:]), func(s entity.Stack) bool { return s.Count == 0 || p.Content.Item(s.Item).Gear == nil })
	p.client.Do(intent.Wear{Item: pick(p.random, gear).Item})
}

// journey picks where to go from a waystone that is open.
func (p *player) journey() {
	if open := p.view().Things[p.view().Self.Opened]; open != nil && p.Content.KindOf(open).Waystone {
		p.client.Do(intent.Journey{Target: open.ID, To: pick(p.random, p.view().Globals.Waystones).ID})
	}
}

// fish casts at any water near, and waits for a bite.
func (p *player) fish() {
	if !slices.ContainsFunc(p.view().Self.Pack[:], func(s entity.Stack) bool { return s.Count > 0 && p.Content.Item(s.Item).Rod }) {
		return
	}
	for range 12 {
		if aim := p.between(-math.Pi, math.Pi); p.view().Terrain.At(p.at().Add(physics.Heading(aim).Scale(p.between(2, 7)))).Wet() {
			p.hold(func(k *content.ItemKind) bool { return k.Rod })
			p.client.Do(intent.Attack{Aim: aim})
			p.errand = errand{to: p.at(), until: p.tally.ticks + 9*clock.Second, resting: true}
			return
		}
	}
}

// hear acts on what has just happened: a bite on the line, or a friend's fall.
func (p *player) hear(heard *cue.Cue) {
	switch own := heard.Who == p.view().Self.ID; {
	case heard.Kind == cue.Bite && own:
		p.client.Do(intent.Attack{})
		p.rest(clock.Second / 2)
	case heard.Kind == cue.Fall && !own && p.chance(0.6):
		p.walkTo(heard.Who)
	}
}
