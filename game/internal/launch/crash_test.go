package launch

import (
	"context"
	"log/slog"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"hearthbond/config"
	"hearthbond/game/internal/crash"
	"hearthbond/game/internal/live"
	"hearthbond/game/internal/store"
	"hearthbond/gameplay/content/contenttest"
	"hearthbond/scenes"
)

// doomedVariable names the data folder of a copy of the tests that is to crash.
const doomedVariable = "CRASH_A_HOST_IN"

func TestMain(m *testing.M) {
	crash.ReportIfAsked()
	if dir := os.Getenv(doomedVariable); dir != "" {
		panic(crashInAStep(dir))
	}
	m.Run()
}

// crashInAStep plays a world whose host panics as it lets the player in.
func crashInAStep(dir string) error {
	folder, err := store.OpenFolder(dir)
	if err != nil {
		return err
	}
	if err := crash.EnableReports(folder); err != nil {
		return err
	}
	trap := &joinTrap{}
	log := slog.New(slog.NewTextHandler(trap, nil))
	l := &Launcher{Content: contenttest.Base(), Folder: folder, Live: live.Open(config.NewSchema(contenttest.Base()), folder.ConfigDir(), log), Log: log}
	s, err := l.Start(context.Background(), scenes.SessionOptions{Character: "Astrid", World: "Isle"})
	if err != nil {
		return err
	}
	trap.hosted = s.(*session).hosted
	for {
		s.Connection().Poll()
	}
}

// joinTrap is a log that panics, with itself, on the goroutine that logs a join.
type joinTrap struct{ hosted *Hosted }

func (j *joinTrap) Write(line []byte) (int, error) {
	if strings.Contains(string(line), "joined") {
		panic(j)
	}
	return len(line), nil
}

// String is called by the runtime once the panic has run every deferred call.
func (j *joinTrap) String() string {
	select {
	case <-j.hosted.Stopped():
		return "the world passes for stopped, and may be saved in mid-step"
	default:
		return "the world is left alone"
	}
}

func TestAPanicInAStepIsFiledAndLeavesTheLastSave(t *testing.T) {
	dir := t.TempDir()
	program := exec.CommandContext(t.Context(), os.Args[0])
	program.Env = append(os.Environ(), doomedVariable+"="+dir)
	output, _ := program.CombinedOutput() // it returns once the reporter has ended too
	reports, _ := filepath.Glob(filepath.Join(dir, "crashes", "*.txt"))
	if len(reports) != 1 || !strings.Contains(string(output), "The report is in "+reports[0]) {
		t.Fatalf("got the reports %v and the output:\n%s", reports, output)
	}
	report, err := os.ReadFile(reports[0])
	must(t, err)
	if text := string(report); !strings.Contains(text, "the world is left alone") || !strings.Contains(text, "(*Host).Step") {
		t.Errorf("the report reads:\n%.400s", text)
	}
	folder, err := store.OpenFolder(dir)
	must(t, err)
	must(t, folder.CheckWorld(contenttest.Base(), "Isle"))
}
