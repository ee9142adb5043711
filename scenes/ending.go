package scenes

import (
	"hearthbond/game/input"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/core"
	"hearthbond/scenes/internal/kit"
)

// saga waits for the last bond, and then for its moment to pass.
type saga struct {
	told   bool
	bonded moment
}

func (g *saga) hear(cue core.Cue, self core.ID, now float64) {
	if cue.Kind == core.CueBond && cue.Who == self {
		g.bonded = moment{now, true}
	}
}

func (g *saga) bonding(now float64) bool {
	const ceremony = 5
	return g.bonded.glow(now, ceremony) > 0
}

func (g *saga) update(s *Stage) {
	if g.told || !g.bonded.happened || g.bonding(s.seconds) || s.top() != nil {
		return
	}
	g.bonded = moment{}
	if g.told = s.play.sight().SagaTold(); g.told {
		s.open(ending{s.seconds})
	}
}

// ending closes the saga. The world goes on behind it.
type ending struct{ began float64 }

func (e ending) lay(s *Stage, ui *kit.UI) {
	dawn := min((s.seconds-e.began)/2, 1)
	ui.Dim(0.6 * dawn)
	column := ui.Bounds().Centred(720, 520)
	ui.Tinted(column.Inset(-300, -200), kit.Haze, kit.Night.Faded(dawn))
	ui.Label(column.CutTop(60, 4), say("$ui_ending"), kit.Title.Sized(48).In(kit.Gold.Faded(dawn)).At(kit.Centre))
	ui.Rule(column.CutTop(16, 30), kit.White.Faded(dawn))
	row := column.CutTop(150, 26).Inset(90, 0)
	kinds := s.play.sight().Bonds()
	for i, kind := range kinds {
		at := row.Column(i, len(kinds), 10)
		ui.Label(at.CutBottom(30, 0), content.Name(kind), kit.Heading.In(kit.Magic.Faded(dawn)).At(kit.Centre))
		ui.Tinted(at.Centred(180, 180), kit.Haze, kit.Magic.Faded(0.35*dawn))
		ui.Figure(at.Inset(14, 10), drawingOf(kind), kit.White.Faded(dawn))
	}
	button := column.CutBottom(46, 10).Inset(230, 0)
	ui.Paragraph(&column, say("$ui_ending_text"), kit.Body.Sized(20).In(kit.Cream.Faded(dawn)).At(kit.Centre), 0)
	if dawn == 1 && (ui.Chief(button, say("$ui_play_on"), true) || ui.Asked(input.Back)) {
		s.back()
	}
}
