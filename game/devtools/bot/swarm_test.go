package bot

import (
	"bytes"
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"go.uber.org/goleak"

	"hearthbond/config"
	"hearthbond/game/client"
	"hearthbond/game/devtools/internal/harness"
	"hearthbond/game/internal/host"
	"hearthbond/game/internal/store"
	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/content/contenttest"
	"hearthbond/gameplay/intent"
	"hearthbond/gameplay/worldkey"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

// steppedClient is a Client that steps its own host, as fast as they go, until a given tick.
type steppedClient struct {
	*client.Client
	host  *harness.Host
	clock *harness.Clock
	until clock.Tick
}

func (s steppedClient) Step(move intent.Move) error {
	if s.clock.Ticks() >= s.until {
		return errTimeUp
	}
	s.Steer(move)
	s.Flush()
	s.clock.Tick()
	s.host.Step()
	s.host.Flush()
	s.Poll()
	return s.Err()
}

func (s steppedClient) Do(asked intent.Intent) error {
	s.Client.Do(asked)
	return New(s).Idle(answerTicks)
}

// roamFor lets the first bot roam a world on a fast clock, and returns it.
func roamFor(t *testing.T, options host.Options, ticks clock.Tick) *roamer {
	if testing.Short() {
		t.Skip("plays for minutes of game time")
	}
	character := must(openCharacter(options.Folder, 1))(t)
	defer character.Close()
	s := steppedClient{clock: new(harness.Clock), until: ticks}
	options.Settings, options.Clock = config.Defaults(), s.clock.Now
	s.host = must(harness.OpenHost(options, false))(t)
	s.Client = client.New(client.Options{Content: options.Content, Dial: s.host.Dial, Character: character, Clock: s.clock.Now})
	for s.State() == client.Joining {
		check(t, s.Step(intent.Move{}))
	}
	r := newRoamer(s, rand.New(rand.NewPCG(1, 1)))
	if err := r.roam(); !errors.Is(err, errTimeUp) {
		t.Error(err)
	}
	s.Close()
	check(t, s.host.Close())
	return r
}

func TestARoamerTradesCraftsBondsAndTravels(t *testing.T) {
	m := newMarket(t, 1)
	roamFor(t, host.Options{Content: contenttest.Base(), Folder: m.folder, World: marketName}, 2*clock.Minute)
	var seen activities
	w := m.load(t)
	if seen.note(w); seen != everything || math.Abs(worth(w.World)-m.worth) > 1e-6 {
		t.Errorf("it did %+v, and items worth %v are now worth %v", seen, m.worth, worth(w.World))
	}
}

func TestARoamerUsesTheTomeOfAQuickStart(t *testing.T) {
	r := roamFor(t, host.Options{
		Content: contenttest.Base(), Folder: must(store.OpenFolder(t.TempDir()))(t), World: "w",
		Create: &host.Creation{Seed: 1, Keys: worldkey.Set{worldkey.QuickStart}},
	}, clock.Minute)
	if r.view().Journal.Times(content.OpenedDoor, "") == 0 || r.view().Motion.Epoch == 0 || r.errands < 10 {
		t.Errorf("it has done %v after %d errands and %d trips", r.view().Journal.Counts, r.errands, r.view().Motion.Epoch)
	}
}

// serve runs a flat world in real time on loopback.
func serve(t *testing.T, password string) *harness.Host {
	settings := config.Defaults()
	settings.Server.Password = password
	h := must(harness.OpenHost(host.Options{
		Content: contenttest.Base(), Folder: must(store.OpenFolder(t.TempDir()))(t), World: "w", Create: &host.Creation{Flat: true}, Settings: settings,
	}, true))(t)
	t.Cleanup(func() { check(t, h.Close()) })
	go h.Run(t.Context())
	return h
}

func TestASwarmJoinsAndStays(t *testing.T) {
	address := serve(t, "mead").Address
	var out bytes.Buffer
	check(t, Swarm(t.Context(), SwarmOptions{Address: address, Password: "mead", Count: 3, Duration: time.Second / 4, Out: &out}))
	if strings.Count(out.String(), "joined") != 3 || strings.Count(out.String(), "left") != 3 {
		t.Error(out.String())
	}
}

func TestASwarmThatIsRefusedSaysWhyOnce(t *testing.T) {
	address := serve(t, "mead").Address
	err := Swarm(t.Context(), SwarmOptions{Address: address, Count: 2, Duration: time.Hour})
	if err == nil || !strings.HasPrefix(err.Error(), "2 of 2") || !strings.Contains(err.Error(), "password") || strings.Contains(err.Error(), "\n") {
		t.Errorf("got %v", err)
	}
}

// onWrite is a writer that calls a function in place of keeping anything.
type onWrite func()

func (f onWrite) Write(line []byte) (int, error) {
	f()
	return len(line), nil
}

func TestAKickedBotHasNotStayed(t *testing.T) {
	h := serve(t, "")
	kick := onWrite(func() { h.Command("kick Bot 1") })
	if Swarm(t.Context(), SwarmOptions{Address: h.Address, Count: 1, Duration: time.Hour, Out: kick}) == nil {
		t.Error("the swarm reported success")
	}
}

func TestASwarmLeavesWhenItsContextEnds(t *testing.T) {
	address := serve(t, "").Address
	ctx, cancel := context.WithCancel(t.Context())
	check(t, Swarm(ctx, SwarmOptions{Address: address, Count: 1, Duration: time.Hour, Out: onWrite(cancel)}))
}

func TestASwarmRefusesNumbersThatMakeNoSense(t *testing.T) {
	for _, options := range []SwarmOptions{{Count: 0}, {Count: maxBots + 1}, {Count: 1, Duration: -1}} {
		options.Address = "127.0.0.1:0"
		if err := Swarm(t.Context(), options); err == nil || strings.Contains(err.Error(), "did not join") {
			t.Errorf("%+v gave %v", options, err)
		}
	}
}
