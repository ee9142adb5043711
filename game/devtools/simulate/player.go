package simulate

import (
	"fmt"
	"slices"
	"time"

	"hearthbond/game/client"
	"hearthbond/game/internal/wire"
	"hearthbond/game/internal/wire/badlink"
	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/console"
	"hearthbond/gameplay/cue"
	"hearthbond/gameplay/intent"
	"hearthbond/gameplay/view"
)

// player is a character, their client and its link. They know only what the client shows.
type player struct {
	*run
	character *character
	admin     bool

	client  *client.Client // nil while they are away
	link    *badlink.Link
	quality badlink.Quality
	// returns is when they come back, if they are away.
	returns clock.Tick
	// greeted is set once an admin has asked for devcommands on this connection.
	greeted bool

	errand errand
	// heard are the cues that have come since they last played.
	heard []cue.Cue
	// mayWake is set once they have been offered to wake at home.
	mayWake bool
	// patientUntil is when they move again, having said that they are stuck or been told to stand by.
	patientUntil clock.Tick
}

func (r *run) newPlayer(admin bool) *player {
	r.newcomers++
	p := &player{run: r, character: newCharacter(fmt.Sprint("Viking ", r.newcomers)), admin: admin}
	p.character.earlier = r.populator.earlierBonds(r.random, p.character.Identity())
	r.host.Appoint(p.character.Identity(), admin)
	return p
}

func (p *player) dial() (conn *wire.Conn) {
	p.link, conn = badlink.New(p.host.Connect(false), p.quality, p.Rand)
	p.greeted = false
	return conn
}

func (p *player) playing() bool { return p.client != nil && p.client.State() == client.Playing }

// poll takes in what has come, and joins if it is time to.
func (p *player) poll() {
	if p.client == nil {
		if p.tally.ticks >= p.returns {
			now := func() time.Time { return time.Time{}.Add(p.elapsed()) }
			p.client = client.New(client.Options{Content: p.Content, Dial: p.dial, Character: p.character, Clock: now})
		}
		return
	}
	p.client.Poll()
	news := p.client.TakeNews()
	if p.playing() && p.tally.ticks >= p.patientUntil {
		p.heard = append(p.heard, news.Cues...)
	}
	p.mayWake = p.mayWake || slices.ContainsFunc(news.Notices, func(n view.Notice) bool { return n.Text.Key == "$msg_stuck_offer" })
	if p.client.State() != client.Gone {
		return
	}
	if reason := p.client.DisconnectReason(); reason.Code != wire.HostClosed && reason.Code != wire.Dropped {
		p.failf(clientsStay, "%s has gone: %v", p.character.name, p.client.Err())
	}
	p.client = nil
}

// drop cuts the link. The client rejoins by itself.
func (p *player) drop() {
	if p.link != nil {
		p.link.Cut()
	}
}

// leave quits, for a time.
func (p *player) leave(away clock.Tick) {
	if p.client != nil {
		p.client.Close()
		p.link.Drain(p.elapsed())
	}
	p.client, p.returns = nil, p.tally.ticks+away
}

// play makes one tick's move, and sends whatever intents go with it.
func (p *player) play() {
	if !p.playing() || p.tally.ticks < p.patientUntil {
		return
	}
	if p.admin && !p.greeted {
		p.greeted = true
		p.client.Do(intent.Console{Line: string(console.DevCommands)})
	}
	if p.mayWake {
		p.mayWake = false
		p.client.Do(intent.Console{Line: string(console.Stuck)})
	}
	for i := range p.heard {
		p.hear(&p.heard[i])
	}
	p.heard = p.heard[:0]
	if p.tally.ticks >= p.errand.until {
		p.chooseErrand()
	}
	p.runErrand()
}
