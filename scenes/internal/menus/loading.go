package menus

import (
	"context"
	"fmt"
	"math"
	"math/rand/v2"

	"hearthbond/game/input"
	"hearthbond/gameplay/text"
	"hearthbond/gameplay/text/catalog"
	"hearthbond/scenes"
	"hearthbond/scenes/internal/dialog"
	"hearthbond/scenes/internal/ui"
)

// loading waits first for a session to start, and then for its client to join.
type loading struct {
	deps    Deps
	began   float64
	tip     int
	status  string
	started task[scenes.Session] // nil once there is a session
	session scenes.Session
	cancel  context.CancelFunc
}

var tips = []text.Key{"$ui_tip_bond", "$ui_tip_metal", "$ui_tip_bed", "$ui_tip_food", "$ui_tip_wheel"}

// NewJoining returns the loading screen for a session that has started already.
func NewJoining(deps Deps, session scenes.Session, now float64) ui.Screen {
	return &loading{deps: deps, session: session, began: now}
}

// IsLoading reports whether the loading screen is among some screens.
func IsLoading(screens *ui.ScreenStack) bool {
	_, found := ui.Find[*loading](screens)
	return found
}

func newLoading(tr *catalog.Catalog, deps Deps, options scenes.SessionOptions, now float64) *loading {
	ctx, cancel := context.WithCancel(context.Background())
	l := &loading{deps: deps, began: now, tip: rand.N(len(tips)), status: tr.Say("$ui_loading_world", text.Verbatim(options.World)), cancel: cancel}
	if options.World == "" {
		l.status = tr.Say("$ui_loading_host")
	}
	l.started = startTask(deps, func() (scenes.Session, error) {
		defer cancel()
		return deps.Launcher.Start(ctx, options)
	})
	return l
}

func (l *loading) Update(u *ui.Context) {
	status, progress := l.progress(u)
	u.Dim(0.5)
	column := u.Bounds().Centred(620, 400)
	u.ColouredBox(column.Inset(-300, -160), ui.SoftShadow, ui.Black)
	u.Icon(column.CutTop(128, 20), "ui/emblem", ui.White)
	u.Label(column.CutTop(36, 14), status, ui.Title.Aligned(ui.Centre))
	u.Gauge(column.CutTop(20, 24).Inset(90, 0), progress, ui.Magic)
	cancelled := u.Button(column.CutBottom(ui.RowHeight, 0).Inset(230, 0), u.Catalog.Say("$ui_cancel")) || u.Triggered(input.Back)
	u.Paragraph(&column, u.Catalog.Say(tips[l.tip]), ui.Body.Sized(18).Aligned(ui.Centre), 0)
	switch {
	case !cancelled:
		l.pollStart(u)
	case l.started == nil:
		l.deps.Leave()
	default:
		l.Cancel()
		u.Screens.Pop()
	}
}

// progress returns what is being waited for, and how much of the bar is filled.
func (l *loading) progress(u *ui.Context) (status string, share float64) {
	// Only a download has a known length. Each other wait creeps toward the end of its part of the bar.
	creep := 0.7 * (1 - math.Exp(l.began-u.Seconds))
	if l.session == nil {
		return l.status, creep
	}
	if d := l.session.Connection().Download(); d.Total > 0 {
		return u.Catalog.Say("$ui_loading_packs", megabytes(d.Received), megabytes(d.Total)), float64(d.Received) / float64(d.Total)
	}
	return u.Catalog.Say("$ui_loading_ashore"), 0.7 + creep*0.4
}

func megabytes(bytes int) text.Message {
	return text.Verbatim(fmt.Sprintf("%.1f", math.Ceil(float64(bytes)/1e5)/10))
}

func (l *loading) pollStart(u *ui.Context) {
	select {
	case result := <-l.started:
		l.began, l.started = u.Seconds, nil
		if result.err != nil {
			u.Screens.Pop()
			dialog.ShowError(u.Screens, result.err)
			return
		}
		l.session = result.value
		l.deps.Enter(result.value)
	default:
	}
}

// Cancel gives up the start, and leaves a session that comes of it all the same.
func (l *loading) Cancel() {
	if l.started == nil {
		return
	}
	l.cancel()
	result := l.started
	l.deps.Background.Go(func() {
		if late := <-result; late.err == nil {
			_ = late.value.Leave() // nobody has played in it, so there is nothing to lose
		}
	})
}
