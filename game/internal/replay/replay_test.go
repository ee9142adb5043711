package replay

import (
	"bytes"
	"errors"
	"io"
	"log/slog"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/fxamacker/cbor/v2"

	"hearthbond/gameplay/bond"
	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/content/contenttest"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/fuzztest"
	"hearthbond/gameplay/intent"
	"hearthbond/gameplay/rules"
	"hearthbond/gameplay/world"
	"hearthbond/gameplay/world/worldsave"
	"hearthbond/physics"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

var (
	secret = [32]byte([]byte("a secret that signs every bond.."))
	astrid = entity.Identity([]byte("the public key of one character."))
)

// game is a recorded world with one player and a boar.
type game struct {
	*Recorder
	t            testing.TB
	dir          string
	log          bytes.Buffer
	rng          *rand.Rand
	now          clock.WallTime
	player, boar entity.ID
}

func newGame(t testing.TB, defs *content.Registry) *game {
	g := &game{t: t, dir: filepath.Join(t.TempDir(), "journal"), rng: rand.New(rand.NewPCG(1, 2)), now: 1e12}
	log := slog.New(slog.NewTextHandler(&g.log, nil))
	spec := worldsave.Spec{ID: entity.WorldID{7}, Secret: secret, Flat: true}
	g.Recorder = Record(world.New(defs, spec, rules.Defaults(), log), g.dir, log)
	t.Cleanup(func() {
		if !g.closed() {
			g.Close()
		}
	})
	claim := bond.Signer{World: spec.ID, Secret: secret}.Sign(astrid, "Wolf", entity.GiftRank)
	forged := bond.Signer{World: spec.ID}.Sign(astrid, "Lox", entity.FirstRank)
	g.player = world.Editor(g.Step).Join(world.Arrival{Identity: astrid, Name: "Astrid", Bonds: []entity.Bond{claim, forged}})
	g.boar = must(world.Editor(g.Step).Place(world.Placement{Prefab: "Boar", At: physics.V(9, 9), By: g.player}))
	return g
}

func (g *game) closed() bool {
	select {
	case <-g.stopped:
		return true
	default:
		return false
	}
}

func (g *game) play(ticks clock.Tick, intents ...intent.Intent) {
	for range ticks {
		g.now += 33
		move := intent.Steer(physics.Heading(7*g.rng.Float64()), 0, 0)
		in := world.Input{Now: g.now, Moves: []intent.MoveCommand{{Player: g.player, Move: move}}}
		for _, asked := range intents {
			in.Intents = append(in.Intents, intent.Request{Player: g.player, Intent: asked})
		}
		if g.Step(in); g.world.Tick()%clock.Minute == 0 {
			g.Wait() // the test runs faster than a disk is asked to
		}
		intents = nil
	}
}

func (g *game) save() string {
	path := filepath.Join(g.t.TempDir(), "game.replay")
	if err := <-g.SaveTo(path); err != nil {
		g.t.Fatal(err)
	}
	return path
}

// playOut returns a player as far on as it got, and what stopped it short of the end.
func playOut(recording *Recording) (*Player, error) {
	player, err := recording.Play()
	for err == nil {
		_, err = player.Step()
	}
	if errors.Is(err, io.EOF) {
		return player, nil
	}
	return player, err
}

func (g *game) expectReplayed(path string) *Player {
	g.t.Helper()
	player, err := playOut(must(Open(path)))
	if err != nil {
		g.t.Fatal(err)
	}
	if got, want := player.World().Motion(g.player), g.world.Motion(g.player); got != want || player.World().Tick() != g.world.Tick() {
		g.t.Fatalf("the replay ends at tick %d with %+v, and the game at %d with %+v", player.World().Tick(), got, g.world.Tick(), want)
	}
	return player
}

func TestARecordingPlaysToTheSameWorld(t *testing.T) {
	g := newGame(t, contenttest.With(t, "[creature.Boar]\nhealth = 77", ""))
	g.play(100, intent.Whistle{})
	player := g.expectReplayed(g.save())
	if status, _ := player.World().Inspect(g.boar); status.Health != 77 {
		t.Errorf("the boar has %v health, and the host's pack gives it 77", status.Health)
	}
	if got := player.World().Bonds(g.player); !slices.Equal(got, bond.Set{"Wolf"}) || player.Checks() != 4 {
		t.Errorf("got the bonds %v and %d checks, want the one that was signed, and a check for each second begun", got, player.Checks())
	}
}

func TestTheLastTenMinutesAreKeptAndNoMoreThanTwenty(t *testing.T) {
	g := newGame(t, contenttest.Base())
	for range 5 {
		g.play(7 * clock.Minute)
		path := g.save()
		g.expectReplayed(path)
		if kept := must(must(Open(path)).Ticks()); kept < min(Kept, g.world.Tick()) || kept > 2*Kept+clock.Second {
			t.Fatalf("%d ticks are kept of %d", kept, g.world.Tick())
		}
	}
}

func TestAPauseCostsNothingAndStillClosesDoors(t *testing.T) {
	g := newGame(t, contenttest.Base())
	g.Step(world.Input{Paused: true, Edits: []world.Edit{{Give: &world.Gift{To: g.player, Stack: entity.Stack{Item: "TownPortal_Tome", Count: 1}}}}})
	g.play(clock.Second, intent.OpenDoor{})
	if _, open := g.world.DoorOf(g.player); !open {
		t.Fatal("no door opened")
	}
	before := len(must(os.ReadFile(g.save())))
	for range 20 * clock.Minute {
		g.now += 33
		g.Step(world.Input{Paused: true, Now: g.now, Saved: g.world.Tick()})
	}
	g.play(1)
	path := g.save()
	if _, open := g.expectReplayed(path).World().DoorOf(g.player); open {
		t.Error("the door outlived the pause")
	}
	if grown := len(must(os.ReadFile(path))) - before; grown > 300 {
		t.Errorf("the pause took %d bytes", grown)
	}
}

func TestARecordingHoldsNothingPrivate(t *testing.T) {
	g := newGame(t, contenttest.Base())
	g.play(Kept+clock.Second, intent.Chat{Line: "meet at mine"}) // a second start, with the player in it
	g.play(1, intent.Chat{Line: "meet at mine"}, intent.Console{Line: "meet at mine"}, intent.Console{Line: "say meet at mine"}, intent.Console{Line: "bonds"})
	g.Step(world.Input{SaveFault: "cannot write /home/astrid/w.world"})
	for range 2 {
		path := g.save()
		g.expectReplayed(path)
		var inflated []byte
		data := must(os.ReadFile(path))
		blocks, _ := splitBlocks(data[len(magic) : len(data)-len(secret)])
		for _, block := range blocks {
			inflated = append(inflated, must(inflate(block))...)
		}
		for _, private := range []string{string(secret[:]), string(astrid[:]), "meet at mine", "/home"} {
			if bytes.Contains(inflated, []byte(private)) {
				t.Errorf("the recording holds %q", private)
			}
		}
		if !bytes.Contains(inflated, []byte("bonds")) {
			t.Error("a command is not in the recording, or the search sees nothing")
		}
		g.play(Kept)
	}
}

func TestADivergenceNamesTheTickAndTheEntity(t *testing.T) {
	g := newGame(t, contenttest.Base())
	g.play(70)
	g.world.Step(world.Input{Paused: true, Edits: []world.Edit{{Remove: g.boar}}}) // behind the recorder's back
	g.play(70)
	_, err := playOut(must(Open(g.save())))
	want := DivergenceError{Agreed: 60, Tick: 90, Entity: g.boar, Prefab: "Boar"}
	if got, ok := errors.AsType[*DivergenceError](err); !ok || *got != want {
		t.Errorf("got %v, want %v", err, &want)
	}
}

func TestTheStepThatPanicsIsInTheRecording(t *testing.T) {
	g := newGame(t, contenttest.Base())
	g.play(40)
	g.world.OnLap(func(string) { panic("the sky fell") })
	func() {
		defer func() { _ = recover() }()
		g.play(1, intent.Whistle{})
	}()
	path := filepath.Join(t.TempDir(), "crash.replay")
	if !must(Recover(g.dir, path)) {
		t.Fatal("nothing was on the disk")
	}
	player := must(must(Open(path)).Play())
	for player.World().Tick() < 40 {
		must(player.Step())
	}
	player.World().OnLap(func(string) { panic("the sky fell") })
	asked := must(player.Next()).Intents
	_, err := player.Step()
	if crash, ok := errors.AsType[*CrashError](err); !ok || crash.Tick != 41 || crash.Cause != "the sky fell" || len(asked) != 1 {
		t.Errorf("got %v after the intents %v", err, asked)
	}
}

func TestABlockThatACrashHasCutIsLeftOut(t *testing.T) {
	g := newGame(t, contenttest.Base())
	g.play(3 * clock.Second)
	g.Abandon()
	segment, path := filepath.Join(g.dir, newerSegment), filepath.Join(t.TempDir(), "crash.replay")
	must(0, os.Truncate(segment, must(os.Stat(segment)).Size()-5))
	must(Recover(g.dir, path))
	if player, err := playOut(must(Open(path))); err != nil || player.Checks() != 1 {
		t.Errorf("got %v after %d checks", err, player.Checks())
	}
	if found, err := Recover(g.dir, path); found || err != nil {
		t.Errorf("a second recovery gives %v, %v", found, err)
	}
}

func TestRecordingBeginsAgainOnceTheDiskAllows(t *testing.T) {
	g := newGame(t, contenttest.Base())
	g.queue(func(j *journal) { j.file.Close() })
	g.play(10 * clock.Second)
	g.Wait()
	if err := <-g.SaveTo(filepath.Join(t.TempDir(), "lost.replay")); err == nil || strings.Count(g.log.String(), "not being recorded") != 1 {
		t.Fatalf("got %v, and the log:\n%s", err, &g.log)
	}
	g.play(2 * clock.Minute)
	g.expectReplayed(g.save())
}

func TestRewindingGivesTheSameFuture(t *testing.T) {
	g := newGame(t, contenttest.Base())
	g.play(200, intent.Whistle{})
	player := must(must(Open(g.save())).Play())
	for player.World().Tick() < 45 {
		must(player.Step())
	}
	mark := player.Bookmark()
	for range 3 {
		for player.World().Tick() < 200 {
			must(player.Step())
		}
		if err := player.Rewind(mark); err != nil || player.World().Tick() != 45 {
			t.Fatalf("got to tick %d: %v", player.World().Tick(), err)
		}
	}
}

func TestBadFilesAreRefusedInWords(t *testing.T) {
	g := newGame(t, contenttest.Base())
	g.play(40)
	good := must(os.ReadFile(g.save()))
	blocks, _ := splitBlocks(good[len(magic) : len(good)-len(secret)])
	write := func(data []byte) func(string) error {
		return func(path string) error { return os.WriteFile(path, data, 0o600) }
	}
	relabelled := func(change func(*label)) func(string) error {
		made := must(decodeBlock[label](blocks[0]))
		made.Build = "Hearthbond v9"
		change(&made)
		return func(path string) error {
			return writeFile(path, append([][]byte{must(encodeBlock(new(blockEncoder), made))}, blocks[1:]...))
		}
	}
	altered := slices.Clone(good)
	altered[len(altered)/2] ^= 1
	for _, c := range []struct {
		want  string
		write func(path string) error
	}{
		{"no such file", func(string) error { return nil }},
		{"not a Hearthbond recording", write(nil)},
		{"not a Hearthbond recording", write([]byte("world w flat\n"))},
		{"cut short or altered", write([]byte(magic))},
		{"cut short or altered", write(good[:len(good)-1])},
		{"cut short or altered", write(altered)},
		{"larger than 256 MiB", func(path string) error { return errors.Join(write(good)(path), os.Truncate(path, 1<<36)) }},
		{"a part of it is missing", func(path string) error { return writeFile(path, blocks[:2:2]) }},
		{`another version, "Hearthbond v9"`, relabelled(func(l *label) { l.Format++ })},
		{`another version, "Hearthbond v9"`, relabelled(func(l *label) { l.Protocol = "99.1" })},
		{`another version, "Hearthbond v9"`, relabelled(func(l *label) { l.Base[0]++ })},
	} {
		path := filepath.Join(t.TempDir(), "bad.replay")
		must(0, c.write(path))
		if _, err := Open(path); err == nil || !strings.Contains(err.Error(), c.want) || !strings.Contains(err.Error(), path) {
			t.Errorf("got %v, want the file and %q", err, c.want)
		}
	}
}

// FuzzRecording changes what the start and the steps inflate to, since no change of a whole file gets past its checksum.
func FuzzRecording(f *testing.F) {
	g := newGame(f, contenttest.Base())
	g.play(20, intent.Attack{}, intent.Use{Target: g.boar})
	recording := must(Open(g.save()))
	begun := must(decodeBlock[start](recording.start))
	begun.Grounds = nil
	f.Add(must(encoding.Marshal(begun)), must(inflate(recording.blocks[0])))
	f.Fuzz(func(t *testing.T, start, steps []byte) {
		fuzztest.LimitMemory(t, 64<<20+2000*(len(start)+len(steps)))
		block := func(data []byte) []byte {
			encoded, _ := encodeBlock(new(blockEncoder), cbor.RawMessage(data))
			return encoded
		}
		changed := &Recording{Content: recording.Content, start: block(start), blocks: [][]byte{block(steps)}}
		_, _ = changed.Play()
		changed.start = recording.start
		_, err := playOut(changed)
		if crash, crashed := errors.AsType[*CrashError](err); crashed {
			t.Fatalf("%v\n%s", err, crash.Stack)
		}
	})
}
