package bench

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"os/signal"
	"runtime"
	"strings"
	"sync"
	"syscall"

	"hearthbond/game/client"
	"hearthbond/game/devtools/bot"
	"hearthbond/game/devtools/internal/harness"
	"hearthbond/game/internal/store"
	"hearthbond/game/internal/wire"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
)

// botOptionsVariable holds the botOptions, in the environment of the bots' process.
const botOptionsVariable = "HEARTHBOND_BENCH_BOTS"

// botOptions are all that the bots' process is told. It plays until its standard
// input ends, so it never outlives the host.
type botOptions struct {
	Layout layout
	// Characters is the data folder that holds the bots' characters.
	Characters string
	// Address is the host's. If it is empty, a bridge leads there.
	Address string
	// Idle is Options.IdleBots.
	Idle bool
}

func nameOf(player int) string { return fmt.Sprint("Bot ", player+1) }

func createCharacters(folder store.Folder, count int) ([]entity.Identity, error) {
	identities := make([]entity.Identity, count)
	for i := range identities {
		character, err := folder.CreateCharacter(nameOf(i), entity.Looks{})
		if err != nil {
			return nil, err
		}
		identities[i] = character.Identity()
		if err := character.Close(); err != nil {
			return nil, err
		}
	}
	return identities, nil
}

// botProcess is the bots' process, as the host's side sees it.
type botProcess struct {
	input io.Closer
	ended chan struct{}
	err   error // set before ended is closed
}

func startBots(h *harness.Host, options botOptions) (*botProcess, error) {
	self, err := os.Executable()
	if err != nil {
		return nil, err
	}
	text, _ := json.Marshal(options) // it is only numbers and strings
	var stderr strings.Builder
	process := exec.Command(self)
	process.Env, process.Stderr = append(os.Environ(), botOptionsVariable+"="+string(text)), &stderr
	input, inErr := process.StdinPipe()
	output, outErr := process.StdoutPipe()
	if err := cmp.Or(inErr, outErr, process.Start()); err != nil {
		return nil, fmt.Errorf("cannot start the bots: %w", err)
	}

	var b bridge
	for i := 0; options.Address == "" && i < options.Layout.Players; i++ {
		b.conns = append(b.conns, h.Dial())
	}
	p := &botProcess{input: input, ended: make(chan struct{})}
	go func() {
		defer close(p.ended)
		b.run(output, input)
		if err := process.Wait(); err != nil {
			p.err = fmt.Errorf("the bots failed: %s", cmp.Or(strings.TrimSpace(stderr.String()), err.Error()))
		}
	}()
	return p, nil
}

func (p *botProcess) stop() error {
	p.input.Close()
	<-p.ended
	return p.err
}

// PlayIfAsked plays the bots, and exits, if [Run] started this process for that.
func PlayIfAsked() {
	text := os.Getenv(botOptionsVariable)
	if text == "" {
		return
	}
	// Ctrl+C reaches both processes, and the host's says when to stop.
	signal.Ignore(os.Interrupt, syscall.SIGTERM)
	// Real players bring their own machines. These leave the host a core.
	runtime.GOMAXPROCS(max(runtime.NumCPU()-1, 1))
	var options botOptions
	err := json.Unmarshal([]byte(text), &options)
	if err == nil {
		lowerPriority(options.Idle)
		err = options.play(os.Stdin, os.Stdout)
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	os.Exit(0)
}

// play runs every bot until the input ends, or one of them fails.
func (o botOptions) play(input io.Reader, output io.Writer) error {
	folder, err := store.OpenFolder(o.Characters)
	if err != nil {
		return err
	}
	defs, err := content.Load()
	if err != nil {
		return err
	}
	ctx, stop := context.WithCancelCause(context.Background())
	var b bridge
	var bots sync.WaitGroup
	for number := range o.Layout.Players {
		conn := o.connect(&b)
		bots.Go(func() { stop(o.playOne(ctx, defs, folder, number, conn)) })
	}
	go func() {
		b.run(input, output)
		stop(nil)
	}()
	bots.Wait()
	if cause := context.Cause(ctx); !errors.Is(cause, context.Canceled) {
		return cause
	}
	return nil
}

func (o botOptions) connect(b *bridge) *wire.Conn {
	if o.Address != "" {
		return harness.Dial(o.Address)
	}
	ours, theirs := wire.Pipe()
	b.conns = append(b.conns, theirs)
	return ours
}

// playOne is one bot's stay. It never rejoins: to be dropped is to fail.
func (o botOptions) playOne(ctx context.Context, defs *content.Registry, folder store.Folder, number int, conn *wire.Conn) error {
	character, err := folder.OpenCharacter(nameOf(number))
	if err != nil {
		return err
	}
	defer character.Close()
	player := client.New(client.Options{Content: defs, Dial: func() *wire.Conn { return conn }, Character: character})
	if err := bot.PlayRealTime(ctx, player, func(c bot.Client) error { return o.Layout.play(c, number) }); err != nil {
		return fmt.Errorf("%s: %w", character.Name(), err)
	}
	return nil
}
