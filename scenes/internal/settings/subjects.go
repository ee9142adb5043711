package settings

import (
	"maps"
	"slices"

	"hearthbond/config"
	"hearthbond/gameplay/bond"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/scenes/internal/ui"
)

// layoutSubject shows the value of a setting that names content, and opens its picker.
func (s *Screen) layoutSubject(u *ui.Context, r ui.Rect, row config.Setting) {
	pressed, title, rules := u.Row(r, false).Pressed, u.Catalog.Words(row.Label()), &s.current.Rules.Bond
	var editor ui.Screen
	switch r = r.Inset(10, 3); row.Subject {
	case config.SpeciesSubject:
		layoutAnimals(u, r, rules.List)
		editor = &picker{title: title, several: true, options: func(u *ui.Context) []option { return s.speciesOptions(u, row) }}
	case config.YoungSubject:
		layoutAnimals(u, r, slices.Sorted(maps.Keys(rules.Young)))
		editor = &picker{title: title, several: true, options: func(u *ui.Context) []option { return s.youngOptions(u, row) }}
	case config.StationSubject:
		layoutPiece(u, r, rules.Stones.CraftingStation)
		editor = &picker{title: title, options: func(u *ui.Context) []option { return s.stationOptions(u, row) }}
	default:
		layoutStone(u, r, rules.Stones.Lines[row.StoneOf])
		editor = newStoneEditor(title, rules.Stones.Lines[row.StoneOf], func(stone bond.Stone) {
			s.change(row, func(to *bond.Rules) { to.Stones.Lines = map[entity.Prefab]bond.Stone{row.StoneOf: stone} })
		})
	}
	if pressed {
		u.Screens.Push(editor)
	}
}

// change saves the value that a row has after an edit of a copy of the rules. The edit must replace a slice or map, not alter it.
func (s *Screen) change(row config.Setting, edit func(*bond.Rules)) {
	changed := *s.current
	edit(&changed.Rules.Bond)
	s.set(row, row.Value(changed))
}

func (s *Screen) speciesOptions(u *ui.Context, row config.Setting) (options []option) {
	listed := s.current.Rules.Bond.List
	for _, prefab := range u.Content.Creatures() {
		kind, chosen := u.Content.Creature(prefab), slices.Contains(listed, prefab)
		if !chosen && (kind.Tameable == nil || kind.Adult != "") {
			continue
		}
		options = append(options, animalOption(u, prefab, chosen, func() {
			s.change(row, func(to *bond.Rules) {
				if to.List = slices.DeleteFunc(slices.Clone(listed), func(other entity.Prefab) bool { return other == prefab }); !chosen {
					to.List = append(to.List, prefab)
				}
			})
		}))
	}
	return options
}

func (s *Screen) youngOptions(u *ui.Context, row config.Setting) (options []option) {
	pairs := s.current.Rules.Bond.Young
	for _, prefab := range u.Content.Creatures() {
		adult, chosen := u.Content.Creature(prefab).Adult, pairs[prefab] != ""
		if !chosen && adult == "" {
			continue
		}
		options = append(options, animalOption(u, prefab, chosen, func() {
			s.change(row, func(to *bond.Rules) {
				to.Young = map[entity.Prefab]entity.Prefab{prefab: adult}
				if maps.Copy(to.Young, pairs); chosen {
					delete(to.Young, prefab)
				}
			})
		}))
	}
	return options
}

func (s *Screen) stationOptions(u *ui.Context, row config.Setting) []option {
	now := s.current.Rules.Bond.Stones.CraftingStation
	choose := func(station entity.Prefab) {
		s.change(row, func(to *bond.Rules) { to.Stones.CraftingStation = station })
	}
	none := option{name: u.Catalog.Say("$ui_none"), chosen: now == "", choose: func() { choose("") }}
	return append([]option{none}, pieceOptions(u, func(kind *content.ThingKind) bool { return kind.Station }, now, choose)...)
}

func animalOption(u *ui.Context, prefab entity.Prefab, chosen bool, choose func()) option {
	picture := func(u *ui.Context, r ui.Rect) { u.Animal(r, entity.Profile{Prefab: prefab}, ui.White) }
	return option{u.Catalog.Name(prefab), picture, chosen, choose}
}

// pieceOptions offers those of the hammer's pieces that stay where they are built, and are wanted.
func pieceOptions(u *ui.Context, wanted func(*content.ThingKind) bool, now entity.Prefab, choose func(entity.Prefab)) (options []option) {
	for _, piece := range u.Content.Pieces() {
		if kind, stays := u.Content.Thing(piece.Prefab); stays && wanted(kind) {
			picture := func(u *ui.Context, r ui.Rect) { u.PieceIcon(r, piece.Prefab, ui.White) }
			options = append(options, option{u.Catalog.Name(piece.Prefab), picture, piece.Prefab == now, func() { choose(piece.Prefab) }})
		}
	}
	return options
}

func layoutAnimals(u *ui.Context, r ui.Rect, kinds []entity.Prefab) {
	const widest = 48
	if len(kinds) == 0 {
		u.Label(r, u.Catalog.Say("$ui_none"), ui.Body.Aligned(ui.Centre))
	}
	r = r.Centred(min(r.W, widest*float64(len(kinds))), r.H)
	for i, kind := range kinds {
		u.Animal(r.Column(i, len(kinds), 0).Inset(2, 0), entity.Profile{Prefab: kind}, ui.White)
	}
}

func layoutPiece(u *ui.Context, r ui.Rect, piece entity.Prefab) {
	if piece == "" {
		u.Label(r, u.Catalog.Say("$ui_none"), ui.Body.Aligned(ui.Centre))
		return
	}
	u.PieceIcon(r.CutLeft(r.H, 8), piece, ui.White)
	u.Label(r, u.Catalog.Name(piece), ui.Body)
}
