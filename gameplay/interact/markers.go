package interact

import (
	"slices"

	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/text"
	"hearthbond/gameplay/view"
	"hearthbond/physics"
)

// Marker is a place that the player's map shows.
type Marker struct {
	Kind  view.MarkerKind
	At    physics.Vec
	Label text.Message
}

// Markers lists all that the player's map shows, derived from what exists.
func (p Player) Markers() []Marker {
	v, shown := p.view, p.view.Content.Game.Map
	markers := []Marker{{Kind: view.MarkTemple, Label: text.Say("$marker_temple")}}
	add := func(kind view.MarkerKind, marker Marker) {
		marker.Kind = kind
		markers = append(markers, marker)
	}
	if camp := v.Globals.Landmarks.Trader; camp.LenSq() > 0 && (v.Journal.Explored.Has(camp) || p.keys().Has(shown.TraderRevealedBy)) {
		add(view.MarkTrader, Marker{At: camp, Label: text.Name(shown.Trader)})
	}
	if v.Self.Bed != 0 {
		add(view.MarkBed, Marker{At: v.Self.BedAt, Label: text.Say("$marker_bed")})
	}
	for _, placed := range slices.Concat(v.Globals.Portals, v.Journal.Pins) {
		label := text.Verbatim(placed.Label)
		switch placed.Kind {
		case view.MarkBoss:
			label = text.Name(shown.Boss)
		case view.MarkGrave:
			label = text.Name(p.view.Content.Game.Grave)
		}
		add(placed.Kind, Marker{At: placed.At, Label: label})
	}
	for _, tame := range v.Journal.Tames {
		add(view.MarkTame, p.following(tame.ID, Marker{At: tame.At, Label: text.Called(tame.Prefab, tame.Name)}))
	}
	for _, fellow := range v.Roster {
		if fellow.ID != p.me() {
			add(view.MarkPlayer, p.following(fellow.ID, Marker{At: fellow.At, Label: text.Verbatim(fellow.Name)}))
		}
	}
	for _, door := range v.Globals.Doors {
		add(view.MarkTownPortal, Marker{At: door.At, Label: text.Say("$marker_town_portal", text.Verbatim(door.Name))})
	}
	return markers
}

// following moves a marker onto its actor, if that is in sight.
func (p Player) following(id entity.ID, marker Marker) Marker {
	if a := p.view.Actor(id); a != nil {
		marker.At = a.At
	}
	return marker
}

// PinNear returns the pin that the player would take off at a place, if one is within so many metres.
func (p Player) PinNear(at physics.Vec, within float64) (pin view.Marker, ok bool) {
	return view.NearestPin(p.view.Journal.Pins, at, within)
}
