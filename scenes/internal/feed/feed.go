// Package feed keeps the messages that the HUD, the chat and the console show.
package feed

import (
	"slices"

	"hearthbond/gameplay/cue"
	"hearthbond/gameplay/text/catalog"
	"hearthbond/gameplay/view"
)

// Feed keeps the player's messages, each channel in a log of its own.
type Feed struct {
	Toasts, Refusals, Banners, Chat, Console Log
	Captions                                 Captions

	Denied, Hurt, Fell, Bite Timestamp
}

// Timestamp is when something last happened, if it ever has.
type Timestamp struct {
	At  float64
	Set bool
}

// TimestampAt returns a timestamp that is set.
func TimestampAt(now float64) Timestamp { return Timestamp{now, true} }

// Fade falls from 1 at the timestamp to 0 after duration seconds.
func (t Timestamp) Fade(now, duration float64) float64 {
	if !t.Set {
		return 0
	}
	return max(1-(now-t.At)/duration, 0)
}

// Log is a bounded list of messages, the newest last.
type Log []Message

// Message is a line of a log.
type Message struct {
	Text string
	at   float64
}

// Add appends a message, and drops the oldest from a full log.
func (l *Log) Add(text string, now float64) {
	const limit = 300
	if len(*l) >= limit {
		*l = slices.Delete(*l, 0, 1)
	}
	*l = append(*l, Message{text, now})
}

// Recent returns the newest messages that are less than duration seconds old, and
// of those that say the same only the last.
func (l Log) Recent(now, duration float64, limit int) Log {
	var found Log
	for _, m := range slices.Backward(l) {
		if now-m.at >= duration || len(found) == limit {
			break
		}
		if !slices.ContainsFunc(found, func(newer Message) bool { return newer.Text == m.Text }) {
			found = append(found, m)
		}
	}
	slices.Reverse(found)
	return found
}

// Opacity fades a message out over the last half second of its life.
func (m Message) Opacity(now, duration float64) float64 { return min((m.at+duration-now)*2, 1) }

// AddNotice puts a notice in the log of its channel.
func (f *Feed) AddNotice(tr *catalog.Catalog, notice view.Notice, now float64) {
	to := &f.Toasts
	switch notice.Channel {
	case view.Refusal:
		to = &f.Refusals
	case view.Banner:
		to = &f.Banners
	case view.Chat, view.Lore:
		to = &f.Chat
	case view.Reply:
		to = &f.Console
	}
	to.Add(tr.Words(notice.Text), now)
}

// AddCue notes what has befallen the player, and captions a sound.
func (f *Feed) AddCue(c cue.Cue, view *view.View, now float64) {
	switch {
	case c.Kind == cue.Deny:
		f.Denied = TimestampAt(now)
	case c.Kind == cue.Hit && c.Who == view.Self.ID:
		f.Hurt = TimestampAt(now)
	case c.Kind == cue.Fall && c.Who == view.Self.ID:
		f.Fell = TimestampAt(now)
	case c.Kind == cue.Bite && c.Who == view.Self.ID:
		f.Bite = TimestampAt(now)
	}
	f.Captions.addCue(c, now)
}
