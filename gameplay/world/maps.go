package world

import (
	"slices"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/intent"
	"hearthbond/gameplay/internal/journal"
	"hearthbond/gameplay/text"
	"hearthbond/gameplay/view"
)

// pin puts a marker on a player's map, unless it is there.
func (w *World) pin(p *player, marker view.Marker) {
	if !slices.Contains(p.Journal.Pins, marker) {
		p.Journal.Pins = append(p.Journal.Pins, marker)
		p.shown.journalRev++
	}
}

func (w *World) unpin(p *player, which func(view.Marker) bool) {
	p.Journal.Pins = slices.DeleteFunc(p.Journal.Pins, which)
	p.shown.journalRev++
	w.keepPlayer(p)
}

func (w *World) editPins(p *player, edit intent.Pin) text.Message {
	if edit.Remove {
		if nearest, found := journal.PinAt(p.Journal.Pins, edit.At); found {
			w.unpin(p, func(pin view.Marker) bool { return pin == nearest })
		}
		return text.Message{}
	}
	pin := view.Marker{At: edit.At, Label: edit.Text}
	why := journal.MayPin(p.Journal.Pins, pin)
	if why.Empty() {
		w.pin(p, pin)
	}
	return why
}

func (w *World) explore(p *player) {
	if journal.Explore(&p.Journal.Explored, p.Body.At) {
		p.shown.journalRev++
	}
}

// revealLandmarks marks on a player's map the landmarks that a starting stone tells of.
func (w *World) revealLandmarks(p *player) {
	for _, landmark := range w.head.Landmarks {
		if marker := w.content.MarkerOf(landmark); marker != nil && marker.Shown == content.WhenRevealed {
			w.pin(p, view.Marker{Kind: view.MarkBoss, At: landmark.At})
			w.tell(p, view.Feed, text.Say(marker.Revealed, text.Say(marker.Label)))
		}
	}
}
