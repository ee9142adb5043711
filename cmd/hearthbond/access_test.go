package main

import (
	"slices"
	"strings"
	"testing"
)

func TestAPasswordComesFromAFileOrTheEnvironment(t *testing.T) {
	m := newMachine(t)
	m.write("secret", "\xff\xfem\x00e\x00a\x00d\x00 \x00\r\x00\n\x00") // as PowerShell saves it
	join := []string{"bot", "--join", m.serve("--password-file", m.path("secret")).address(), "--seconds", "0.2"}
	m.start(join...).exits(exitFailed, "password")
	m.env = append(m.env, "HEARTHBOND_PASSWORD=mead")
	m.start(join...).exits(0)
	m.start(slices.Concat(join, []string{"--password", "ale"})...).exits(exitFailed, "password")
}

func TestAPasswordThatCannotBeReadStartsNoServer(t *testing.T) {
	m := newMachine(t)
	m.write("empty", "\n")
	m.write("two", "mead\nale\n")
	m.serve("--password-file", m.path("missing")).exits(exitFailed, "cannot read the password")
	m.serve("--password-file", m.path("empty")).exits(exitFailed, "must hold the password alone")
	m.serve("--password-file", m.path("two")).exits(exitFailed, "on one line")
	m.serve("--ask-password").exits(exitFailed, "needs a terminal")
	m.serve("--ask-password", "--password", "mead").exits(exitUsage)
}

func TestAnEmptyPasswordFlagLeavesTheFilesPassword(t *testing.T) {
	m := newMachine(t)
	m.write("config/server.toml", "[Server]\nPassword = \"mead\"\n")
	m.start("bot", "--join", m.serve("--password", "").address(), "--seconds", "0.2").exits(exitFailed, "password")
}

func TestConfigShowPrintsThePasswordOnlyWhenAsked(t *testing.T) {
	m := newMachine(t)
	m.write("config/server.toml", "[Server]\nPassword = \"mead\"\n")
	masked := m.start("config", "show")
	if masked.exits(0, "server.Server.Password = ****"); strings.Contains(masked.output(), "mead") {
		t.Error("the password was printed")
	}
	m.start("config", "show", "--show-password").exits(0, `server.Server.Password = "mead"`)
}
