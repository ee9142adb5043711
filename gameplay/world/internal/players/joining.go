// Package players brings characters into the world and out of it, applies their
// moves, and passes the time of their bodies.
package players

import (
	"slices"
	"strings"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/ledger"
	"hearthbond/gameplay/text"
	"hearthbond/gameplay/view"
	"hearthbond/gameplay/world/internal/bodies"
	"hearthbond/gameplay/world/internal/death"
	"hearthbond/gameplay/world/internal/items"
	"hearthbond/gameplay/world/internal/portals"
	"hearthbond/gameplay/world/internal/riding"
	"hearthbond/gameplay/world/internal/spots"
	"hearthbond/gameplay/world/internal/store"
	"hearthbond/gameplay/world/internal/zones"
	"hearthbond/gameplay/world/worldsave"
	"hearthbond/gameplay/worldkey"
	"hearthbond/physics"
)

// maxMissingNamed is how many missing identifiers a joining player is told by name.
const maxMissingNamed = 8

// Join brings a character into the world, where they last were if there is room.
func Join(s *store.Store, identity entity.Identity, name string, looks entity.Looks) *store.Player {
	p := findOrCreate(s, identity)
	Leave(s, p.ID)
	s.SetOnline(p, true)
	p.Name, p.Looks = name, looks
	if caster := p.Caster; caster.Door.ID != 0 {
		caster.Door.Name = name
		portals.SetCaster(s, p, caster)
	}
	zones.PopulateAround(s, p.Body.At)
	if rode := p.Mount != 0; !riding.Resume(s, p) {
		bodies.Teleport(s, p, spots.OnRejoining(s, p, rode))
	}
	if p.Health <= 0 { // the host stopped as they lay fallen
		death.KillPlayer(s, p)
	}
	p.Published.TamesStale = true
	returnHiddenStacks(s, p)
	tellMissing(s, p)
	return p
}

func findOrCreate(s *store.Store, identity entity.Identity) *store.Player {
	if known, ok := s.PlayerWith(identity); ok {
		return s.EditPlayer(known.ID())
	}
	p := s.AddPlayer(identity)
	p.Health, p.Body = content.BaseHealth, entity.Body{Facing: physics.V(0, 1).Angle(), Stamina: content.BaseStamina}
	p.Body.At = spots.AtHome(s, p)
	p.LastLand = p.Body.At
	if s.Spec.Keys.Has(worldkey.QuickStart) {
		for _, stack := range s.Content.Game.QuickStart.Kit {
			stack.Count -= p.Slots().Add(s.Content, stack).Count
			s.Source(ledger.QuickStart, stack)
		}
		p.Hand, p.Sheathed = entity.HotbarSlots-1, true
	}
	return p
}

// returnHiddenStacks lays at a player's feet the stacks that are back with their content
// pack, and found no room when the world was loaded.
func returnHiddenStacks(s *store.Store, p *store.Player) {
	p.Hidden = slices.DeleteFunc(p.Hidden, func(held worldsave.HiddenStack) bool {
		back := s.Content.IsItem(held.Stack.Item)
		if back {
			items.Give(s, p, held.Stack)
		}
		return back
	})
}

func tellMissing(s *store.Store, p *store.Player) {
	if len(s.Missing) == 0 {
		return
	}
	names := strings.Join(s.Missing[:min(len(s.Missing), maxMissingNamed)], ", ")
	if len(s.Missing) > maxMissingNamed {
		names += ", ..."
	}
	s.Tell(p.ID, view.Chat, text.Say("$msg_content_missing", text.Verbatim(names)))
}

// Leave takes a player out of the world. Their door, tames and seat wait for them. One who has fallen dies.
func Leave(s *store.Store, id entity.ID) {
	if p := s.OnlinePlayer(id); p != nil {
		if p.Fall.Fallen() {
			death.KillPlayer(s, p)
		}
		bodies.GetUp(s, p)
		bodies.LetGo(s, p)
		s.SetOnline(p, false)
	}
}
