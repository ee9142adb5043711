package intents

import (
	"strings"

	"hearthbond/gameplay/world/internal/locks"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/cue"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/intent"
	"hearthbond/gameplay/interact"
	"hearthbond/gameplay/text"
	"hearthbond/gameplay/view"
	"hearthbond/gameplay/world/internal/beds"
	"hearthbond/gameplay/world/internal/bodies"
	"hearthbond/gameplay/world/internal/bonding"
	"hearthbond/gameplay/world/internal/bosses"
	"hearthbond/gameplay/world/internal/construction"
	"hearthbond/gameplay/world/internal/death"
	"hearthbond/gameplay/world/internal/dungeons"
	"hearthbond/gameplay/world/internal/husbandry"
	"hearthbond/gameplay/world/internal/items"
	"hearthbond/gameplay/world/internal/portals"
	"hearthbond/gameplay/world/internal/progress"
	"hearthbond/gameplay/world/internal/publish"
	"hearthbond/gameplay/world/internal/riding"
	"hearthbond/gameplay/world/internal/store"
	"hearthbond/gameplay/world/internal/things"
	"hearthbond/gameplay/world/worldsave"
	"hearthbond/physics"
)

// takeOffer carries out an intent that is aimed at a thing or creature. What it comes
// to, and whether it is allowed, is decided by the code that lists a client's offers.
func takeOffer(s *store.Store, p *store.Player, target entity.ID, asked intent.Intent) text.Message {
	offer := situationOf(s, p, target).Resolve(asked)
	switch t := s.Thing(target); {
	case !offer.Allowed():
		return offer.Refusal
	case t != nil:
		return actOnThing(s, p, t, offer)
	case !s.IsPlayer(target):
		actOnCreature(s, p, s.EditCreature(target), offer)
	case offer.Action == interact.HelpUp:
		death.HelpUp(s, p, s.OnlinePlayer(target))
	}
	return text.Message{}
}

func situationOf(s *store.Store, p *store.Player, target entity.ID) *interact.Situation {
	situation := &interact.Situation{
		Content: s.Content, Rules: &s.Rules, Space: s.Land.Space, Time: s.Time, Keys: s.Keys, BossAwake: s.BossAwake(), Dungeons: s.Dungeons, Near: s.ActorsNear,
		Player: p.ID, At: p.Body.At, Mount: p.Mount, Pack: p.Slots(), Held: p.Held(), Bonds: p.Bonds, Deep: p.Deep, TrustedBy: p.TrustedBy,
		InReach: s.Reaches(p, target), BellNear: func(at physics.Vec) bool { return s.NearestBell(at) != nil },
	}
	if t := s.Thing(target); t != nil {
		situation.Thing = t.Visible()
	} else if c, ok := s.Creature(target); ok {
		situation.Creature = new(s.Actor(c))
	} else if other := s.OnlinePlayer(target); other != nil {
		situation.Creature = new(s.PlayerActor(other))
	}
	if situation.Thing != nil && s.Thing(target).Kind().Waystone {
		situation.Waystones = publish.Waystones(s)
	}
	return situation
}

// actOnThing fails only where a trip or some stairs have no ground to end on.
func actOnThing(s *store.Store, p *store.Player, t *store.Thing, offer interact.Offer) text.Message {
	switch offer.Action {
	case interact.PickUp:
		warn(s, p, items.PickUp(s, p, t))
	case interact.Gather:
		items.Give(s, p, things.Exhaust(s, t)...)
	case interact.Reap:
		harvest(s, p, t, things.Exhaust(s, t)...)
	case interact.Write:
		s.UpdateThing(t, func(r *worldsave.ThingRecord) { r.Label = strings.TrimSpace(offer.Intent.(intent.Label).Text) })
	case interact.TogglePrivate:
		portals.TogglePrivate(s, t)
	case interact.SetAccess:
		locks.Set(s, p, t, offer.Intent.(intent.Lock).Access)
	case interact.Journey:
		return portals.Journey(s, p, s.Thing(offer.Intent.(intent.Journey).To))
	case interact.RecoverGrave:
		warn(s, p, items.RecoverGrave(s, p, t))
	case interact.OpenContainer:
		p.Opened = t.ID()
		s.CueAt(cue.Creak, t.At())
	case interact.OpenMenu:
		p.Opened = t.ID()
	case interact.ClaimBed:
		beds.Claim(s, p, t)
	case interact.Sleep:
		beds.LieDown(s, p, t)
	case interact.ToggleGate:
		construction.SwingGate(s, t)
	case interact.SetTag:
		portals.Tag(s, t, offer.Intent.(intent.Label).Text)
	case interact.ReturnToDoor:
		return portals.ReturnByField(s, p, t)
	case interact.RevealLandmarks:
		progress.RevealLandmarks(s, p)
	case interact.Collect:
		harvest(s, p, t, things.Collect(s, t))
	case interact.Ring:
		husbandry.Ring(s, p, t)
	case interact.Bond, interact.Deepen:
		bonding.Bond(s, p, t, offer.Animals, offer.Sacrifice)
	case interact.Summon:
		bosses.Summon(s, p, t)
	case interact.TakeStairs:
		return dungeons.TakeStairs(s, p, t)
	case interact.TakeKey:
		dungeons.TakeKey(s, p, t)
	case interact.Unlock:
		dungeons.Unlock(s, p, t, offer.Animals)
	case interact.Read:
		progress.Read(s, p, t)
	}
	return text.Message{}
}

func harvest(s *store.Store, p *store.Player, t *store.Thing, yield ...entity.Stack) {
	s.NoteDeed(p, store.Took, t, yield...)
	items.Reap(s, p, yield...)
	progress.Count(p, content.Harvested, t.Visible().Prefab)
}

// warn tells a player why only a part of something was done, if it was.
func warn(s *store.Store, p *store.Player, why text.Message) {
	if !why.Empty() {
		s.Tell(p.ID, view.Refusal, why)
	}
}

func actOnCreature(s *store.Store, p *store.Player, c *store.Creature, offer interact.Offer) {
	switch offer.Action {
	case interact.OpenContainer:
		p.Opened = c.ID
		s.CueAt(cue.Creak, c.At)
	case interact.Pull:
		riding.Pull(s, p, c)
	case interact.Hitch:
		riding.Hitch(s, c, offer.Intent.(intent.Tend).To)
	case interact.Unhitch:
		c.Hauler = 0
	case interact.TakeHelm, interact.TakeSeat:
		riding.Board(s, p, c, offer.Action == interact.TakeHelm)
	case interact.Dismount:
		bodies.Dismount(s, p)
	case interact.Feed:
		husbandry.FeedByHand(s, p, c, offer.Intent.(intent.Apply).Item)
	case interact.Brush:
		husbandry.Brush(s, p, c)
	case interact.Pet:
		husbandry.Pet(s, p, c)
	case interact.Harvest:
		husbandry.Harvest(s, p, c)
	case interact.Saddle:
		husbandry.Saddle(s, p, c)
	case interact.Unsaddle:
		husbandry.Unsaddle(s, p, c)
	case interact.FitPanniers:
		husbandry.FitPanniers(s, p, c, offer.Intent.(intent.Apply).Item)
	case interact.RemovePanniers:
		husbandry.RemovePanniers(s, p, c)
	case interact.Ride:
		husbandry.Ride(s, p, c)
	case interact.HelpUp:
		husbandry.HelpUp(s, c)
	case interact.Stay:
		husbandry.Order(s, p, c, entity.Stay)
	case interact.Follow:
		husbandry.Order(s, p, c, entity.Follow)
	case interact.Rename:
		c.Name = strings.TrimSpace(offer.Intent.(intent.Label).Text)
	case interact.GiveAway:
		husbandry.GiveAway(s, p, c, s.OnlinePlayer(offer.Intent.(intent.Tend).To))
	case interact.Slaughter:
		death.KillCreature(s, c)
	}
}
