package main

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"
)

// These tests run the real program. They wait for what it does by looking
// again and again, and timeout only bounds a test that has already failed.
const (
	timeout   = 2 * time.Minute
	pollEvery = 20 * time.Millisecond
)

// builds is the folder of the binaries, which TestMain removes.
var builds string

func builder(name string, flags ...string) func() (string, error) {
	return sync.OnceValues(func() (string, error) {
		path := filepath.Join(builds, name+".exe")
		if text, err := exec.Command("go", slices.Concat([]string{"build", "-o", path}, flags)...).CombinedOutput(); err != nil {
			return "", fmt.Errorf("%w\n%s", err, text)
		}
		return path, nil
	})
}

var realBinary = builder("hearthbond")

// machine is a user's computer: a data folder, no display and no sound device.
type machine struct {
	testing.TB
	data   string
	env    []string
	binary func() (string, error)
	// attributes, if set, are those of each process.
	attributes *syscall.SysProcAttr
	// wrapper, if set, is a command that becomes each process.
	wrapper []string
}

func newMachine(t testing.TB) *machine {
	t.Helper()
	if testing.Short() {
		t.Skip("it runs the real program")
	}
	m := &machine{TB: t, data: t.TempDir(), binary: realBinary}
	m.env = append(os.Environ(), "HEARTHBOND_DATA="+m.data, "DISPLAY=", "PULSE_SERVER=unix:"+m.path("no-pulse"), "ALSA_CONFIG_PATH="+m.path("alsa.conf"))
	m.write("alsa.conf", "")
	return m
}

func onLinuxOnly(t testing.TB) {
	t.Helper()
	if runtime.GOOS != "linux" {
		t.Skip("it needs Linux's signals, X or ALSA")
	}
}

func (m *machine) must(err error) {
	m.Helper()
	if err != nil {
		m.Fatal(err)
	}
}

func (m *machine) path(name string) string { return filepath.Join(m.data, filepath.FromSlash(name)) }

func (m *machine) write(name, text string) {
	m.Helper()
	m.must(os.MkdirAll(filepath.Dir(m.path(name)), 0o755))
	m.must(os.WriteFile(m.path(name), []byte(text), 0o600))
}

func (m *machine) read(name string) string {
	m.Helper()
	data, err := os.ReadFile(m.path(name))
	m.must(err)
	return string(data)
}

func (m *machine) await(what string, happened func() bool) {
	m.Helper()
	ticker, late := time.NewTicker(pollEvery), time.After(timeout)
	defer ticker.Stop()
	for !happened() {
		select {
		case <-ticker.C:
		case <-late:
			m.Fatalf("gave up waiting for %s", what)
		}
	}
}

// process is one run of the program, with all that it has printed.
type process struct {
	*machine
	cmd   *exec.Cmd
	stdin io.WriteCloser
	ended chan struct{}

	mu      sync.Mutex
	printed bytes.Buffer
}

func (m *machine) start(args ...string) *process {
	m.Helper()
	binary, err := m.binary()
	m.must(err)
	return m.startOther(binary, args...)
}

func (m *machine) startOther(program string, args ...string) *process {
	m.Helper()
	line := slices.Concat(m.wrapper, []string{program}, args)
	ctx, kill := context.WithCancel(context.Background())
	p := &process{machine: m, cmd: exec.CommandContext(ctx, line[0], line[1:]...), ended: make(chan struct{})}
	p.cmd.Env, p.cmd.Stdout, p.cmd.Stderr = m.env, p, p
	p.cmd.SysProcAttr = m.attributes
	m.Cleanup(kill)
	var err error
	p.stdin, err = p.cmd.StdinPipe()
	m.must(err)
	m.must(p.cmd.Start())
	go func() {
		defer close(p.ended)
		_ = p.cmd.Wait() // exits reads the outcome
	}()
	m.Cleanup(func() {
		kill()
		if <-p.ended; m.Failed() {
			m.Logf("%s %s printed:\n%s", filepath.Base(program), strings.Join(args, " "), p.output())
		}
	})
	return p
}

func (p *process) Write(text []byte) (int, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.printed.Write(text)
}

func (p *process) output() string {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.printed.String()
}

func (p *process) over() bool {
	select {
	case <-p.ended:
		return true
	default:
		return false
	}
}

// awaitRunning is await for something that can only happen while the program runs.
func (p *process) awaitRunning(what string, happened func() bool) {
	p.Helper()
	p.await(what, func() bool {
		over := p.over()
		if happened() {
			return true
		}
		if over {
			p.Fatalf("the program ended before %s", what)
		}
		return false
	})
}

// prints waits for text that matches a pattern, and returns its last group.
func (p *process) prints(pattern string) string {
	p.Helper()
	var found []string
	p.awaitRunning("it printed "+pattern, func() bool {
		found = regexp.MustCompile(pattern).FindStringSubmatch(p.output())
		return found != nil
	})
	return found[len(found)-1]
}

func (p *process) address() string { return p.prints(`listening.* address=(\S+)\n`) }

// exits waits for the end, and checks the exit code and what was printed.
func (p *process) exits(code int, saying ...string) {
	p.Helper()
	p.await("the program to end", p.over)
	if got := p.cmd.ProcessState.ExitCode(); got != code || strings.Contains(p.output(), "goroutine ") {
		p.Fatalf("it exited with %d, want %d and no panic", got, code)
	}
	for _, words := range saying {
		if !strings.Contains(p.output(), words) {
			p.Errorf("it did not say %q", words)
		}
	}
}

// stopsOn sends a signal, and wants a clean exit.
func (p *process) stopsOn(signal os.Signal) {
	p.Helper()
	p.must(p.cmd.Process.Signal(signal))
	p.exits(0)
}

func (m *machine) serve(args ...string) *process {
	return m.start(append([]string{"serve", "--world", "w", "--seed", "7", "--listen", "127.0.0.1:0"}, args...)...)
}
