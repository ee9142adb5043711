package scenes

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"hearthbond/config"
	"hearthbond/game/client"
	"hearthbond/gameplay/core"
	"hearthbond/scenes/internal/kit"
	"hearthbond/scenes/internal/overlay"
)

// placement is the overlay that shows where a door would open, and why the
// last one did.
type placement struct {
	shown   bool
	overlay overlay.Overlay
	bed     core.ID // the one that was claimed when the host was last asked
}

func (o *placement) toggle(conn Connection) {
	if o.shown = !o.shown; o.shown {
		o.ask(conn)
	}
}

func (o *placement) ask(conn Connection) {
	o.bed = conn.View().Self.Bed
	conn.Do(core.AskTrace{})
}

// follow keeps the host's answer, and asks again after a door, a refusal or a
// change of bed.
func (o *placement) follow(conn Connection, news client.News) {
	if news.Trace != nil {
		o.overlay.Tell(news.Trace)
	}
	tried := slices.ContainsFunc(news.Cues, func(c core.Cue) bool { return c.Kind == core.CueDoorOpen || c.Kind == core.CueDeny })
	if o.shown && (tried || o.bed != conn.View().Self.Bed) {
		o.ask(conn)
	}
}

// save says in the chat's place where the case went, which stays long enough to be read.
func (o *placement) save(s *Stage) {
	path, err := s.launcher.SaveScenario(o.overlay.Scenario())
	if err != nil {
		s.mention(err)
		return
	}
	s.play.feed.talk.post(say("$place_saved", path), s.seconds)
}

// mark brings the search up to date, and has it drawn on the ground.
func (o *placement) mark(s *Stage) {
	if p := s.play; o.shown {
		o.overlay.Follow(p.view, p.sight().Case, p.conn.Rules().Portal, s.seconds)
		s.hud.Paint(func(dst *ebiten.Image) { o.overlay.Draw(dst, p.camera(s)) })
	}
}

// lay lays out the legend and the pictures. The legend takes the top of the
// HUD's left column.
func (o *placement) lay(s *Stage, room kit.Rect, left *kit.Rect) {
	save := kit.Hint{Glyph: s.controls.Glyph(config.SavePlacement), Label: say("$place_save")}
	left.CutTop(o.overlay.Lay(&s.hud, room, save), 0)
}
