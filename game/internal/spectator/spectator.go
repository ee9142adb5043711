// Package spectator shows a recording through the eyes of any of its players, at any of its moments.
package spectator

import (
	"errors"
	"io"
	"math"
	"slices"
	"time"

	"hearthbond/game/client"
	"hearthbond/game/internal/replay"
	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/intent"
	"hearthbond/gameplay/rules"
	"hearthbond/gameplay/view"
	"hearthbond/gameplay/world"
	"hearthbond/physics"
)

const (
	// maxBookmarks bounds the copies of the world that make seeking quick.
	maxBookmarks = 32
	// seekBudget is the longest that one Seek steps the world for.
	seekBudget = 25 * time.Millisecond
	// maxStride is the farthest that an actor goes in a tick on foot, in metres. More is a trip.
	maxStride = 2
)

// Spectator is a scenes.Replay.
type Spectator struct {
	player    *replay.Player
	first     clock.Tick
	length    clock.Tick
	bookmarks []*replay.Bookmark // by rising tick
	// end is how far the recording can be played. A crash or damage draws it in.
	end      clock.Tick
	fault    error
	diverged bool

	// earliest was on at the first bookmark, and so is known to the world at every moment.
	followed, earliest entity.ID
	view               view.View
	rules              rules.Set
	news               client.News
	// before is where each actor was a tick ago.
	before map[entity.ID]physics.Vec
}

// New returns a spectator at the first moment at which somebody is on.
func New(recording *replay.Recording) (*Spectator, error) {
	length, err := recording.Ticks()
	if err != nil {
		return nil, err
	}
	if length == 0 {
		return nil, errors.New("no time passes in it, so there is nothing to watch")
	}
	player, err := recording.Play()
	if err != nil {
		return nil, err
	}
	s := &Spectator{player: player, first: player.World().Tick(), length: length, end: length, before: map[entity.ID]physics.Vec{}}
	for s.followed == 0 && s.position() < s.end {
		s.tick(false)
	}
	if s.followed == 0 {
		return nil, errors.Join(errors.New("nobody is on in it, so there is nothing to watch"), s.fault)
	}
	s.earliest = s.followed
	s.bookmarks = append(s.bookmarks, player.Bookmark())
	s.show(1)
	return s, nil
}

func (s *Spectator) position() clock.Tick { return s.player.World().Tick() - s.first }

// Length returns how many ticks there are to watch.
func (s *Spectator) Length() clock.Tick { return s.end }

// Seek goes towards a moment, in ticks from the start, and reports whether it has got there.
func (s *Spectator) Seek(moment float64) bool {
	goal := min(max(clock.Tick(math.Ceil(moment)), s.bookmarks[0].Tick()-s.first), s.end)
	jumps := goal < s.position() || goal > s.position()+clock.Second
	if jumps {
		s.rewindFor(goal)
	}
	for began := time.Now(); s.position() < min(goal, s.end) && time.Since(began) < seekBudget; {
		s.tick(!jumps)
		s.bookmark()
	}
	s.show(min(max(1+moment-float64(s.position()), 0), 1))
	return s.position() >= min(goal, s.end)
}

// rewindFor goes to the last bookmark before a goal, unless the world is nearer to it already.
func (s *Spectator) rewindFor(goal clock.Tick) {
	after := slices.IndexFunc(s.bookmarks, func(b *replay.Bookmark) bool { return b.Tick()-s.first > goal })
	if after < 0 {
		after = len(s.bookmarks)
	}
	nearest := s.bookmarks[max(after-1, 0)]
	if s.position() > goal || s.position() < nearest.Tick()-s.first {
		s.report(s.player.Rewind(nearest))
		clear(s.before)
	}
}

func (s *Spectator) bookmark() {
	every := max(s.length/maxBookmarks, 10*clock.Second)
	if s.position() < s.end && s.player.World().Tick() >= s.bookmarks[len(s.bookmarks)-1].Tick()+every {
		s.bookmarks = append(s.bookmarks, s.player.Bookmark())
	}
}

// tick plays up to the next tick, and with news keeps what the followed player is told.
func (s *Spectator) tick(news bool) {
	w := s.player.World()
	for _, actor := range s.view.Actors {
		s.before[actor.ID], _, _ = w.Locate(actor.ID)
	}
	for from := w.Tick(); w.Tick() == from; {
		out, err := s.player.Step()
		if _, diverged := errors.AsType[*replay.DivergenceError](err); diverged {
			if !s.diverged { // every later check differs too
				s.report(err)
			}
			s.diverged = true
		} else if err != nil {
			s.end = from - s.first
			s.report(err)
			return
		}
		if news {
			s.collect(out)
		}
	}
	if online := w.Players(nil); len(online) > 0 && !slices.ContainsFunc(online, func(p world.Sighting) bool { return p.Pose.ID == s.followed }) {
		s.followed = online[0].Pose.ID
	}
}

func (s *Spectator) report(err error) {
	if !errors.Is(err, io.EOF) {
		s.fault = errors.Join(s.fault, err)
	}
}

func (s *Spectator) collect(out world.Output) {
	for _, told := range out.Notices {
		if told.To == 0 || told.To == s.followed {
			s.news.Notices = append(s.news.Notices, told.Notice)
		}
	}
	for _, heard := range out.Cues {
		if heard.To == s.followed || heard.To == 0 && heard.Cue.At.Dist(s.view.Motion.Body.At) <= world.Sight {
			s.news.Cues = append(s.news.Cues, heard.Cue)
		}
	}
}

// show brings the view up to alpha of the way through the last tick.
func (s *Spectator) show(alpha float64) {
	w := s.player.World()
	if w.Profile(s.followed).ID == 0 { // a rewind has gone back to before they first joined
		s.followed = s.earliest
	}
	s.view, s.rules = w.View(s.followed), *w.Rules()
	for i := range s.view.Actors {
		actor := &s.view.Actors[i]
		if from, seen := s.before[actor.ID]; seen && from.Dist(actor.At) < maxStride {
			actor.At, actor.Speed = from.Lerp(actor.At, alpha), from.Dist(actor.At)*clock.TickRate
		}
	}
}

// Follow takes the view of another player who is on.
func (s *Spectator) Follow(player entity.ID) {
	s.followed = player
	s.show(1)
	s.Do(intent.AskTrace{})
}

// TakeError returns what has gone wrong in the playing since the last call.
func (s *Spectator) TakeError() (err error) {
	err, s.fault = s.fault, nil
	return err
}

// Do answers an [intent.AskTrace]. Nothing else can be asked of a recording.
func (s *Spectator) Do(asked intent.Intent) {
	if _, ok := asked.(intent.AskTrace); ok {
		s.news.Trace = new(s.player.World().LastSearch(s.followed))
	}
}

// View returns what the followed player knows. The pointer stays the same.
func (s *Spectator) View() *view.View { return &s.view }

// Rules returns the settings in force. The pointer stays the same too.
func (s *Spectator) Rules() *rules.Set { return &s.rules }

// TakeNews returns what the followed player has been told since the last call.
func (s *Spectator) TakeNews() (news client.News) {
	news, s.news = s.news, client.News{}
	return news
}
