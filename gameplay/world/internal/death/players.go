package death

import (
	"hearthbond/gameplay/combat"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/cue"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/text"
	"hearthbond/gameplay/travel"
	"hearthbond/gameplay/view"
	"hearthbond/gameplay/world/internal/bodies"
	"hearthbond/gameplay/world/internal/progress"
	"hearthbond/gameplay/world/internal/spots"
	"hearthbond/gameplay/world/internal/store"
	"hearthbond/gameplay/world/internal/things"
	"hearthbond/physics"
)

// KillPlayer leaves a player's things in a grave, and wakes them at home.
func KillPlayer(s *store.Store, p *store.Player) {
	bodies.GetUp(s, p)
	bodies.Unseat(s, p)
	s.CueAt(cue.Death, p.Body.At)
	LeaveTames(s, p)
	banner, news := epitaph(p)
	for _, friend := range s.Online() {
		if friend != p {
			s.Tell(friend.ID, view.Chat, news)
		}
	}
	var kept [entity.PackSlots]entity.Stack
	for i, stack := range p.Pack {
		// Dying is no way home for metal.
		if s.Spec.Difficulty.KeepsPack() && !travel.Refuses(s.Content, s.Keys, stack.Item) {
			kept[i], p.Pack[i] = stack, entity.Stack{}
		}
	}
	if !p.Slots().Empty() {
		Bury(s, p, GraveSpot(s, p))
		banner = text.Say("$msg_died_grave", banner)
	}
	p.Pack, p.Meals, p.Swing, p.Fall, p.Condition = kept, nil, combat.Swing{}, view.Fall{}, view.Condition{}
	if weary := s.Spec.Difficulty.Weariness(); weary > 0 {
		p.WearyUntil = s.Tick + weary
	}
	p.Health, p.Body = content.BaseHealth, entity.Body{At: p.Body.At, Stamina: content.BaseStamina}
	bodies.Teleport(s, p, spots.AtHome(s, p))
	s.Tell(p.ID, view.Banner, banner)
}

// epitaph returns what a player who dies is told, and what the others are.
func epitaph(p *store.Player) (own, others text.Message) {
	if p.Fall.By == "" && p.Fall.Harm == entity.Blow {
		return text.Say("$msg_died"), text.Say("$msg_friend_died", text.Verbatim(p.Name))
	}
	return text.Say("$msg_died_by", p.Fall.Killer()), text.Say("$msg_friend_died_by", text.Verbatim(p.Name), p.Fall.Killer())
}

// LeaveTames has the followers of a player who is about to wake elsewhere wait
// for them. Those in the water wash up where a grave would.
func LeaveTames(s *store.Store, p *store.Player) {
	for _, ref := range p.Tames {
		tame := s.Edit(ref)
		switch gap := tame.At.Dist(p.Body.At); {
		case tame.Free() && s.Land.Terrain.At(tame.At).Wet() && gap <= 2*store.Sight:
			bodies.PutDown(s, tame, spots.OnShore(s, p.LastLand, tame.Presence()))
			bodies.Halt(tame)
		case tame.Taming.Follows() && gap <= store.Sight:
			bodies.Halt(tame)
		}
	}
}

// GraveSpot returns where a player's grave would stand. One at sea washes up on
// the land that they set out from, so that dying carries nothing across.
func GraveSpot(s *store.Store, p *store.Player) physics.Vec {
	if s.Land.Terrain.At(p.Body.At).Wet() {
		return spots.OnShore(s, p.LastLand, p.OnFoot())
	}
	return p.Body.At
}

// Bury moves a player's pack into a new grave.
func Bury(s *store.Store, p *store.Player, at physics.Vec) {
	grave := things.Create(s, entity.Thing{Prefab: s.Content.Game.Grave, At: at, Owner: p.ID, Label: p.Name, Fixed: true})
	copy(s.EditSlots(grave.ID()), p.Pack[:])
	clear(p.Pack[:])
	progress.MarkGraves(s, p, at)
}
