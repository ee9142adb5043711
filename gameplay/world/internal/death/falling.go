package death

import (
	"slices"

	"hearthbond/gameplay/combat"
	"hearthbond/gameplay/cue"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/text"
	"hearthbond/gameplay/view"
	"hearthbond/gameplay/world/internal/bodies"
	"hearthbond/gameplay/world/internal/store"
	"hearthbond/physics"
)

// Fell lays low a player who has no health left. They die in a moment, or with a friend
// standing near are downed first. In the water or aboard a boat they die at once.
func Fell(s *store.Store, p *store.Player, fall view.Fall) {
	fall.Downed = friendStandsBy(s, p, combat.FriendRange)
	fall.Dies = combat.DiesAt(s.Tick, fall.Downed)
	p.Fall = fall
	if !bodies.OnLand(s, p) {
		KillPlayer(s, p)
		return
	}
	bodies.Unseat(s, p)
	p.Health, p.Swing, p.Ailments, p.Opened = 0, combat.Swing{}, entity.Ailments{}, 0
	p.Body.Push, p.Body.Roll, p.Body.Act = physics.Vec{}, 0, entity.Upright
	bodies.UpdateAbility(s, p)
	s.Cue(cue.Cue{Kind: cue.Fall, At: p.Body.At, Who: p.ID})
	for _, friend := range s.Online() {
		if fall.Downed && friend != p && friend.Body.At.Dist(p.Body.At) <= store.Sight {
			s.Tell(friend.ID, view.Refusal, text.Say("$msg_friend_downed", text.Verbatim(p.Name)))
		}
	}
}

func friendStandsBy(s *store.Store, p *store.Player, within float64) bool {
	return slices.ContainsFunc(s.Online(), func(friend *store.Player) bool {
		return friend != p && !friend.Fall.Fallen() && friend.Body.At.Dist(p.Body.At) <= within
	})
}

// Linger passes a tick for a player who has fallen. One who is downed waits only while a friend stands in sight.
func Linger(s *store.Store, p *store.Player) {
	if p.Fall.Downed && !friendStandsBy(s, p, store.Sight) {
		GiveUp(s, p)
	}
	if s.Tick >= p.Fall.Dies {
		KillPlayer(s, p)
	}
}

// GiveUp has a player who is downed wait for help no longer.
func GiveUp(s *store.Store, p *store.Player) {
	if p.Fall.Downed {
		p.Fall.Downed, p.Fall.Dies = false, min(p.Fall.Dies, combat.DiesAt(s.Tick, false))
	}
}

// HelpUp puts a fallen player back on their feet.
func HelpUp(s *store.Store, helper, p *store.Player) {
	p.Fall, p.Health = view.Fall{}, combat.HelpedHealth*combat.VitalsOf(s.Content, p.Meals).MaxHealth
	bodies.UpdateAbility(s, p)
	s.Cue(cue.Cue{Kind: cue.Hearts, At: p.Body.At, Who: p.ID})
	s.Tell(p.ID, view.Feed, text.Say("$msg_helped_up", text.Verbatim(helper.Name)))
}
