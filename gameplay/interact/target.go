package interact

import (
	"math"
	"slices"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/physics"
)

// Distances, in metres.
const (
	// previewRange is how far off a portal or an animal shows its hover.
	previewRange = 7
	// pointerRange is how near the pointer must be to pick something.
	pointerRange = 0.7
)

// Faced returns the hover of what Use would go to for a player with no pointer. Its Target is zero if there is nothing.
func (p Player) Faced() Hover {
	hover, _ := p.Hover(p.faced(false))
	return hover
}

// Pointed is Faced for a player who points at a place, where picked is drawn. The pointer leads, but it
// never costs the player a thing that they stand before and can use, unless that would take them away.
func (p Player) Pointed(at physics.Vec, picked entity.ID) Hover {
	under, _ := p.Hover(picked)
	if t := p.view.Things[picked]; len(under.Offers)+len(under.Lines) == 0 || t != nil && p.view.Content.KindOf(t).Resource != nil {
		// Trees, walls and foes are for striking, and would only drown out the rest.
		under, _ = p.Hover(p.nearPointer(at))
	}
	faced, _ := p.Hover(p.faced(true))
	usable := func(h Hover) bool { return h.InReach && len(h.Offers) > 0 }
	if under.Target != 0 && (usable(under) || !usable(faced) || p.isField(faced.Target)) {
		return under
	}
	return faced
}

func (p Player) isField(id entity.ID) bool {
	t := p.view.Things[id]
	return t != nil && p.view.Content.KindOf(t).ReturnField
}

// nearPointer forgives a pointer that just misses something, unless that is a return field.
func (p Player) nearPointer(at physics.Vec) entity.ID {
	return p.best(p.candidates(), func(id entity.ID, outline physics.Shape) float64 {
		// Things are drawn standing up, so the pointer is above their feet.
		gap := min(outline.Distance(at), outline.Distance(at.Add(physics.V(0, pointerRange))))
		if gap > pointerRange || gap > 0 && p.isField(id) {
			return math.Inf(1)
		}
		return gap + float64(p.distancePenalty(id)/4)
	})
}

// faced returns what is in reach, the nearer and the more squarely ahead the sooner. A return field, whose use
// cannot be undone, must lie ahead. Only for one with no pointer is it enough to stand in it.
func (p Player) faced(pointing bool) entity.ID {
	const turnCost, outOfReachCost, squarely = 1.2, 5, 0.55
	return p.best(p.candidates(), func(id entity.ID, outline physics.Shape) float64 {
		gap, facing := outline.Distance(p.at()), p.facing(outline.Center)
		score := max(gap, 0) + float64(turnCost*(1-facing)) + p.distancePenalty(id)
		switch t := p.view.Things[id]; {
		case p.isField(id) && (gap > 0 && facing < squarely || gap <= 0 && pointing):
		case p.InReach(id):
			return score
		case t != nil && p.view.Content.KindOf(t).Portal() && facing > 0:
			return score + outOfReachCost
		}
		return math.Inf(1)
	})
}

// facing is 1 for what lies straight ahead of the player, and -1 for what lies straight behind.
func (p Player) facing(at physics.Vec) float64 {
	return physics.Heading(p.view.Motion.Body.Facing).Dot(at.Sub(p.at()).Unit())
}

func (p Player) best(candidates []entity.ID, score func(entity.ID, physics.Shape) float64) (best entity.ID) {
	least := math.Inf(1)
	for _, id := range candidates {
		outline, _ := p.Outline(id)
		if value := score(id, outline); value < least {
			best, least = id, value
		}
	}
	return best
}

// candidates lists all that is near and has a hover, by rising ID. One who has fallen can use nothing.
func (p Player) candidates() []entity.ID {
	if p.view.Self.Fall.Fallen() {
		return nil
	}
	var ids []entity.ID
	for _, t := range p.thingsTouching(physics.Circle(p.at(), previewRange)) {
		if p.hoverable(t) {
			ids = append(ids, t.ID)
		}
	}
	for _, a := range p.view.Actors {
		if kind := p.view.Content.Creature(a.Prefab); a.At.Dist(p.at()) <= previewRange &&
			(kind != nil && (kind.Tameable != nil || kind.Vehicle()) || a.Prefab == entity.Player && a.Act == entity.Downed && a.ID != p.me()) {
			ids = append(ids, a.ID)
		}
	}
	slices.Sort(ids)
	return ids
}

func (p Player) hoverable(t *entity.Thing) bool {
	switch kind := p.view.Content.KindOf(t); {
	case kind.Inert():
		return false
	case kind.Lock != nil:
		return !t.Open
	case kind.Altar != nil:
		_, summoned := p.Boss()
		return !summoned
	case kind.Resource != nil:
		// Ordinary trees and rocks would drown out everything else.
		return !t.Spent && (t.Damage > 0 || len(kind.Loot) > 0 && p.view.Content.Item(kind.Loot[0].Item).Heavy)
	default:
		return !t.Spent || kind.Remains
	}
}

// distancePenalty is how much farther off a target counts as being, in metres, so that
// what is always at the player's side does not hide what they came for.
func (p Player) distancePenalty(id entity.ID) float64 {
	if t := p.view.Things[id]; t != nil {
		if p.view.Content.KindOf(t).Resource != nil {
			return 1
		}
		return 0
	}
	switch a := p.view.Actor(id); {
	case id == p.mount() || a.Driver == p.me():
		return 3 * content.Reach
	case a.Prefab == entity.Player:
		return -content.Reach // a friend who is down comes first
	case a.Mount != 0:
		return 4 * content.Reach
	case a.Care.Ready:
		return -1 // it waits for the meal that tames it
	case a.Care.Following() || a.Care.Order.Pastured() || a.Care.Hunger > 0 && !a.Care.Tamed:
		return content.Reach
	}
	return 0
}
