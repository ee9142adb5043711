// Package play is the scene in a world. It joins the controls, the HUD and the
// in-game screens to one session.
package play

import (
	"hearthbond/config"
	"hearthbond/game/client"
	"hearthbond/game/input"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/cue"
	"hearthbond/gameplay/view"
	"hearthbond/physics"
	"hearthbond/render"
	"hearthbond/scenes"
	"hearthbond/scenes/internal/build"
	"hearthbond/scenes/internal/chat"
	"hearthbond/scenes/internal/control"
	"hearthbond/scenes/internal/dialog"
	"hearthbond/scenes/internal/feed"
	"hearthbond/scenes/internal/hud"
	"hearthbond/scenes/internal/journal"
	"hearthbond/scenes/internal/language"
	"hearthbond/scenes/internal/local"
	"hearthbond/scenes/internal/ui"
	"hearthbond/scenes/internal/worldmap"
)

// Deps is what a scene needs from its owner.
type Deps struct {
	Launcher scenes.Launcher
	Speaker  scenes.Speaker
	Screens  *ui.ScreenStack
	In       *input.Controls
	Schema   *config.Schema
	Language *language.Choice
	// Settings are those in force. The owner keeps them up to date.
	Settings      *config.Settings
	RenderOptions func() render.Options
	// SaveScenario stores the text of a scenario in a new file, and says where.
	SaveScenario func(text string) (path string, err error)
	// Leave ends the session, and with it the scene.
	Leave func()
}

// Scene is the world: it runs behind every screen from joining until leaving,
// and has the input while none is open.
type Scene struct {
	deps    Deps
	session scenes.Session
	from    scenes.Viewpoint
	conn    scenes.Connection // nil unless the scene is played
	open    bool              // to friends
	joined  bool
	pane    Pane
	// These are in seconds.
	now, joinedAt, drawnAt, pausedAt float64

	player     local.Player
	viewport   *local.Viewport
	movement   control.Movement
	controller *control.Controller
	builder    *build.Builder
	opened     opened
	ending     journal.EndingTrigger
	journal    *journal.Screen
	bring      bringSync
	feed       feed.Feed
	history    chat.History
	listener   listener
	placement  *hud.Placement
	hud        *hud.HUD
}

// New returns the scene of a session, whose client may still be joining.
func New(deps Deps, session scenes.Session) *Scene {
	s := newScene(deps, session.Connection())
	s.session, s.conn = session, session.Connection()
	_, s.open = session.Invitation()
	return s
}

// newScene returns a scene that can be drawn, but has no session to update.
func newScene(deps Deps, from scenes.Viewpoint) *Scene {
	s := &Scene{deps: deps, from: from, player: local.NewPlayer(from, deps.Language)}
	s.viewport, s.placement = local.NewViewport(s.player), hud.NewPlacement(s.player)
	s.journal = journal.New(s.player, func(at physics.Vec) { deps.Screens.Push(worldmap.New(s.player, s.viewport.Renderer).CentredOn(at)) })
	s.builder = build.New(s.player, s.viewport, deps.In, deps.Screens, s.refuse)
	s.controller = control.New(control.Deps{
		Player: s.player, Viewport: s.viewport, In: deps.In, Screens: deps.Screens, Settings: deps.Settings,
		Refuse: s.refuse, OfferTaken: func() { s.opened.id = 0 }, // what was shut a moment ago may open again
	})
	s.hud = hud.New(hud.Deps{
		Player: s.player, Viewport: s.viewport, In: deps.In, Settings: deps.Settings,
		Feed: &s.feed, Builder: s.builder, Placement: s.placement,
	})
	return s
}

// Session returns the session that is played.
func (s *Scene) Session() scenes.Session { return s.session }

// Content returns the registry that the world is played by.
func (s *Scene) Content() *content.Registry { return s.player.View.Content }

// Joined reports whether the client has ever been in the world.
func (s *Scene) Joined() bool { return s.joined }

// Ambience returns what decides the ambient sounds, and captions the music when it turns to danger.
func (s *Scene) Ambience(now float64) scenes.Ambience {
	calm := !s.listener.music.danger && !s.listener.music.fighting
	ambience := s.listener.ambience(s.player.View, now)
	if calm && (ambience.Danger || ambience.Fighting) {
		s.feed.Captions.AddDanger(now)
	}
	return ambience
}

// Update advances the scene.
func (s *Scene) Update(pane Pane, now float64) {
	s.now = now
	s.conn.Poll()
	switch state := s.conn.State(); {
	case state == client.Gone:
		if err := s.conn.Err(); err != nil {
			dialog.ShowError(s.deps.Screens, err)
		}
		s.deps.Leave()
		return
	case s.joined:
	case state == client.Joining:
		return
	default:
		s.join()
	}
	s.setPane(pane)
	s.takeNews()
	s.followOpened()
	s.ending.Update(s.deps.Screens, now)
	s.bring.update(s.conn, s.deps.Settings.Player.Bring)
	s.handleInput()
	s.movement.Advance(s.conn, now, s.pane.Paused)
	s.listener.updateFootsteps(s.player.View, s.deps.Speaker)
}

func (s *Scene) join() {
	s.joined, s.joinedAt = true, s.now
	s.movement.Start(s.now)
	s.ending = journal.NewEndingTrigger(s.player)
	s.deps.Screens.Clear()
}

func (s *Scene) takeNews() {
	news := s.from.TakeNews()
	s.showNews(news)
	for _, cue := range news.Cues {
		s.soundCue(cue)
		s.feelCue(cue)
	}
}

// showNews starts whatever the news puts on screen.
func (s *Scene) showNews(news client.News) {
	for _, notice := range news.Notices {
		switch {
		case notice.Channel == view.Ending:
			s.ending.Queue(notice.Text)
		case notice.Channel == view.Lore && s.session != nil: // a recording has no hand to close it
			s.deps.Screens.Push(dialog.NewLore(s.player.Catalog().Words(notice.Text)))
		default:
			s.feed.AddNotice(s.player.Catalog(), notice, s.now)
		}
	}
	for _, cue := range news.Cues {
		s.showCue(cue)
	}
	s.placement.Update(news)
}

func (s *Scene) showCue(cue cue.Cue) {
	s.viewport.Renderer.Cue(cue, s.now)
	s.feed.AddCue(cue, s.player.View, s.now)
	s.ending.AddCue(cue, s.now)
}

// refuse says why a press did nothing, as the host would.
func (s *Scene) refuse(why string) {
	deny := cue.Cue{Kind: cue.Deny, At: s.player.View.Motion.Body.At}
	s.feed.Refusals.Add(why, s.now)
	s.showCue(deny)
	s.deps.Speaker.Cue(deny)
}

// ShowError shows an error without taking the input from the player.
func (s *Scene) ShowError(err error, now float64) {
	words := s.player.Catalog().Explain(err)
	s.feed.Refusals.Add(words, now)
	s.feed.Console.Add(words, now)
}
