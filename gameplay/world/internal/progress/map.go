package progress

import (
	"slices"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/intent"
	"hearthbond/gameplay/internal/journal"
	"hearthbond/gameplay/terrain"
	"hearthbond/gameplay/text"
	"hearthbond/gameplay/view"
	"hearthbond/gameplay/world/internal/store"
	"hearthbond/physics"
)

// Explore uncovers the map around a player.
func Explore(p *store.Player) {
	if journal.Explore(&p.Journal.Explored, p.Body.At) {
		p.Published.JournalRevision++
	}
}

// Pin puts a marker on a player's map, unless it is there.
func Pin(p *store.Player, marker view.Marker) {
	if !slices.Contains(p.Journal.Pins, marker) {
		p.Journal.Pins = append(p.Journal.Pins, marker)
		p.Published.JournalRevision++
	}
}

// unpin takes every marker like this one off a player's map.
func unpin(p *store.Player, marker view.Marker) {
	p.Journal.Pins = slices.DeleteFunc(p.Journal.Pins, func(pin view.Marker) bool { return pin == marker })
	p.Published.JournalRevision++
}

// RevealLandmarks marks on a player's map the landmarks that a starting stone tells of.
func RevealLandmarks(s *store.Store, p *store.Player) {
	var told []terrain.SiteID
	for _, landmark := range s.Landmarks {
		marker := s.Content.MarkerOf(landmark)
		if marker == nil || marker.Shown != content.WhenRevealed {
			continue
		}
		Pin(p, view.Marker{Kind: view.MarkBoss, At: landmark.At})
		if !slices.Contains(told, landmark.Site) {
			told = append(told, landmark.Site)
			s.Tell(p.ID, view.Feed, text.Say(marker.Revealed, text.Say(marker.Label)))
		}
	}
}

// EditPins adds, changes or removes a pin of the player's own.
func EditPins(s *store.Store, p *store.Player, edit intent.Pin) text.Message {
	if edit.Remove {
		if nearest, found := journal.PinAt(p.Journal.Pins, edit.At); found {
			unpin(p, nearest)
		}
		return text.Message{}
	}
	pin := view.Marker{At: edit.At, Label: edit.Text, Icon: edit.Icon}
	others := slices.DeleteFunc(slices.Clone(p.Journal.Pins), func(old view.Marker) bool { return old.Kind == view.MarkPin && old.At == pin.At })
	why := journal.MayPin(s.Content, others, pin)
	if why.Empty() {
		p.Journal.Pins = others
		Pin(p, pin)
	}
	return why
}

// MarkGraves leaves a player's map with one marker for each of their graves at a place.
func MarkGraves(s *store.Store, p *store.Player, at physics.Vec) {
	marker, graves, marked := view.Marker{Kind: view.MarkGrave, At: at}, 0, 0
	for _, t := range s.ZoneAt(at).Things {
		if t.Kind().Grave && t.Visible().Owner == p.ID && t.At() == at {
			graves++
		}
	}
	for _, pin := range p.Journal.Pins {
		if pin == marker {
			marked++
		}
	}
	if marked != graves {
		unpin(p, marker)
		p.Journal.Pins = append(p.Journal.Pins, slices.Repeat([]view.Marker{marker}, graves)...)
	}
}
