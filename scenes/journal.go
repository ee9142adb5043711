package scenes

import (
	"slices"

	"hearthbond/config"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/core"
	"hearthbond/scenes/internal/kit"
)

// journal shows what comes next, the player's bonds, and their animals.
type journal struct{ scroll kit.Scroll }

func (j *journal) lay(s *Stage, ui *kit.UI) {
	inside := s.window(say("$ui_journal"), 980, 590)
	j.laySaga(s, sheet(ui, inside.CutLeft(400, 18)))
	tames := s.play.view.Journal.Tames
	ui.Label(inside.CutTop(28, 8), say("$ui_animals"), kit.Heading)
	if len(tames) == 0 {
		ui.Paragraph(&inside, say("$ui_no_animals"), kit.Body.In(kit.Muted), 0)
	}
	ui.List(inside, &j.scroll, len(tames), 82, func(i int, at kit.Rect) { layTame(s, at, tames[i]) })
	backFooter(ui)
	if s.controls.Pressed(config.Journal) {
		s.back()
	}
}

func (j *journal) laySaga(s *Stage, note kit.Rect) {
	ui, eyes, heading := &s.ui, s.play.sight(), inkHeading.In(kit.InkBad)
	if next := eyes.Guidance(); next != "" {
		ui.Paragraph(&note, say("$ui_next"), heading, 2)
		ui.Paragraph(&note, next, inkBody.Sized(17), 14)
	}
	if slices.Contains(s.play.view.Journal.Skills, core.Husbandry) {
		skill := note.CutBottom(2*inkSmall.Leading(), 4)
		ui.Paragraph(&skill, say("$ui_husbandry"), inkSmall.In(kit.InkGood), 0)
	}
	ui.Paragraph(&note, say("$ui_bonds"), heading, 2)
	ui.Paragraph(&note, say("$ui_bonds_about"), inkSmall, 6)
	kinds, won := s.play.conn.Rules().Bond.List, eyes.Bonds()
	height := min(52, note.H/float64(max(len(kinds), 1)))
	for _, kind := range kinds {
		row, state, tint, ink := note.CutTop(height, 0), say("$ui_not_bonded"), kit.InkSoft, kit.InkSoft
		if slices.Contains(won, kind) {
			state, tint, ink = say("$ui_bonded"), kit.White, kit.InkGood
		}
		ui.Figure(row.CutLeft(60, 12).Inset(0, 4), drawingOf(kind), tint)
		ui.Label(row.CutRight(150, 0), state, inkBody.In(ink).At(kit.Right))
		ui.Label(row, content.Name(kind), inkHeading.Sized(min(19, height-2)))
	}
}

func layTame(s *Stage, r kit.Rect, tame core.TameNote) {
	ui := &s.ui
	ui.Row(r, false)
	r = r.Inset(12, 12)
	ui.Figure(r.CutLeft(64, 10), drawingOf(tame.Prefab), kit.White)
	gauges := r.CutRight(200, 8)
	layCareGauge(&ui.Canvas, gauges.CutTop(gaugeRow, 0), say("$gauge_hunger"), tame.Care.Hunger)
	layCareGauge(&ui.Canvas, gauges.CutTop(gaugeRow, 0), say("$gauge_obedience"), tame.Care.Obedience)
	layCareGauge(&ui.Canvas, gauges.CutTop(gaugeRow, 0), say("$gauge_domestication"), tame.Care.Domestication)
	state := core.Key("$ui_waiting")
	if !tame.Care.Tamed {
		state = "$ui_being_tamed"
	} else if tame.Care.Following {
		state = "$ui_following"
	}
	ui.Label(r.CutTop(32, 0), content.Called(tame.Prefab, tame.Name), kit.Heading.Sized(19))
	ui.Label(r, say(state, whole(tame.At.Dist(s.play.view.Motion.Body.At))), kit.Small)
}
