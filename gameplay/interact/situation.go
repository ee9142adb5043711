package interact

import (
	"slices"

	"hearthbond/gameplay/bond"
	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/intent"
	"hearthbond/gameplay/inventory"
	"hearthbond/gameplay/rules"
	"hearthbond/gameplay/terrain"
	"hearthbond/gameplay/text"
	"hearthbond/gameplay/view"
	"hearthbond/gameplay/worldkey"
	"hearthbond/physics"
)

// Situation is all that decides what one player may do with one target. A client
// fills it from its view, and the host from the world.
type Situation struct {
	Content   *content.Registry
	Rules     *rules.Set
	Space     *physics.Space
	Time      clock.WorldTime
	Keys      worldkey.Set
	BossAwake bool
	Waystones []view.Waystone
	Dungeons  terrain.Dungeons
	// Near returns at least the actors that touch a disc, players included, in a slice of its own.
	Near func(at physics.Vec, radius float64) []entity.Actor
	// BellNear reports whether a bell is heard at a place.
	BellNear func(at physics.Vec) bool

	Player entity.ID
	At     physics.Vec
	Mount  entity.ID
	Pack   inventory.Slots
	Held   entity.Item
	Bonds  bond.Set
	Deep   bond.Deep
	// TrustedBy are the players whose locks for friends let this one by.
	TrustedBy []entity.ID

	// The target is a Thing or a Creature, which may be a cart, a boat or a player. With neither, it is gone.
	Thing    *entity.Thing
	Creature *entity.Actor
	InReach  bool
}

// Offers lists what the player might do with the target, allowed or not: each is
// [Situation.Resolve] of one intent. Of the allowed offers, at most one is on Use
// and one on the alternate Use.
func (s *Situation) Offers() []Offer {
	var offers []Offer
	for _, candidate := range s.candidates() {
		o := s.Resolve(candidate.intent)
		if o.Action == NoAction {
			continue
		}
		o.Press = candidate.press
		if slices.ContainsFunc(offers, func(other Offer) bool { return other.Press == o.Press && other.Allowed() }) {
			o.Press = OnWheel
		}
		offers = append(offers, o)
	}
	return offers
}

// Resolve returns what an intent that is aimed at the target comes to. The host
// carries out its Action or answers with its Refusal, and has no check of its own,
// but for one that no client can make: that a trip has ground to end on.
func (s *Situation) Resolve(asked intent.Intent) Offer {
	var o Offer
	switch kind := s.creatureKind(); {
	case asked == intent.Dismount{}:
		return Offer{Action: Dismount, Intent: asked, Label: dismountLabel(kind)}
	case s.Thing != nil:
		o = s.resolveThing(asked)
	case kind != nil:
		o = s.resolveCreature(asked, kind)
	case s.fallenFriend():
		if _, used := asked.(intent.Use); used {
			o = offer(HelpUp, "$offer_help_up")
		}
	}
	if !s.InReach && o.Action != Pasture { // an order carries as far as a whistle
		o.Refusal = text.Say("$msg_too_far")
	}
	o.Intent = asked
	return o
}

// candidate is an intent that is worth offering, and the press that it would like.
type candidate struct {
	press  Press
	intent intent.Intent
}

// candidates come in the order in which they claim a press.
func (s *Situation) candidates() []candidate {
	switch kind := s.creatureKind(); {
	case s.Thing != nil:
		return append(s.thingCandidates(), s.lockCandidates()...)
	case s.fallenFriend():
		return []candidate{{OnUse, intent.Use{Target: s.Creature.ID}}}
	case kind == nil:
		return nil
	case kind.Vehicle():
		return s.vehicleCandidates()
	case kind.Tameable != nil:
		return s.animalCandidates(kind)
	}
	return nil
}

// actorNear returns an actor that may be within a distance of a place, or else the zero Actor.
func (s *Situation) actorNear(at physics.Vec, within float64, id entity.ID) entity.Actor {
	for _, a := range s.Near(at, within) {
		if a.ID == id {
			return a
		}
	}
	return entity.Actor{}
}

func (s *Situation) fallenFriend() bool {
	return s.Creature != nil && s.Creature.Prefab == entity.Player && s.Creature.ID != s.Player && s.downed()
}

func (s *Situation) creatureKind() *content.CreatureKind {
	if s.Creature == nil {
		return nil
	}
	return s.Content.Creature(s.Creature.Prefab)
}

// Offers lists what the player might do with a thing or creature, from where they stand.
func (p Player) Offers(id entity.ID) []Offer { return p.situation(id).Offers() }

func (p Player) situation(id entity.ID) *Situation {
	v := p.view
	return &Situation{
		Content: v.Content, Rules: p.rules, Space: v.Space, Time: v.Time, Keys: p.keys(), BossAwake: v.Globals.BossAwake, Dungeons: v.Globals.Dungeons, Waystones: v.Globals.Waystones,
		Near:   func(physics.Vec, float64) []entity.Actor { return slices.Clone(v.Actors) },
		Player: p.me(), At: p.at(), Mount: p.mount(), Pack: p.pack(), Held: v.Self.Held(), Bonds: p.Bonds(), Deep: v.Self.Deep, TrustedBy: v.Self.TrustedBy, BellNear: p.bellNear,
		Thing: v.Things[id], Creature: v.Actor(id), InReach: p.InReach(id),
	}
}
