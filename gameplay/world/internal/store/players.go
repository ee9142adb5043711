package store

import (
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/townportal"
	"hearthbond/gameplay/world/worldsave"
)

// Player returns the character with an ID, if they have ever joined.
func (s *Store) Player(id entity.ID) (PlayerRef, bool) {
	p := s.players[id]
	return PlayerRef{p}, p != nil
}

// IsPlayer reports whether an ID is a character's.
func (s *Store) IsPlayer(id entity.ID) bool { return s.players[id] != nil }

// PlayerWith returns the character with an identity, if they have ever joined.
func (s *Store) PlayerWith(identity entity.Identity) (PlayerRef, bool) {
	p := s.byIdentity[identity]
	return PlayerRef{p}, p != nil
}

// AllPlayers lists every character who has ever joined, by ID.
func (s *Store) AllPlayers() []PlayerRef { return s.allPlayers }

// Online lists the players who are in the world, by ID. They are always open for changes.
func (s *Store) Online() []*Player { return s.online }

// OnlinePlayer returns a player who is in the world, or nil.
func (s *Store) OnlinePlayer(id entity.ID) *Player {
	if p := s.players[id]; p != nil && p.online {
		return p
	}
	return nil
}

// EditPlayer opens a character for changes in this step, online or not. It returns
// nil if there is no such character.
func (s *Store) EditPlayer(id entity.ID) *Player {
	p := s.players[id]
	if p == nil {
		return nil
	}
	s.hashes.notePlayer(p)
	if !p.unsaved {
		p.unsaved = true
		s.unsaved.players = append(s.unsaved.players, p)
	}
	return p
}

// AddPlayer makes a new character, who is not yet online.
func (s *Store) AddPlayer(identity entity.Identity) *Player {
	id := s.NewID()
	s.RestorePlayer(worldsave.PlayerRecord{ID: id, Identity: identity})
	return s.EditPlayer(id)
}

// RestorePlayer puts in a character who is in the save already. Their door is
// raised by SetCaster.
func (s *Store) RestorePlayer(record worldsave.PlayerRecord) {
	p := &Player{PlayerRecord: record}
	s.players[p.ID], s.byIdentity[p.Identity] = p, p
	s.hashes.notePlayer(p)
	add(&s.allPlayers, p.Ref())
}

// SetOnline begins a fresh session, or ends one.
func (s *Store) SetOnline(p *Player, online bool) {
	p.Session = Session{online: online}
	setListed(&s.online, p, online)
}

// Casters lists the players who have a door or a resting tome, by ID.
func (s *Store) Casters() []PlayerRef { return s.casters }

// SetCaster changes the record of a player's town portal.
func (s *Store) SetCaster(p *Player, caster townportal.Caster) {
	if caster.Door != p.Caster.Door {
		s.globalsRevision++
	}
	p.Caster = caster
	setListed(&s.casters, p.Ref(), caster != townportal.Caster{})
}
