// Package journal shows the player's progress: the journal, and the ending.
package journal

import (
	"slices"

	"hearthbond/config"
	"hearthbond/gameplay/almanac"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/interact"
	"hearthbond/gameplay/text"
	"hearthbond/physics"
	"hearthbond/scenes/internal/herd"
	"hearthbond/scenes/internal/local"
	"hearthbond/scenes/internal/ui"
)

// Screen has the saga and the player's bonds, their herd, their skills, a bestiary and the recipes. It keeps its place between openings.
type Screen struct {
	player   local.Player
	page     int
	given    ui.Scroll
	herd     *herd.Page
	skills   skills
	bestiary bestiary
	recipes  recipes
	almanac  *almanac.Almanac // nil until it is first read, when the world's packs are known
}

// The pages.
const (
	sagaPage = iota
	herdPage
	skillsPage
	bestiaryPage
	recipesPage
)

// New returns the player's journal. showOnMap opens the map at a place.
func New(player local.Player, showOnMap func(physics.Vec)) *Screen {
	return &Screen{player: player, herd: herd.New(player, showOnMap)}
}

// TurnToHerd opens the journal at the herd.
func (s *Screen) TurnToHerd() { s.page = herdPage }

// Update implements [ui.Screen].
func (s *Screen) Update(u *ui.Context) {
	frame := u.DimAndCentre(min(1180, u.Bounds().W-16), min(650, u.Bounds().H-60))
	head := frame.Inset(28, 24)
	if head.H = 36; s.page == herdPage {
		const leastWidth = 1160 // of its table, which in a narrow pane runs on to the right
		frame.W = max(frame.W, leastWidth)
	}
	u.Box(frame, ui.Panel)
	inside := frame.Inset(28, 24)
	inside.CutTop(head.H, 10)
	if u.CloseButton(head.CutRight(30, 0).Centred(30, 30)) || u.In.Pressed(config.Journal) {
		u.Screens.Pop()
	}
	herdTab := u.Catalog.Say("$ui_herd", text.Count(len(s.player.View.Journal.Tames)))
	names := []string{u.Catalog.Say("$ui_journal"), herdTab, u.Catalog.Say("$ui_skills"), u.Catalog.Say("$ui_bestiary"), u.Catalog.Say("$ui_recipes")}
	if u.Tabs(head.Centred(min(860, head.W-40), head.H), names, &s.page) || u.Focused() == (ui.Rect{}) {
		s.skills.focused, s.bestiary.focused, s.recipes.focused = false, false, false
	}
	if s.almanac == nil {
		s.almanac = almanac.New(s.player.View.Content)
	}
	switch s.page {
	case herdPage:
		s.herd.Layout(u, inside)
	case skillsPage:
		s.skills.layout(u, inside, &s.player.View.Journal)
	case bestiaryPage:
		s.bestiary.layout(u, inside, s.almanac, &s.player.View.Journal)
	case recipesPage:
		s.recipes.layout(u, inside, s.almanac, s.player.Query())
	default:
		s.layoutProgress(u, u.Parchment(inside.CutLeft(inside.W*0.58, 18)))
		s.layoutGiven(u, inside)
		u.BackFooter()
	}
}

func (s *Screen) layoutProgress(u *ui.Context, panel ui.Rect) {
	query, heading := s.player.Query(), ui.InkHeading.Coloured(ui.InkBad)
	if next := u.Catalog.Words(query.Goal()); next != "" {
		u.Paragraph(&panel, u.Catalog.Say("$ui_next"), heading, 2)
		u.Paragraph(&panel, next, ui.InkBody.Sized(17), 14)
	}
	if slices.Contains(s.player.View.Journal.Skills, entity.Husbandry) {
		skill := panel.CutBottom(2*ui.InkSmall.LineHeight(), 4)
		u.Paragraph(&skill, u.Catalog.Say("$ui_husbandry"), ui.InkSmall.Coloured(ui.InkGood), 0)
	}
	u.Paragraph(&panel, u.Catalog.Say("$ui_bonds"), heading, 2)
	u.Paragraph(&panel, u.Catalog.Say("$ui_bonds_about"), ui.InkSmall, 6)
	kinds := slices.Collect(s.player.Rules().Bond.Bondable(s.player.View.Content))
	height := min(62, panel.H/float64(max(len(kinds), 1)))
	for _, kind := range kinds {
		s.layoutBond(u, panel.CutTop(height, 0), kind, query.Rank(kind))
	}
}

func (s *Screen) layoutBond(u *ui.Context, row ui.Rect, kind entity.Prefab, rank entity.Rank) {
	state, shade, colour := u.Catalog.Say("$ui_not_bonded"), ui.InkSoft, ui.InkSoft
	if rank > 0 {
		state, shade, colour = u.Catalog.Say("$ui_bonded", text.Number(int(rank))), ui.White, ui.InkGood
	}
	u.Animal(row.CutLeft(64, 12).Inset(0, 4), entity.Profile{Prefab: kind}, shade)
	if gift := u.Content.Creature(kind).Gift; gift != nil && row.H >= 44 {
		style := ui.InkSmall
		if rank >= entity.GiftRank {
			style = style.Coloured(ui.InkGood)
		}
		u.Label(row.CutBottom(row.H*0.45, 0).Moved(0, -4), u.Catalog.Say("$ui_gift", gift.Describe()), style)
	}
	u.Label(row.CutRight(170, 0), state, ui.InkBody.Coloured(colour).Aligned(ui.Right))
	u.Label(row, u.Catalog.Name(kind), ui.InkHeading.Sized(min(19, row.H-2)))
}

func (s *Screen) layoutGiven(u *ui.Context, r ui.Rect) {
	given := s.player.View.Journal.Given
	u.Label(r.CutTop(28, 8), u.Catalog.Say("$ui_given"), ui.Heading)
	if len(given) == 0 {
		u.Paragraph(&r, u.Catalog.Say("$ui_none_given"), ui.Body.Coloured(ui.Muted), 0)
	}
	u.List(r, &s.given, len(given), 66, func(i int, row ui.Rect) {
		note := given[i]
		animal := entity.Profile{Prefab: note.Prefab, Coat: note.Coat}
		u.Row(row, false)
		row = row.Inset(12, 9)
		u.Animal(row.CutLeft(64, 10), animal, ui.White.Faded(0.85))
		name := row.CutTop(26, 0)
		u.Stars(&name, note.Stars)
		u.Label(name, u.Catalog.Words(text.Called(note.Prefab, note.Name)), ui.Heading.Sized(19).Coloured(ui.Magic))
		u.Label(row, u.Catalog.Say("$ui_given_for", text.Name(note.Prefab), text.Number(int(note.Rank)), interact.Looks(u.Content, animal)), ui.Small)
	})
}
