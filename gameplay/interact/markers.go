package interact

import (
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/view"
	"hearthbond/gameplay/worldkey"
	"hearthbond/physics"
)

// Markers lists all that the player's map shows, derived from what exists.
func (s Player) Markers() []view.Marker {
	v := s.view
	markers := []view.Marker{{Kind: view.MarkTemple, Label: content.Say("$marker_temple")}}
	add := func(kind view.MarkerKind, marker view.Marker) {
		marker.Kind = kind
		markers = append(markers, marker)
	}
	if camp := v.Globals.Landmarks.Trader; camp.LenSq() > 0 && (v.Journal.Explored.Has(camp) || s.keys().Has(worldkey.ElderDefeated)) {
		add(view.MarkTrader, view.Marker{At: camp, Label: content.Say("$marker_trader")})
	}
	if v.Self.Bed != 0 {
		add(view.MarkBed, view.Marker{At: v.Self.BedAt, Label: content.Say("$marker_bed")})
	}
	markers = append(markers, v.Globals.Portals...)
	for _, pin := range v.Journal.Pins {
		switch pin.Kind {
		case view.MarkElder:
			pin.Label = content.Name(content.Elder)
		case view.MarkGrave:
			pin.Label = content.Name(content.Gravestone)
		}
		markers = append(markers, pin)
	}
	for _, tame := range v.Journal.Tames {
		add(view.MarkTame, s.following(tame.ID, view.Marker{At: tame.At, Label: content.Called(tame.Prefab, tame.Name)}))
	}
	for _, fellow := range v.Roster {
		if fellow.ID != s.me() {
			add(view.MarkPlayer, s.following(fellow.ID, view.Marker{At: fellow.At, Label: fellow.Name}))
		}
	}
	for _, door := range v.Globals.Doors {
		add(view.MarkTownPortal, view.Marker{At: door.At, Label: content.Say("$marker_town_portal", door.Name)})
	}
	return markers
}

// following moves a marker onto its actor, if that is in sight.
func (s Player) following(id entity.ID, marker view.Marker) view.Marker {
	if a := s.view.Actor(id); a != nil {
		marker.At = a.At
	}
	return marker
}

// PinNear returns the pin that the player would take off at a place, if one is within so many metres.
func (s Player) PinNear(at physics.Vec, within float64) (pin view.Marker, ok bool) {
	return view.NearestPin(s.view.Journal.Pins, at, within)
}
