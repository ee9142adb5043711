package sight

import (
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/core"
	"hearthbond/physics"
)

// Markers lists all that the player's map shows, derived from what exists.
func (s Sight) Markers() []core.Marker {
	v := s.view
	markers := []core.Marker{{Kind: core.MarkTemple, Label: content.Say("$marker_temple")}}
	add := func(kind core.MarkerKind, marker core.Marker) {
		marker.Kind = kind
		markers = append(markers, marker)
	}
	if camp := v.Globals.Landmarks.Trader; camp.LenSq() > 0 && (v.Journal.Explored.Has(camp) || s.keys().Has(core.ElderDefeated)) {
		add(core.MarkTrader, core.Marker{At: camp, Label: content.Say("$marker_trader")})
	}
	if v.Self.Bed != 0 {
		add(core.MarkBed, core.Marker{At: v.Self.BedAt, Label: content.Say("$marker_bed")})
	}
	markers = append(markers, v.Globals.Portals...)
	for _, pin := range v.Journal.Pins {
		switch pin.Kind {
		case core.MarkElder:
			pin.Label = content.Name(content.Elder)
		case core.MarkGrave:
			pin.Label = content.Name(content.Gravestone)
		}
		markers = append(markers, pin)
	}
	for _, tame := range v.Journal.Tames {
		add(core.MarkTame, s.following(tame.ID, core.Marker{At: tame.At, Label: content.Called(tame.Prefab, tame.Name)}))
	}
	for _, fellow := range v.Roster {
		if fellow.ID != s.me() {
			add(core.MarkPlayer, s.following(fellow.ID, core.Marker{At: fellow.At, Label: fellow.Name}))
		}
	}
	for _, door := range v.Globals.Doors {
		add(core.MarkTownPortal, core.Marker{At: door.At, Label: content.Say("$marker_town_portal", door.Name)})
	}
	return markers
}

// following moves a marker onto its actor, if that is in sight.
func (s Sight) following(id core.ID, marker core.Marker) core.Marker {
	if a := s.view.Actor(id); a != nil {
		marker.At = a.At
	}
	return marker
}

// PinNear returns the pin that the player would take off at a place, if one is within so many metres.
func (s Sight) PinNear(at physics.Vec, within float64) (pin core.Marker, ok bool) {
	return core.NearestPin(s.view.Journal.Pins, at, within)
}
