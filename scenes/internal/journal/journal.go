// Package journal shows the player's progress: the journal, and the ending.
package journal

import (
	"math"
	"slices"

	"hearthbond/config"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/terrain"
	"hearthbond/gameplay/text"
	"hearthbond/gameplay/view"
	"hearthbond/scenes/internal/local"
	"hearthbond/scenes/internal/ui"
)

// Screen shows what comes next, the player's bonds, and their animals.
type Screen struct {
	player local.Player
	scroll ui.Scroll
}

// New returns the player's journal.
func New(player local.Player) *Screen { return &Screen{player: player} }

// Update implements [ui.Screen].
func (s *Screen) Update(u *ui.Context) {
	inside := u.CentredWindow(u.Catalog.Say("$ui_journal"), 980, 590)
	s.layoutProgress(u, u.Parchment(inside.CutLeft(400, 18)))
	tames := s.player.View.Journal.Tames
	u.Label(inside.CutTop(28, 8), u.Catalog.Say("$ui_animals"), ui.Heading)
	if len(tames) == 0 {
		u.Paragraph(&inside, u.Catalog.Say("$ui_no_animals"), ui.Body.Coloured(ui.Muted), 0)
	}
	u.List(inside, &s.scroll, len(tames), 82, func(i int, at ui.Rect) { s.layoutTame(u, at, tames[i]) })
	u.BackFooter()
	if u.In.Pressed(config.Journal) {
		u.Screens.Pop()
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
	kinds, won := slices.Collect(s.player.Rules().Bond.Bondable(s.player.View.Content)), query.Bonds()
	height := min(52, panel.H/float64(max(len(kinds), 1)))
	for _, kind := range kinds {
		row, state, tint, colour := panel.CutTop(height, 0), u.Catalog.Say("$ui_not_bonded"), ui.InkSoft, ui.InkSoft
		if slices.Contains(won, kind) {
			state, tint, colour = u.Catalog.Say("$ui_bonded"), ui.White, ui.InkGood
		}
		u.Creature(row.CutLeft(60, 12).Inset(0, 4), kind, tint)
		u.Label(row.CutRight(150, 0), state, ui.InkBody.Coloured(colour).Aligned(ui.Right))
		u.Label(row, u.Catalog.Name(kind), ui.InkHeading.Sized(min(19, height-2)))
	}
}

func (s *Screen) layoutTame(u *ui.Context, r ui.Rect, tame view.TameNote) {
	u.Row(r, false)
	r = r.Inset(12, 12)
	u.Creature(r.CutLeft(64, 10), tame.Prefab, ui.White)
	gauges := r.CutRight(200, 8)
	u.LabelledGauge(gauges.CutTop(ui.GaugeRowHeight, 0), u.Catalog.Say("$gauge_hunger"), tame.Care.Hunger)
	u.LabelledGauge(gauges.CutTop(ui.GaugeRowHeight, 0), u.Catalog.Say("$gauge_obedience"), tame.Care.Obedience)
	u.LabelledGauge(gauges.CutTop(ui.GaugeRowHeight, 0), u.Catalog.Say("$gauge_domestication"), tame.Care.Domestication)
	state := text.Key("$ui_waiting")
	if !tame.Care.Tamed {
		state = "$ui_being_tamed"
	} else if tame.Care.Following() {
		state = "$ui_following"
	}
	u.Label(r.CutTop(32, 0), u.Catalog.Words(text.Called(tame.Prefab, tame.Name)), ui.Heading.Sized(19))
	where := text.Say("$ui_on_another_floor")
	if here := s.player.View.Motion.Body.At; terrain.SameLayer(tame.At, here) {
		where = text.Say("$ui_metres_away", text.Number(math.Round(tame.At.Dist(here))))
	}
	u.Label(r, u.Catalog.Say(state, where), ui.Small)
}
