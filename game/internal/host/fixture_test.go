package host

import (
	"crypto/ed25519"
	"crypto/sha256"
	"slices"
	"strings"
	"testing"
	"time"

	"go.uber.org/goleak"

	"hearthbond/config"
	"hearthbond/config/atomicfile"
	"hearthbond/game/client"
	"hearthbond/game/internal/store"
	"hearthbond/game/internal/wire"
	"hearthbond/game/internal/wire/badlink"
	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/content/contenttest"
	"hearthbond/gameplay/cue"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/intent"
	"hearthbond/gameplay/world"
	"hearthbond/physics"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// character is a character store with no file. Its key follows from a word.
type character struct {
	name  string
	key   ed25519.PrivateKey
	bonds []entity.Bond
}

func newCharacter(name string) *character {
	seed := sha256.Sum256([]byte(name))
	return &character{name: name, key: ed25519.NewKeyFromSeed(seed[:])}
}

func (c *character) Name() string                       { return c.name }
func (c *character) Looks() entity.Looks                { return entity.Looks{} }
func (c *character) Identity() entity.Identity          { return entity.Identity(c.key[ed25519.SeedSize:]) }
func (c *character) Sign(statement []byte) []byte       { return ed25519.Sign(c.key, statement) }
func (c *character) Bonds(entity.WorldID) []entity.Bond { return c.bonds }

func (c *character) SaveBond(bond entity.Bond) error {
	c.bonds = append(c.bonds, bond)
	return nil
}

// testHost is a host and its clients, stepped together by hand.
type testHost struct {
	*Host
	t        testing.TB
	options  Options
	now      time.Time
	address  string // set once guests come by QUIC
	password string
	players  []*player
	links    []*badlink.Link
}

func newTestHost(t testing.TB) *testHost { return newTestHostIn(t, Creation{Flat: true}) }

func newTestHostIn(t testing.TB, creation Creation) *testHost {
	h := &testHost{t: t, now: time.Unix(1_800_000_000, 0)}
	h.options = Options{
		Content: contenttest.Base(),
		Folder:  must(store.OpenFolder(t.TempDir())).WithFS(atomicfile.Volatile()), World: "Midgard", Create: &creation,
		Settings: config.Defaults(), Clock: func() time.Time { return h.now },
	}
	h.open()
	t.Cleanup(func() {
		h.Abandon()
		for _, p := range h.players {
			p.Close()
		}
	})
	return h
}

func (h *testHost) open() {
	h.Host = must(Open(h.options))
	if h.address != "" {
		must(h.Listen(h.address))
	}
}

func (h *testHost) listen() { h.address = must(h.Listen("127.0.0.1:0")).String() }

func onBothTransports(t *testing.T, test func(*testing.T, *testHost)) {
	t.Run("pipe", func(t *testing.T) { test(t, newTestHost(t)) })
	t.Run("quic", func(t *testing.T) {
		h := newTestHost(t)
		h.listen()
		test(t, h)
	})
}

func (h *testHost) dial() *wire.Conn {
	if h.address != "" {
		return wire.Dial(h.address, h.options.Folder.TrustHost)
	}
	return h.Connect(false)
}

func (h *testHost) set(name, value string) {
	h.options.Settings = must(h.schema.With(h.options.Settings, name, value))
	h.Apply(h.options.Settings)
}

func (h *testHost) tick() { h.tickAround(h.Step) }

func (h *testHost) tickAround(step func()) {
	h.now = h.now.Add(tickLength)
	for _, p := range h.players {
		p.Steer(p.move)
		p.Flush()
	}
	h.pumpLinks()
	step()
	h.Flush()
	h.pumpLinks()
	h.poll()
}

func (h *testHost) poll() {
	for _, p := range h.players {
		if !p.stalled {
			p.Poll()
			news := p.TakeNews()
			p.cues = append(p.cues, news.Cues...)
			for _, notice := range news.Notices {
				p.notices = append(p.notices, h.options.Content.Text.Words(notice.Text))
			}
		}
	}
}

func (h *testHost) wait(ticks clock.Tick) {
	for range ticks {
		h.tick()
	}
}

func (h *testHost) until(what string, done func() bool) {
	h.t.Helper()
	for ticks := clock.Tick(0); !done(); ticks++ {
		if ticks > 30*clock.Second {
			h.t.Fatalf("gave up waiting until %s", what)
		}
		h.tick()
	}
}

// settle lets an action and its answer cross even a bad link.
func (h *testHost) settle() {
	h.wait(2 * wire.SnapshotEvery)
	if len(h.links) > 0 {
		h.wait(2 * clock.Second)
	}
}

func (h *testHost) place(prefab entity.Prefab, x, y float64) entity.ID {
	id := must(h.Editor().Place(world.Placement{Prefab: prefab, At: physics.V(x, y)}))
	h.settle()
	return id
}

func (h *testHost) expect(ok bool, format string, args ...any) {
	h.t.Helper()
	if !ok {
		h.t.Fatalf(format, args...)
	}
}

// player is a client, and what it has been told.
type player struct {
	*client.Client
	*character
	server  *testHost
	conn    *wire.Conn
	move    intent.Move
	stalled bool
	notices []string
	cues    []cue.Cue
}

// startJoin makes a client with some content of its own, and takes no step.
func (h *testHost) startJoin(who *character, own *content.Registry, dial func() *wire.Conn) *player {
	p := &player{character: who, server: h}
	p.Client = client.New(client.Options{Content: own, Character: who, Password: h.password, Clock: h.options.Clock, Dial: func() *wire.Conn {
		p.conn = dial()
		return p.conn
	}})
	h.players = append(h.players, p)
	return p
}

// awaitAnswer returns once the client is in or refused.
func (p *player) awaitAnswer() *player {
	p.server.until(p.name+" is answered", func() bool { return p.State() != client.Joining })
	return p
}

func (h *testHost) tryJoin(who *character, dial func() *wire.Conn) *player {
	return h.startJoin(who, h.options.Content, dial).awaitAnswer()
}

func (h *testHost) guest(name string) *player {
	p := h.tryJoin(newCharacter(name), h.dial)
	h.expect(p.State() == client.Playing, "%s did not get in: %v", name, p.Err())
	return p
}

func (h *testHost) admin(name string) *player { return h.guest(name).promote() }

func (p *player) promote() *player {
	p.server.Appoint(p.Identity(), true)
	p.say("devcommands")
	return p
}

func (p *player) id() entity.ID   { return p.View().Self.ID }
func (p *player) at() physics.Vec { return p.server.World().Motion(p.id()).Body.At }

func (p *player) do(intent intent.Intent) {
	p.notices, p.cues = nil, nil
	p.Do(intent)
	p.server.settle()
}

func (p *player) say(line string) { p.do(intent.Console{Line: line}) }

func (p *player) wasTold(words string) bool {
	return slices.ContainsFunc(p.notices, func(line string) bool { return strings.Contains(line, words) })
}

func (p *player) expectTold(words string) {
	p.server.t.Helper()
	p.server.expect(p.wasTold(words), "%s was told %q, with nothing of %q", p.name, p.notices, words)
}

func (p *player) expectGone(code wire.DisconnectCode) {
	p.server.t.Helper()
	p.server.expect(p.State() == client.Gone && p.DisconnectReason().Code == code, "%s is in state %v after %v, want gone after %v", p.name, p.State(), p.DisconnectReason().Code, code)
}

func (p *player) carries(item entity.Item) (count int) {
	for _, stack := range p.View().Self.Pack {
		if stack.Item == item {
			count += stack.Count
		}
	}
	return count
}

// answerTo carries out an operator's console line, and returns the answer in English.
func (h *testHost) answerTo(line string) (lines []string) {
	for _, message := range h.Command(line).Lines {
		lines = append(lines, h.options.Content.Text.Words(message))
	}
	return lines
}
