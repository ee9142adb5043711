package progress

import (
	"hearthbond/gameplay/cue"
	"hearthbond/gameplay/internal/journal"
	"hearthbond/gameplay/terrain"
	"hearthbond/gameplay/text"
	"hearthbond/gameplay/view"
	"hearthbond/gameplay/world/internal/store"
	"hearthbond/physics"
)

// Ping points a place out to everyone who is on.
func Ping(s *store.Store, p *store.Player, at physics.Vec) text.Message {
	if !terrain.Inside(at) {
		return text.Say("$msg_too_far")
	}
	for _, hearer := range s.Online() {
		s.Changes.Cues = append(s.Changes.Cues, store.AddressedCue{To: hearer.ID, Cue: cue.Cue{Kind: cue.Ping, At: hearer.Body.At, To: at, Who: p.ID}})
	}
	return text.Message{}
}

// ShareMap adds a player's map to those of all who are on.
func ShareMap(s *store.Store, p *store.Player) {
	for _, friend := range s.Online() {
		if friend != p && journal.CopyMap(&friend.Journal, &p.Journal) {
			friend.Published.JournalRevision++
			s.Tell(friend.ID, view.Feed, text.Say("$msg_map_received", text.Verbatim(p.Name)))
		}
	}
	s.Tell(p.ID, view.Feed, text.Say("$msg_map_shared"))
}
