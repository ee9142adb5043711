package scenes

import (
	"slices"

	"hearthbond/game/client"
	"hearthbond/gameplay/core"
	"hearthbond/gameplay/townportal"
)

// placement is the overlay that shows how the last door's spot was chosen.
type placement struct {
	shown bool
	trace *townportal.Trace // the host's last answer, or nil
}

func (o *placement) toggle(conn Connection) {
	if o.shown = !o.shown; o.shown {
		conn.Do(core.AskTrace{})
	}
}

// follow keeps the host's answer, and asks again after a door or a refusal.
func (o *placement) follow(conn Connection, news client.News) {
	if news.Trace != nil {
		o.trace = news.Trace
	}
	if o.shown && slices.ContainsFunc(news.Cues, func(c core.Cue) bool { return c.Kind == core.CueDoorOpen || c.Kind == core.CueDeny }) {
		conn.Do(core.AskTrace{})
	}
}
