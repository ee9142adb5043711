package crash

import (
	"hearthbond/game/internal/store"
	"hearthbond/game/internal/version"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// TestMain doubles as the guarded program: its two arguments are the folder and how to end.
func TestMain(m *testing.M) {
	ReportIfAsked()
	if os.Getenv("BE_GUARDED") == "" {
		m.Run()
		return
	}
	folder, err := store.OpenFolder(os.Args[1])
	if err != nil {
		panic(err)
	}
	if err := EnableReports(folder); err != nil {
		panic(err)
	}
	if os.Args[2] == "crash" {
		go panic("the sky fell")
		select {}
	}
}

func guarded(t *testing.T, ending string) (reports []string, output string) {
	t.Helper()
	dir := t.TempDir()
	program := exec.Command(os.Args[0], dir, ending)
	program.Env = append(os.Environ(), "BE_GUARDED=1")
	text, _ := program.CombinedOutput() // it returns once the reporter has ended too
	reports, _ = filepath.Glob(filepath.Join(dir, "crashes", "*"))
	return reports, string(text)
}

func TestACrashOnAnyGoroutineIsFiledAndAnnounced(t *testing.T) {
	reports, output := guarded(t, "crash")
	if len(reports) != 1 || !strings.Contains(output, reports[0]) {
		t.Fatalf("got the reports %v and the output:\n%s", reports, output)
	}
	report, _ := os.ReadFile(reports[0])
	if !strings.HasPrefix(string(report), version.String()) || !strings.Contains(string(report), "the sky fell") {
		t.Errorf("the report reads:\n%s", report)
	}
}

func TestACleanExitLeavesNothing(t *testing.T) {
	if reports, output := guarded(t, "return"); len(reports) > 0 || output != "" {
		t.Errorf("got the reports %v and the output %q", reports, output)
	}
}
