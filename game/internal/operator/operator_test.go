package operator

import (
	"errors"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"hearthbond/game/internal/host"
)

func TestOnlyItsOwnerCanOpenTheSocketAndAStaleOneIsReplaced(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "a")
	path := filepath.Join(dir, "s")
	if err := errors.Join(os.Mkdir(dir, 0o777), os.WriteFile(path, nil, 0o666)); err != nil {
		t.Fatal(err)
	}
	socket, err := Listen(path, func(line string) Reply { return Reply{strings.ToUpper(line), true} })
	if err != nil {
		t.Fatal(err)
	}
	if reply, err := Send(t.Context(), path, "say skål"); err != nil || reply != (Reply{"SAY SKÅL", true}) {
		t.Errorf("the answer is %v, %v", reply, err)
	}
	if info, _ := os.Stat(dir); runtime.GOOS != "windows" && info.Mode().Perm() != 0o700 {
		t.Errorf("its folder has the mode %v", info.Mode())
	}
	socket.Close()
	if _, err := Send(t.Context(), path, "status"); err == nil {
		t.Error("it answers once it is closed")
	}
}

func TestMetricsAndHealth(t *testing.T) {
	running := host.Status{Players: 3, Tick99: 2 * time.Millisecond, LastStep: time.Now().Add(time.Hour), LastSave: time.Unix(1000, 0)}
	for _, c := range []struct {
		status     host.Status
		path, want string
		code       int
	}{
		{running, "/metrics", "\nhearthbond_players 3\n", http.StatusOK},
		{running, "/metrics", "\nhearthbond_tick_p99_seconds 0.002\n", http.StatusOK},
		{running, "/metrics", "\nhearthbond_last_backup_timestamp_seconds 0\n", http.StatusOK},
		{running, "/healthz", "ok", http.StatusOK},
		{host.Status{LastStep: running.LastStep, SaveFailing: true}, "/healthz", "not being saved", http.StatusServiceUnavailable},
		{host.Status{}, "/healthz", "stopped ticking", http.StatusServiceUnavailable},
	} {
		got := httptest.NewRecorder()
		Metrics(func() host.Status { return c.status }).ServeHTTP(got, httptest.NewRequest(http.MethodGet, c.path, nil))
		if got.Code != c.code || !strings.Contains(got.Body.String(), c.want) {
			t.Errorf("%s lacks %q: %d %.200s", c.path, c.want, got.Code, got.Body)
		}
	}
}
