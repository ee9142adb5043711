package bot

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"math"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"testing"
	"time"

	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/testsize"
)

const (
	// killsVariable sets the number of rounds, for a long run on demand.
	killsVariable = "HEARTHBOND_KILLS"
	// killsPerMarket lets a world be killed again after it has recovered, and
	// yet brings new animals to bond with.
	killsPerMarket = 5
	// spareKills are for bots that chance has kept from one of their activities.
	spareKills   = 20
	botsAtMarket = 4
	maxUptime    = 3 * time.Second
)

func TestAKilledServerLosesAndCopiesNothing(t *testing.T) {
	if testing.Short() {
		t.Skip("builds and runs the real program")
	}
	kills := testsize.Of(2, 10)
	if wanted := os.Getenv(killsVariable); wanted != "" {
		kills = must(strconv.Atoi(wanted))(t)
	}
	program := filepath.Join(t.TempDir(), "hearthbond.exe")
	if out, err := exec.Command("go", "build", "-o", program, "hearthbond/cmd/hearthbond").CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	rng := rand.New(rand.NewPCG(1, 2))
	var m *market
	var seen activities
	for round := 0; round < kills || seen != everything; round++ {
		if round == kills+spareKills {
			t.Fatalf("the bots did no more than %+v", seen)
		}
		if round%killsPerMarket == 0 {
			m = newMarket(t, botsAtMarket)
		}
		// Half of the servers are kept saving, so that the kill lands inside a commit.
		uptime, saveOften := time.Duration(rng.Int64N(int64(maxUptime))), round%2 == 0
		t.Logf("round %d: killed after %v", round+1, uptime)
		serveUntilKilled(t, program, m, uptime, saveOften)
		if out, err := exec.Command(program, "--data", m.folder.Dir(), "world", "check", marketName).CombinedOutput(); err != nil {
			t.Fatalf("world check: %v\n%s", err, out)
		}
		audit(t, m, &seen)
	}
}

func serveUntilKilled(t *testing.T, program string, m *market, uptime time.Duration, saveOften bool) {
	server := start(t, program, "--data", m.folder.Dir(), "serve", "--world", marketName, "--listen", "127.0.0.1:0")
	defer server.kill()
	address := server.await(t, `listening.*(127\.0\.0\.1:\d+)`)[1]
	go server.drain()

	bots := start(t, program, "--data", m.folder.Dir(), "bot", "--join", address,
		"--count", strconv.Itoa(len(m.bots)), "--seconds", "600", "--characters", m.folder.Dir())
	defer bots.kill()
	bots.await(t, "joined")
	go bots.drain()

	if saveOften {
		go func() {
			for err := error(nil); err == nil; {
				_, err = fmt.Fprintln(server.in, "save")
			}
		}()
	}
	<-time.After(uptime)
	server.kill()
}

// audit holds the saved world and the characters' files against what they began with.
func audit(t *testing.T, m *market, seen *activities) {
	w := m.load(t)
	if now := worth(w.World); math.Abs(now-m.worth) > 1e-6 {
		t.Fatalf("items worth %v are now worth %v", m.worth, now)
	}
	for _, g := range m.bots {
		character := must(m.folder.OpenCharacter(g.name))(t)
		kept := character.Bonds(w.ID())
		check(t, character.Close())
		for kind, animal := range g.tames {
			ofKind := func(b entity.Bond) bool { return b.Kind == kind }
			_, _, alive := w.Locate(animal)
			granted, shown := slices.Contains(w.players[g.id].Bonds, kind), slices.ContainsFunc(kept, ofKind)
			if alive == granted || alive && shown {
				t.Fatalf("%s's %s: alive %v, bond in the world %v, in the character's file %v", g.name, kind, alive, granted, shown)
			}
		}
	}
	seen.note(w)
}

// process is a child whose standard output and error are read as one.
type process struct {
	*exec.Cmd
	in  io.Writer
	out *bufio.Scanner
	// kill sends SIGKILL, and waits for the end.
	kill func()
}

func start(t *testing.T, program string, args ...string) *process {
	// The limit only ends a wait for a line that will never come.
	ctx, cancel := context.WithTimeout(t.Context(), 2*time.Minute)
	cmd := exec.CommandContext(ctx, program, args...)
	p := &process{Cmd: cmd, in: must(cmd.StdinPipe())(t), out: bufio.NewScanner(must(cmd.StdoutPipe())(t))}
	cmd.Stderr = cmd.Stdout
	p.kill = func() {
		cancel()
		_ = cmd.Wait() // it reports the kill
	}
	check(t, cmd.Start())
	return p
}

// await reads up to the first line that matches, and returns the match.
func (p *process) await(t *testing.T, pattern string) []string {
	wanted := regexp.MustCompile(pattern)
	var said []string
	for p.out.Scan() {
		if match := wanted.FindStringSubmatch(p.out.Text()); match != nil {
			return match
		}
		said = append(said, p.out.Text())
	}
	t.Fatalf("%v ended without %q, having said %q", p.Args, pattern, said)
	return nil
}

func (p *process) drain() {
	for p.out.Scan() {
		continue
	}
}
