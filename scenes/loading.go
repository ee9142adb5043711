package scenes

import (
	"context"
	"math"
	"math/rand/v2"

	"hearthbond/game/input"
	"hearthbond/gameplay/core"
	"hearthbond/scenes/internal/kit"
)

// loading waits first for a session to start, and then for its client to join.
type loading struct {
	began   float64
	tip     int
	doing   string
	started chan started // nil once there is a session
	cancel  context.CancelFunc
}

type started struct {
	session Session
	err     error
}

var tips = []core.Key{"$ui_tip_bond", "$ui_tip_metal", "$ui_tip_bed", "$ui_tip_food", "$ui_tip_wheel"}

func newLoading(s *Stage, voyage Voyage) *loading {
	ctx, cancel := context.WithCancel(context.Background())
	result := make(chan started, 1)
	l := &loading{began: s.seconds, tip: rand.N(len(tips)), doing: say("$ui_loading_world", voyage.World), started: result, cancel: cancel}
	if voyage.Address != "" {
		l.doing = say("$ui_loading_host", voyage.Address)
	}
	s.errands.Go(func() {
		defer cancel()
		session, err := s.launcher.Start(ctx, voyage)
		result <- started{session, err}
	})
	return l
}

func (l *loading) lay(s *Stage, ui *kit.UI) {
	// Neither wait has a known length, so each creeps toward the end of its part of the bar.
	doing, progress := l.doing, 0.7*(1-math.Exp(l.began-s.seconds))
	if l.started == nil {
		doing, progress = say("$ui_loading_ashore"), 0.7+progress*0.4
	}
	ui.Dim(0.5)
	column := ui.Bounds().Centred(620, 400)
	ui.Tinted(column.Inset(-300, -160), kit.Haze, kit.Night)
	ui.Icon(column.CutTop(128, 20), "ui/emblem", kit.White)
	ui.Label(column.CutTop(36, 14), doing, kit.Title.At(kit.Centre))
	ui.Gauge(column.CutTop(20, 24).Inset(90, 0), progress, kit.Magic)
	cancelled := ui.Button(column.CutBottom(kit.RowHeight, 0).Inset(230, 0), say("$ui_cancel")) || ui.Asked(input.Back)
	ui.Paragraph(&column, say(tips[l.tip]), kit.Body.Sized(18).At(kit.Centre), 0)
	switch {
	case !cancelled:
		l.collect(s)
	case l.started == nil:
		s.leave()
	default:
		l.abandon(s)
		s.back()
	}
}

func (l *loading) collect(s *Stage) {
	select {
	case result := <-l.started:
		l.began, l.started = s.seconds, nil
		if result.err != nil {
			s.back()
			s.Report(result.err)
			return
		}
		s.play = newPlay(result.session)
	default:
	}
}

// abandon gives up the start, and leaves a session that comes of it all the same.
func (l *loading) abandon(s *Stage) {
	if l.started == nil {
		return
	}
	l.cancel()
	result := l.started
	s.errands.Go(func() {
		if late := <-result; late.err == nil {
			_ = late.session.Leave() // nobody has played in it, so there is nothing to lose
		}
	})
}
