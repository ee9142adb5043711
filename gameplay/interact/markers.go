package interact

import (
	"slices"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/text"
	"hearthbond/gameplay/travel"
	"hearthbond/gameplay/view"
	"hearthbond/physics"
)

// Marker is a place that the player's map shows.
type Marker struct {
	Kind  view.MarkerKind
	At    physics.Vec
	Label text.Message
	Icon  entity.Item
}

// Markers lists all that the player's map shows, derived from what exists. What is on another
// floor of a dungeon is shown at the stairs that lead toward it. That, and any door below ground, says its floor.
func (p Player) Markers() []Marker {
	v := p.view
	var markers []Marker
	add := func(kind view.MarkerKind, marker Marker) {
		at, shown := v.Globals.Dungeons.Toward(p.at(), marker.At)
		if !shown {
			return
		}
		if _, depth := v.Globals.Dungeons.Locate(marker.At); depth > 0 && (at != marker.At || kind == view.MarkTownPortal) {
			marker.Label = text.Say("$marker_on_floor", marker.Label, text.Number(depth))
		}
		markers = append(markers, Marker{kind, at, marker.Label, marker.Icon})
	}
	for _, landmark := range v.Globals.Landmarks {
		if marker := v.Content.MarkerOf(landmark); marker != nil && p.knowsOf(marker, landmark.At) {
			add(landmarkKinds[marker.Symbol], Marker{At: landmark.At, Label: text.Say(marker.Label)})
		}
	}
	if v.Self.Bed != 0 {
		add(view.MarkBed, Marker{At: v.Self.BedAt, Label: text.Say("$marker_bed")})
	}
	for _, placed := range slices.Concat(v.Globals.Portals, v.Journal.Pins) {
		label := text.Verbatim(placed.Label)
		switch placed.Kind {
		case view.MarkBoss:
			continue // it stands for a landmark
		case view.MarkGrave:
			label = text.Name(p.view.Content.Game.Grave)
		}
		add(placed.Kind, Marker{At: placed.At, Label: label, Icon: placed.Icon})
	}
	for _, stone := range v.Globals.Waystones {
		if travel.MayUseWaystone(stone.Owner, p.me()).Empty() {
			add(view.MarkWaystone, Marker{At: stone.At, Label: text.Verbatim(stone.Label)})
		}
	}
	if in, depth := v.Globals.Dungeons.Locate(p.at()); in != nil {
		add(view.MarkStairs, Marker{At: in.Floors[depth-1].Up, Label: text.Say("$offer_go_up")})
	}
	for _, tame := range v.Journal.Tames {
		add(view.MarkTame, p.following(tame.ID, Marker{At: tame.At, Label: text.Called(tame.Prefab, tame.Name)}))
	}
	for _, game := range p.tracked() {
		add(view.MarkGame, Marker{At: game.At, Label: text.Name(game.Prefab)})
	}
	for _, fellow := range v.Roster {
		if fellow.ID != p.me() {
			add(view.MarkPlayer, p.following(fellow.ID, Marker{At: fellow.At, Label: text.Verbatim(fellow.Name)}))
		}
	}
	for _, door := range v.Globals.Doors {
		add(view.MarkTownPortal, Marker{At: door.At, Label: text.Say("$marker_town_portal", text.Verbatim(door.Name))})
	}
	return append(markers, p.Pings()...)
}

// tracked lists the wild animals that the player's followers have the scent of.
func (p Player) tracked() (game []*entity.Actor) {
	v, scent := p.view, 0.0
	for _, a := range v.Actors {
		if kind := v.Content.Creature(a.Prefab); kind != nil && a.Keeper == p.me() && a.Care.Tamed && a.Care.Following() {
			scent = max(scent, kind.Tracks)
		}
	}
	for i := range v.Actors {
		a := &v.Actors[i]
		if kind := v.Content.Creature(a.Prefab); a.At.Dist(p.at()) < scent && a.Keeper == 0 && kind != nil && !kind.Vehicle() && kind.Nature != content.Hostile {
			game = append(game, a)
		}
	}
	return game
}

var landmarkKinds = [...]view.MarkerKind{
	content.PinSymbol: view.MarkPin, content.TraderSymbol: view.MarkTrader, content.BossSymbol: view.MarkBoss, content.TempleSymbol: view.MarkTemple,
	content.StairsSymbol: view.MarkStairs,
}

// knowsOf reports whether the player's map has a landmark.
func (p Player) knowsOf(marker *content.Marker, at physics.Vec) bool {
	switch journal := &p.view.Journal; {
	case marker.Shown == content.Always, marker.ShownBy != "" && p.keys().Has(marker.ShownBy):
		return true
	case marker.Shown == content.WhenExplored:
		return journal.Explored.Has(at)
	default:
		return slices.Contains(journal.Pins, view.Marker{Kind: view.MarkBoss, At: at})
	}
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
