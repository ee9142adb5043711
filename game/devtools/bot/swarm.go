package bot

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"sync"
	"time"

	"hearthbond/game/client"
	"hearthbond/game/devtools/internal/harness"
	"hearthbond/game/internal/invite"
	"hearthbond/game/internal/store"
	"hearthbond/game/internal/wire"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
)

// maxBots is the highest player limit that a host can have.
const maxBots = 1024

// SwarmOptions say how many bots join which host, and for how long.
type SwarmOptions struct {
	// Address may be an invite code, which needs no password.
	Address, Password string
	Count             int
	// Duration is how long each bot stays once it has joined.
	Duration time.Duration
	// Rejoin has a bot come back after a drop or a restart, as a player does. Otherwise that is a failure.
	Rejoin bool
	// Characters is a data folder that keeps the characters "Bot 1", "Bot 2"
	// and so on from run to run. If it is empty they are new every time.
	Characters string
	// Out receives a line as each bot joins, and one as it leaves. It may be nil.
	Out io.Writer
}

// Swarm joins a host over QUIC with bots that roam in real time: they wander,
// open doors, travel, trade, craft, bond, and drop and pick up items, as far as
// their packs and surroundings allow. It returns nil if every bot joined and
// stayed until its time was up or ctx ended, and otherwise says why not.
func Swarm(ctx context.Context, options SwarmOptions) error {
	if options.Count < 1 || options.Count > maxBots {
		return fmt.Errorf("the number of bots must be from 1 to %d, not %d", maxBots, options.Count)
	}
	if options.Duration < 0 {
		return fmt.Errorf("bots cannot stay for %v; give a time of 0 or more", options.Duration)
	}
	dial, password, err := invite.Dialer(options.Address, options.Password, harness.TrustAny)
	if err != nil {
		return err
	}
	options.Password = password
	if options.Out == nil {
		options.Out = io.Discard
	}
	if options.Characters == "" {
		temp, err := harness.TempFolder("bots")
		if err != nil {
			return err
		}
		defer os.RemoveAll(temp.Dir())
		options.Characters = temp.Dir()
	}
	folder, err := store.OpenFolder(options.Characters)
	if err != nil {
		return err
	}
	defs, err := content.Load()
	if err != nil {
		return err
	}
	s := &swarm{dial: dial, SwarmOptions: options, defs: defs, folder: folder}
	faults := make([]error, options.Count)
	var bots sync.WaitGroup
	for i := range faults {
		bots.Go(func() { faults[i] = s.runBot(ctx, i+1) })
	}
	bots.Wait()
	return summarise(faults)
}

type swarm struct {
	SwarmOptions
	dial    func() *wire.Conn
	defs    *content.Registry
	folder  store.Folder
	writing sync.Mutex
}

func (s *swarm) report(format string, args ...any) {
	s.writing.Lock()
	defer s.writing.Unlock()
	fmt.Fprintf(s.Out, format+"\n", args...)
}

// runBot is one bot's whole stay.
func (s *swarm) runBot(ctx context.Context, number int) error {
	character, err := openCharacter(s.folder, number)
	if err != nil {
		return err
	}
	defer character.Close()

	began := time.Now()
	player := newRealTimeClient(ctx, client.New(client.Options{
		Content: s.defs, Dial: s.dial, Character: character, Password: s.Password,
	}))
	defer player.leave()
	if err := player.join(); err != nil {
		return err
	}
	s.report("%s joined in %v", character.Name(), time.Since(began).Round(time.Millisecond))

	joined, before := time.Now(), player.Stats().Received
	player.until = joined.Add(s.Duration)
	r := newRoamer(player, rand.New(rand.NewPCG(uint64(number), uint64(player.View().Tick))))
	for err = r.roam(); s.Rejoin && player.State() == client.Rejoining; err = r.roam() {
		if err := player.join(); err != nil {
			return err
		}
		s.report("%s rejoined", character.Name())
	}
	if !errors.Is(err, errTimeUp) {
		return err
	}
	s.report("%s left after %d errands and %d trips, having received %.1f KB/s", character.Name(), r.errands, player.trips,
		float64(player.Stats().Received-before)/1000/time.Since(joined).Seconds())
	return nil
}

func openCharacter(folder store.Folder, number int) (*store.Character, error) {
	n := uint8(number)
	return harness.Character(folder, fmt.Sprint("Bot ", number), entity.Looks{Skin: n, Hair: n / 2, Style: n / 3, Tunic: n})
}

// summarise names each cause once, since bots tend to fail alike.
func summarise(faults []error) error {
	var causes []error
	failed, seen := 0, map[string]bool{}
	for _, fault := range faults {
		if fault == nil {
			continue
		}
		failed++
		if !seen[fault.Error()] {
			seen[fault.Error()], causes = true, append(causes, fault)
		}
	}
	if failed == 0 {
		return nil
	}
	return fmt.Errorf("%d of %d bots did not join and stay: %w", failed, len(faults), errors.Join(causes...))
}
