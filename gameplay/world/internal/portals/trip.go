// Package portals opens town doors, pairs wood portals, and takes players and their
// tames through both.
package portals

import (
	"slices"

	"hearthbond/gameplay/bond"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/cue"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/text"
	"hearthbond/gameplay/travel"
	"hearthbond/gameplay/view"
	"hearthbond/gameplay/world/internal/bodies"
	"hearthbond/gameplay/world/internal/progress"
	"hearthbond/gameplay/world/internal/store"
)

// trip is the one way in which anybody travels. It takes a player to a destination, or
// with none leaves them where they are, and sets down beside them the tames that the gate
// lets pass. If nobody can go it changes nothing, and says why not.
func trip(s *store.Store, p *store.Player, to *travel.Landing, tames []entity.Actor) text.Message {
	if why := travel.Sealed(s.Keys, s.BossAwake()); !why.Empty() {
		return why
	}
	gate := s.Rules.Gate(s.Keys, p.Bonds)
	if to != nil {
		if why := movePlayer(s, p, *to, travel.Mount(s.Content, p.ID, tames), gate); !why.Empty() {
			return why
		}
	}
	var (
		brought bond.Set
		left    []text.Message
	)
	for _, actor := range tames {
		tame, stays := s.EditCreature(actor.ID), gate(actor.Profile)
		if stays.Empty() && tame.Driver == nil {
			stays = bodies.SetDownBy(s, p, tame)
		}
		switch {
		case stays.Empty():
			progress.Count(p, content.BroughtTame, tame.Prefab)
			brought = append(brought, tame.Prefab)
		case to == nil:
			return stays
		default:
			bodies.Halt(tame)
			left = append(left, stays)
			progress.Count(p, content.LeftTame, tame.Prefab)
		}
	}
	for _, stays := range text.Grouped(left) {
		s.Tell(p.ID, view.Refusal, stays)
	}
	showSpirits(s, p, brought)
	return text.Message{}
}

// showSpirits shows for a moment the animals that a player gave, so that these kinds could pass.
func showSpirits(s *store.Store, p *store.Player, brought bond.Set) {
	for i, given := range p.Journal.Given {
		if brought.Has(given.Prefab) {
			s.Cue(cue.Cue{Kind: cue.Spirit, At: p.Body.At, Who: p.ID, Prefab: given.Prefab, Coat: given.Coat, Size: float64(i)})
		}
	}
}

// Call brings a player one of their tames from anywhere, by a deep bond with its kind.
func Call(s *store.Store, p *store.Player, id entity.ID) text.Message {
	ref, found := s.Creature(id)
	if !found {
		return text.Say("$msg_not_yours")
	}
	animal := s.Actor(ref)
	if why := p.Deep.MayCall(p.ID, animal.Profile, s.Tick); !why.Empty() {
		return why
	}
	if why := trip(s, p, nil, []entity.Actor{animal}); !why.Empty() {
		return why
	}
	tame := s.Edit(ref)
	tame.Taming.Order, tame.Taming.Bell = entity.Follow, 0
	p.Deep.Find(animal.Prefab).CallsAt = s.Tick + bond.CallWait
	s.CueAt(cue.Travel, animal.At)
	s.CueAt(cue.Travel, tame.At)
	s.Tell(p.ID, view.Feed, text.Say("$msg_called", tame.Called()))
	return text.Message{}
}

// pass takes a player through a wood portal, a waystone, a town door or a return field, with the tames that they gather.
func pass(s *store.Store, p *store.Player, to travel.Landing) text.Message {
	traveller := travel.Traveller{ID: p.ID, At: p.Body.At, Bring: p.Bring}
	return trip(s, p, &to, s.Rules.Travel.Gather(s.Content, traveller, s.ActorsNear(p.Body.At, s.Rules.Travel.Radius)))
}

// movePlayer sets a player down at a destination, on their mount if the gate lets that pass.
func movePlayer(s *store.Store, p *store.Player, to travel.Landing, mount entity.Profile, gate travel.Gate) text.Message {
	if why := travel.MayCarry(s.Content, s.Keys, p.Pack[:], mount); !why.Empty() {
		return why
	}
	from := p.Body.At
	if !bodies.Arrive(s, p, to, mount.ID != 0 && gate(mount).Empty()) {
		return text.Say("$msg_no_landing")
	}
	s.CueAt(cue.Travel, from)
	s.Cue(cue.Cue{Kind: cue.Travel, At: p.Body.At, Who: p.ID})
	return text.Message{}
}

// SetBring chooses the tames that a player's trips gather.
func SetBring(p *store.Player, bring entity.Bring) text.Message {
	if !slices.Contains(entity.Brings(), bring) {
		return text.Say("$refused_number")
	}
	p.Bring = bring
	return text.Message{}
}

// EnterIfInside starts a trip for a player who has just stepped into a portal.
// One who stays in it, refused, is not told again.
func EnterIfInside(s *store.Store, p *store.Player) {
	portal := bodies.PortalAt(s, p)
	switch {
	case portal == nil:
		p.InPortal = 0
	case portal.ID() == p.InPortal:
	case portal.Kind().TownDoor:
		p.InPortal = portal.ID()
		s.Refuse(p, enterDoor(s, p, portal))
	case portal.Kind().Waystone:
		p.InPortal = portal.ID()
		s.Refuse(p, enterWaystone(p, portal))
	default:
		p.InPortal = portal.ID()
		s.Refuse(p, enterWoodPortal(s, p, portal))
	}
}
