// Package locks lets builders say who may open their chests, doors and gates.
package locks

import (
	"slices"
	"strings"

	"hearthbond/gameplay/cue"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/text"
	"hearthbond/gameplay/view"
	"hearthbond/gameplay/world/internal/store"
	"hearthbond/gameplay/world/worldsave"
)

// Set changes who may open a piece of a player's.
func Set(s *store.Store, p *store.Player, t *store.Thing, access entity.Access) {
	s.UpdateThing(t, func(r *worldsave.ThingRecord) { r.Access = access })
	s.CueAt(cue.Creak, t.At())
	if access == entity.Trusted {
		s.Tell(p.ID, view.Feed, Friends(s, p))
	}
}

// Friends says whom a player trusts.
func Friends(s *store.Store, p *store.Player) text.Message {
	var names []string
	for _, other := range s.AllPlayers() {
		if other.IsTrustedBy(p.ID) {
			names = append(names, other.Name())
		}
	}
	if names == nil {
		return text.Say("$console_trusts_nobody")
	}
	return text.Say("$console_trusts", text.Verbatim(strings.Join(names, ", ")))
}

// Trust lets the player with some name by a builder's locks for friends. Anyone can take any name, so
// one who is on comes first, and namesakes are refused.
func Trust(s *store.Store, p *store.Player, name string) text.Message {
	found := named(s, p, name)
	if on := slices.DeleteFunc(slices.Clone(found), func(id entity.ID) bool { return s.OnlinePlayer(id) == nil }); len(on) > 0 {
		found = on
	}
	switch {
	case len(found) == 0:
		return text.Say("$console_no_player", text.Verbatim(name))
	case len(found) > 1:
		return text.Say("$console_namesakes", text.Verbatim(name))
	}
	if friend := s.EditPlayer(found[0]); !friend.Ref().IsTrustedBy(p.ID) {
		friend.TrustedBy = append(slices.Clone(friend.TrustedBy), p.ID) // what was published shares the old list
	}
	return Friends(s, p)
}

// Distrust undoes Trust, for everyone of that name.
func Distrust(s *store.Store, p *store.Player, name string) text.Message {
	found := named(s, p, name)
	if len(found) == 0 {
		return text.Say("$console_no_player", text.Verbatim(name))
	}
	for _, id := range found {
		friend := s.EditPlayer(id)
		friend.TrustedBy = slices.DeleteFunc(slices.Clone(friend.TrustedBy), func(id entity.ID) bool { return id == p.ID })
	}
	return Friends(s, p)
}

// named lists the others who have played here under a name.
func named(s *store.Store, p *store.Player, name string) (found []entity.ID) {
	for _, other := range s.AllPlayers() {
		if other.ID() != p.ID && strings.EqualFold(strings.Join(strings.Fields(other.Name()), " "), name) {
			found = append(found, other.ID())
		}
	}
	return found
}
