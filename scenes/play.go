package scenes

import (
	"hearthbond/config"
	"hearthbond/game/client"
	"hearthbond/game/client/sight"
	"hearthbond/gameplay/core"
	"hearthbond/render"
)

// play is the world: it runs behind every screen from joining until leaving,
// and has the controls while none is open.
type play struct {
	session   Session
	conn      Connection
	view      *core.View
	addresses []string // where friends can join
	arrived   bool
	arrivedAt float64
	paused    bool

	steering  steering
	hands     hands
	builder   builder
	feed      feed
	ears      ears
	placement placement
	saga      saga
	history   []string // of the console

	zoom    float64
	drawnAt float64
	hover   sight.Hover // its Target is zero if there is none
	picked  core.ID     // what is drawn under the mouse
	// opened is what the inventory was last opened for. It keeps a chest that
	// was just shut from opening again before the host has heard.
	opened core.ID
}

func newPlay(session Session) *play {
	p := watch(session.Connection())
	p.session, p.addresses = session, session.Addresses()
	return p
}

// watch returns a play that can be drawn, but has no session to update.
func watch(conn Connection) *play { return &play{conn: conn, view: conn.View(), zoom: 1} }

func (p *play) sight() sight.Sight { return sight.Of(p.view, p.conn.Rules()) }

func (p *play) update(s *Stage) {
	p.conn.Poll()
	switch state := p.conn.State(); {
	case state == client.Gone:
		if err := p.conn.Err(); err != nil {
			s.Report(err)
		}
		s.leave()
		return
	case p.arrived:
	case state == client.Joining:
		return
	default:
		p.arrive(s)
	}
	news := p.conn.TakeNews()
	p.show(s, news)
	for _, cue := range news.Cues {
		s.speaker.Cue(cue)
	}
	p.followOpened(s)
	p.saga.update(s)
	p.pauseIfAlone(s)
	p.control(s)
	p.advance(s)
	p.ears.followSteps(p.view, s.speaker)
}

func (p *play) arrive(s *Stage) {
	p.arrived, p.arrivedAt, p.steering.clock = true, s.seconds, s.seconds
	s.renderer = render.New() // the old one remembers the bodies of another picture
	p.saga.told = p.sight().SagaTold()
	s.resume()
}

// show starts whatever the news puts on screen.
func (p *play) show(s *Stage, news client.News) {
	for _, notice := range news.Notices {
		p.feed.tell(notice, s.seconds)
	}
	for _, cue := range news.Cues {
		p.showCue(s, cue)
	}
	p.placement.follow(p.conn, news)
}

func (p *play) showCue(s *Stage, cue core.Cue) {
	s.renderer.Cue(cue, s.seconds)
	p.feed.hear(cue, p.view, s.seconds)
	p.saga.hear(cue, p.view.Self.ID, s.seconds)
}

// followOpened shows the inventory for as long as the host has something open.
func (p *play) followOpened(s *Stage) {
	opened := p.view.Self.Opened
	if opened == p.opened {
		return
	}
	p.opened = opened
	if showing, ok := find[*inventory](s); opened != 0 {
		s.show(newInventory(opened))
	} else if ok && showing.opened != 0 {
		s.resume()
	}
}

func (p *play) pauseIfAlone(s *Stage) {
	_, inMenu := find[pause](s)
	if paused := inMenu && p.session.Hosting() && len(p.addresses) == 0; paused != p.paused {
		p.paused = paused
		p.session.SetPaused(paused)
	}
}

// control gives the player's input to the world, unless a screen has it.
func (p *play) control(s *Stage) {
	if s.top() == nil {
		p.look(s)
		p.openScreens(s)
	}
	if s.top() != nil {
		p.steering.rest()
		p.hands.eager = false
		return
	}
	p.adjustZoom(s)
	p.builder.update(s)
	p.hands.update(s)
	p.steering.wish(&s.controls, p.aim(s))
}

func (p *play) openScreens(s *Stage) {
	switch in := &s.controls; {
	case in.Pressed(config.Menu) && p.builder.placing() && !in.OnPad():
		p.builder.putDown(s)
	case in.Pressed(config.Menu):
		s.open(pause{})
	case in.Pressed(config.Inventory):
		s.open(newInventory(0))
	case in.Pressed(config.Map):
		s.open(newChart(p.view))
	case in.Pressed(config.Journal):
		s.open(&journal{})
	case in.Pressed(config.PlayerList):
		s.open(&players{})
	case in.Pressed(config.Chat):
		s.open(newChat())
	case in.Pressed(config.Console):
		s.open(newConsole(p))
	case in.Pressed(config.PlacementOverlay):
		p.placement.toggle(p.conn)
	case in.Pressed(config.SavePlacement) && p.placement.shown:
		p.placement.save(s)
	}
}

// interpolate brings the picture up to this very moment.
func (p *play) interpolate(s *Stage) {
	p.advance(s)
	p.conn.Frame(s.seconds-p.drawnAt, p.steering.owed/core.TickSeconds)
	p.drawnAt = s.seconds
}

func (p *play) advance(s *Stage) { p.steering.advance(p.conn, s.seconds, p.paused) }
