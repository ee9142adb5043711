// Package host runs one world for its players: the ticker, the connections,
// who is told what, and saving.
//
// A step waits for nothing. Connections are queues that other goroutines fill
// and empty, and saves are copied between steps and written elsewhere.
package host

import (
	"cmp"
	"crypto/rand"
	"errors"
	"log/slog"
	"net/netip"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"hearthbond/config"
	"hearthbond/game/internal/portmap"
	"hearthbond/game/internal/replay"
	"hearthbond/game/internal/store"
	"hearthbond/game/internal/wire"
	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/difficulty"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/rules"
	"hearthbond/gameplay/world"
	"hearthbond/gameplay/world/worldsave"
	"hearthbond/gameplay/worldkey"
)

// Options say which world is hosted, and how.
type Options struct {
	Content *content.Registry
	Folder  store.Folder
	// World is the world's name in the folder.
	World string
	// Create says how to make the world if there is none of that name. If it
	// is nil, there must be one.
	Create   *Creation
	Settings config.Settings
	// Password, if set, stands in for the one in the settings, and is never saved.
	Password string
	// Clock is the wall clock. Nil means the real one.
	Clock func() time.Time
	// Log may be nil.
	Log *slog.Logger
	// Audit takes the record of chat, admins' commands, and what players do to each other's things. It may be nil.
	Audit *slog.Logger
	// Lap, if set, is called as each phase of a step ends, with the phase's
	// name. It must not call the host.
	Lap func(phase string)
	// Observe, if set, is called after each step of the world, those between ticks
	// included. It may query the world, but must not keep its arguments or call the host.
	Observe func(world.Input, world.Output)
}

// Creation is the choices that are made once, for a new world.
type Creation struct {
	Seed int64
	// Flat makes the bare meadow on which scenarios are staged.
	Flat       bool
	Keys       worldkey.Set
	Difficulty difficulty.Set
}

// Host is one running world. Its methods may be called from any goroutine.
type Host struct {
	folder  store.Folder
	schema  *config.Schema
	name    string
	clock   func() time.Time
	log     *slog.Logger
	lap     func(phase string)
	observe func(world.Input, world.Output)

	// mu is held for the whole of a step, and never while waiting for the disk or the network.
	mu       sync.Mutex
	world    *world.World
	server   config.Server
	rules    rules.Set
	listener *wire.Listener
	relay    relayState
	// steps counts steps. Unlike the world's tick, it goes on through a pause.
	steps   clock.Tick
	pausers int // how many players ask for a pause
	paused  bool
	// closedAs is zero until it closes, and then what is told to those who knock, as they do who rejoin at once.
	closedAs wire.DisconnectCode
	stopped  chan struct{} // closed once Run should return

	// input gathers all that the world's next step is to be given.
	input world.Input

	pending      []*pendingConn
	joining      []*peer      // admitted in this step, and waiting for the world to give them an ID
	peers        []*peer      // by rising ID
	disconnected []*wire.Conn // ended in this step

	admins        savedList[entity.Identity]
	sessionAdmins []entity.Identity
	bans          savedList[config.Ban]
	// lastNetwork is where each character last joined from, since the host opened.
	lastNetwork map[entity.Identity]netip.Prefix
	passwords   passwords
	guesses     guessLimiter

	recorder *replay.Recorder
	// recording is nil unless a player has asked for one that is not yet written.
	recording *recordRequest

	audit      *slog.Logger
	restarting atomic.Bool
	timings    timings
	router     portmap.State
	packs      packServer
	saver      saver
	zoneCache  zoneCache
	shared     sharedState
	scratch    scratch

	pacesCollector   bool
	collectorPercent int
}

// Open loads or makes a world. Nothing moves until Run or Step, and no socket
// is open until Listen. Its errors are those of the store.
func Open(options Options) (*Host, error) {
	h := &Host{
		folder:  options.Folder,
		schema:  config.NewSchema(options.Content),
		clock:   options.Clock,
		log:     cmp.Or(options.Log, slog.New(slog.DiscardHandler)),
		audit:   cmp.Or(options.Audit, slog.New(slog.DiscardHandler)),
		lap:     options.Lap,
		observe: options.Observe,
		stopped: make(chan struct{}),

		packs:       newPackServer(options.Content),
		lastNetwork: map[entity.Identity]netip.Prefix{},
		passwords:   passwords{override: options.Password, excused: map[entity.Identity]string{}},
	}
	h.setSettings(options.Settings)
	if h.clock == nil {
		h.clock = time.Now
	}
	if h.lap == nil {
		h.lap = func(string) {}
	}
	if h.observe == nil {
		h.observe = func(world.Input, world.Output) {}
	}
	file, err := h.load(options)
	if errors.Is(err, store.ErrMissing) && options.Create != nil {
		file, err = h.create(options)
	}
	if err != nil {
		return nil, err
	}
	h.name, h.saver.file = file.Name(), file
	h.shared.rules = wire.Encode(wire.Rules(options.Settings.Rules))
	h.zoneCache.encodeOverview(h.world)
	h.world.OnLap(h.lap)
	h.startRecording()
	return h, nil
}

func (h *Host) load(options Options) (*store.WorldFile, error) {
	file, save, err := h.folder.OpenWorld(options.World)
	if err != nil {
		return nil, err
	}
	var dangling []error
	h.world, dangling = world.Load(options.Content, save, options.Settings.Rules, h.log)
	for _, fault := range dangling {
		h.log.Warn("a saved record points at something missing", "world", file.Name(), "fault", fault)
	}
	if missing := h.world.Missing(); len(missing) > 0 {
		h.log.Warn("the world has things from a content pack that is gone or changed; they are hidden until it is back",
			"world", file.Name(), "missing", strings.Join(missing, ", "))
	}
	return file, nil
}

func (h *Host) create(options Options) (*store.WorldFile, error) {
	spec := worldsave.Spec{Seed: options.Create.Seed, Flat: options.Create.Flat, Keys: options.Create.Keys, Difficulty: options.Create.Difficulty}
	rand.Read(spec.ID[:])
	rand.Read(spec.Secret[:])
	h.world = world.New(options.Content, spec, options.Settings.Rules, h.log)
	return h.folder.CreateWorld(options.World, h.world.Flush())
}

// Connect returns the client's end of a new pipe. The hosting player connects
// as an admin, whom no password, ban or player limit keeps out.
func (h *Host) Connect(admin bool) *wire.Conn {
	theirs, ours := wire.Pipe()
	h.accept(ours, netip.Addr{}, admin)
	return theirs
}

// Apply puts new settings in force: every client gets the rules, and the admins
// and bans take effect on those who are on. The port stays as it is.
func (h *Host) Apply(settings config.Settings) {
	h.mu.Lock()
	defer h.mu.Unlock()
	admitted := h.admits()
	h.setSettings(settings)
	h.followRelay()
	if save := h.ensurePassword(); save != nil {
		h.writeSoon(save)
	}
	if h.listener != nil && h.admits() != admitted {
		h.log.Warn("the settings have changed who may join", "admits", h.admits())
	}
	for _, ban := range h.bans.unsaved { // a fault in the file may have kept them out
		h.saveBan(ban)
	}
	h.input.Rules = &settings.Rules
	h.shared.rules = wire.Encode(wire.Rules(settings.Rules))
	h.broadcast(h.shared.rules)
	h.enforceRights()
	h.advertise()
}

// Carried returns, for each player who is on, the bytes that their present
// connection has carried to them, as [wire.Conn.Carried] counts them.
func (h *Host) Carried() map[entity.ID]int64 {
	h.mu.Lock()
	defer h.mu.Unlock()
	carried := make(map[entity.ID]int64, len(h.peers))
	for _, p := range h.peers {
		carried[p.id] = p.conn.Carried()
	}
	return carried
}

// SetPaused asks for one player that the world stand still, or takes that back. It
// does so only while as many ask as are in it, and its wall timers go on.
func (h *Host) SetPaused(paused bool) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if paused {
		h.pausers++
	} else {
		h.pausers = max(h.pausers-1, 0)
	}
}
