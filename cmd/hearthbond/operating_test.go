package main

import (
	"net/http"
	"strings"
	"testing"
)

func TestARunningServerIsCommandedAndWatchedFromOutside(t *testing.T) {
	m := newMachine(t)
	admin := func(words ...string) *process { return m.start(append([]string{"admin", "--world", "W"}, words...)...) }
	admin("status").exits(exitFailed, `no world called "W" answers`)
	server := m.serve("--password", "mead", "--metrics", "127.0.0.1:0")
	server.address()

	admin("status").exits(0, "Tick: ", "Last save: ", "Last backup: ")
	admin("god").exits(exitFailed, "The server's console takes")
	admin("kick", "Loki").exits(exitFailed, "Nobody called Loki")
	admin("say", "back", "at", "--eight").exits(0)
	inviting := admin("invite")
	inviting.exits(0, "Only this machine can join.")
	code := strings.Fields(inviting.output())[0]
	m.start("bot", "--join", code, "--seconds", "0.2").exits(0)

	request, err := http.NewRequestWithContext(t.Context(), http.MethodGet, "http://"+server.prints(`/healthz" at=(\S+)`)+"/healthz", nil)
	m.must(err)
	health, err := http.DefaultClient.Do(request)
	m.must(err)
	if m.must(health.Body.Close()); health.StatusCode != http.StatusOK {
		t.Errorf("the health check says %s", health.Status)
	}

	admin("restart").exits(0)
	server.exits(exitRestart)
	audit := m.read("audit/w.log")
	if !strings.Contains(audit, `line="say back at --eight"`) || strings.Contains(audit+server.output(), code) {
		t.Errorf("a command is missing, or the code is logged:\n%s\n%s", audit, server.output())
	}
}

func TestPlayersComeBackAfterARestart(t *testing.T) {
	m := newMachine(t)
	server := m.serve()
	address := server.address()
	friend := m.start("bot", "--join", address, "--seconds", "3600", "--rejoin")
	friend.prints("joined in")
	m.start("admin", "--world", "w", "restart").exits(0)
	server.exits(exitRestart)
	m.start("serve", "--world", "w", "--listen", address)
	friend.prints("rejoined")
}
