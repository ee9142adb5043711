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

func (c *realTimeClient) join() error {
	for c.State() == client.Joining || c.State() == client.Rejoining {
		if !c.tick() {
			return errors.New("stopped before the host had answered")
		}
	}
	return c.errIfDisconnected()
}

func (c *realTimeClient) leave() {
	c.ticker.Stop()
	c.Close()
}

// tick waits for the next tick and polls, unless the client is stopped first.
func (c *realTimeClient) tick() bool {
	select {
	case <-c.stop:
		return false
	case <-c.ticker.C:
		c.Poll()
		return true
	}
}

// errIfDisconnected says why the client is no longer playing, if it is not.
func (c *realTimeClient) errIfDisconnected() error {
	if c.State() == client.Playing {
		return nil
	}
	return errors.New(c.View().Content.Text.Words(c.DisconnectReason().Text()))
}

func (c *realTimeClient) Step(move intent.Move) error {
	epoch := c.View().Motion.Epoch
	c.Steer(move)
	running := c.tick()
	c.TakeNews()
	if c.View().Motion.Epoch != epoch {
		c.trips++
	}
	if err := c.errIfDisconnected(); err != nil || running && (c.until.IsZero() || time.Now().Before(c.until)) {
		return err
	}
	return errTimeUp
}

func (c *realTimeClient) Do(asked intent.Intent) error {
	c.Client.Do(asked)
	for range answerTicks + int(c.Stats().RoundTrip/harness.TickLength) {
		if err := c.Step(intent.Move{}); err != nil {
			return err
		}
	}
	return nil
}
