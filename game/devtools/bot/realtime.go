package bot

import (
	"context"
	"errors"
	"time"

	"hearthbond/game/client"
	"hearthbond/game/devtools/internal/harness"
	"hearthbond/gameplay/intent"
)

// answerTicks is how long a host takes to act and tell of it, without the round trip.
const answerTicks = 4

// errTimeUp ends a bot's stay as planned.
var errTimeUp = errors.New("the time is up")

// realTimeClient is a Client on the real clock.
type realTimeClient struct {
	*client.Client
	stop   <-chan struct{}
	ticker *time.Ticker
	until  time.Time // zero for no limit
	trips  int
}

func newRealTimeClient(ctx context.Context, c *client.Client) *realTimeClient {
	return &realTimeClient{Client: c, stop: ctx.Done(), ticker: time.NewTicker(harness.TickLength)}
}

// PlayRealTime waits for a new client to join, and has play steer it in real time until
// ctx ends, which is no error. Then it closes the client.
func PlayRealTime(ctx context.Context, c *client.Client, play func(Client) error) error {
	player := newRealTimeClient(ctx, c)
	defer player.leave()
	if err := player.join(); err != nil {
		return err
	}
	if err := play(player); !errors.Is(err, errTimeUp) {
		return err
	}
	return nil
}

func (s *realTimeClient) join() error {
	for s.State() == client.Joining || s.State() == client.Rejoining {
		if !s.tick() {
			return errors.New("stopped before the host had answered")
		}
	}
	return s.errIfDisconnected()
}

func (s *realTimeClient) leave() {
	s.ticker.Stop()
	s.Close()
}

// tick waits for the next tick and polls, unless the client is stopped first.
func (s *realTimeClient) tick() bool {
	select {
	case <-s.stop:
		return false
	case <-s.ticker.C:
		s.Poll()
		return true
	}
}

// errIfDisconnected says why the client is no longer playing, if it is not.
func (s *realTimeClient) errIfDisconnected() error {
	if s.State() == client.Playing {
		return nil
	}
	return errors.New(s.View().Content.Text.Words(s.DisconnectReason().Text()))
}

func (s *realTimeClient) Step(move intent.Move) error {
	epoch := s.View().Motion.Epoch
	s.Steer(move)
	running := s.tick()
	s.TakeNews()
	if s.View().Motion.Epoch != epoch {
		s.trips++
	}
	if err := s.errIfDisconnected(); err != nil || running && (s.until.IsZero() || time.Now().Before(s.until)) {
		return err
	}
	return errTimeUp
}

func (s *realTimeClient) Do(asked intent.Intent) error {
	s.Client.Do(asked)
	for range answerTicks + int(s.Stats().RoundTrip/harness.TickLength) {
		if err := s.Step(intent.Move{}); err != nil {
			return err
		}
	}
	return nil
}
