package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

func TestAWrongCommandLineIsRefusedWithAPointerToHelp(t *testing.T) {
	m := newMachine(t)
	m.start("plya").exits(exitUsage, `did you mean "play"`, "--help")
	m.start("play", "--world", "w").exits(exitUsage, "--character")
	m.start("serve", "--world", "w", "--difficulty", "hard").exits(exitUsage, "--difficulty", "harsh")
	for _, seconds := range []string{"NaN", "-1", "1e30"} {
		m.start("bot", "--join", "127.0.0.1:0", "--seconds="+seconds).exits(exitUsage, "--seconds must be")
	}
	m.start("--version").exits(0, "Hearthbond ", "protocol")
}

func TestSettingsAreImportedShownAndChecked(t *testing.T) {
	m := newMachine(t)
	m.start("config", "import", "../../config/testdata/com.townportal.mod.cfg", "../../config/testdata/syxe.TameBond.cfg").exits(0, "warning", "Asksvin")
	m.start("config", "show").exits(0, "\ntownportal.Server.HaldorPrice = 400\n")
	m.start("config", "check").exits(0)
	m.start("--data", t.TempDir(), "config", "show").exits(0, "HaldorPrice = 250\n")
}

func TestABadSettingStopsAServerWithItsPlace(t *testing.T) {
	m := newMachine(t)
	m.write("config/townportal.toml", "[Server]\nMysteriousTomeDropChance = 25\n")
	m.write("config/server.toml", "[Server]\n\nPort = none\n")
	faults := []string{"townportal.toml:2: Server.MysteriousTomeDropChance", "from 0 to 1", "server.toml:3: Server.Port"}
	m.start("config", "check").exits(exitFailed, faults...)
	m.serve().exits(exitFailed, faults...)
}

func TestAnUnwritableDataFolderIsNamed(t *testing.T) {
	m := newMachine(t)
	m.write("file", "")
	// Nothing can be made below a file, even by root.
	m.start("--data", m.path("file/data"), "play", "--world", "w", "--character", "c").exits(exitFailed, m.path("file/data"), "--data")
}

func TestANameThatIsAPathIsRefusedAndMakesNothing(t *testing.T) {
	m := newMachine(t)
	m.start("play", "--world", "w", "--character", "../x").exits(exitFailed, "../x", "/")
	m.start("play", "--world", "../x", "--character", "c").exits(exitFailed, "../x", "/")
	for _, pattern := range []string{"x*", "worlds/*", "characters/*"} {
		if made, _ := filepath.Glob(m.path(pattern)); len(made) > 0 {
			t.Error("it made", made)
		}
	}
}

func TestWithoutADisplayTheWindowSaysSo(t *testing.T) {
	onLinuxOnly(t)
	m := newMachine(t)
	m.start().exits(exitFailed, "no display", "serve")
	m.start("play", "--world", "w", "--character", "c").exits(exitFailed, "no display")
	m.start("world", "check", "w").exits(exitFailed, "does not exist") // a start that fails makes no world
}

func TestOnlyAShotNeedsADisplay(t *testing.T) {
	onLinuxOnly(t)
	m := newMachine(t)
	m.write("plain.scenario", "world w flat\njoin Astrid\n")
	m.write("shot.scenario", fmt.Sprintf("world w flat\njoin Astrid\nshot Astrid %q\n", m.path("shot.png")))
	m.start("script", m.path("plain.scenario")).exits(0, "1 passed, 0 failed")
	m.start("script", m.path("shot.scenario"), m.path("shot.scenario"), m.path("plain.scenario")).exits(2, "no display", "1 passed, 2 failed")
}

func TestADamagedSaveIsReportedKeptAndRestored(t *testing.T) {
	m := newMachine(t)
	server := m.serve()
	server.address()
	fmt.Fprintln(server.stdin, "stop")
	server.exits(0)
	m.start("world", "backup", "w").exits(0)

	truncated := m.read("worlds/w.world")[:20000]
	m.write("worlds/w.world", truncated)
	m.start("world", "check", "w").exits(exitFailed, "damaged")
	m.serve().exits(exitFailed, "damaged", "restore")
	m.start("play", "--world", "w", "--character", "c").exits(exitFailed, "damaged", "restore")
	if m.read("worlds/w.world") != truncated {
		t.Fatal("the damaged file was written to")
	}

	m.start("world", "restore", "w").exits(0)
	m.start("world", "check", "w").exits(0)
	m.start("world", "list").exits(0, "\nw      7 ")
}

func TestAServerRunsWithoutInputFollowsEditsAndSavesOnASignal(t *testing.T) {
	onLinuxOnly(t)
	for _, signal := range []os.Signal{syscall.SIGTERM, os.Interrupt} {
		t.Run(signal.String(), func(t *testing.T) {
			m := newMachine(t)
			server := m.serve()
			m.must(server.stdin.Close())
			join := []string{"bot", "--join", server.address(), "--seconds", "0.2"}

			m.write("config/server.toml", "[Server]\nPassword = \"mead\"\n")
			server.prints("settings reloaded")
			m.write("config/server.toml", "[Server]\nPassword = mead\n")
			server.prints(`server.toml:2: Server.Password`)
			m.start(join...).exits(exitFailed, "password")
			m.start(append(join, "--password", "mead")...).exits(0)

			server.stopsOn(signal)
			m.start("world", "check", "w").exits(0)
		})
	}
}

func TestAServerTakesCommandsAndRefusesASecondServer(t *testing.T) {
	m := newMachine(t)
	server := m.serve("--password", "mead")
	m.start("bot", "--join", server.address(), "--seconds", "0.2").exits(exitFailed, "password")
	m.serve().exits(exitFailed, "in use")
	m.start("serve", "--world", "other", "--listen", server.address()).exits(exitFailed, "cannot listen")
	fmt.Fprint(server.stdin, "\nplayerz\r\nstop\n")
	server.exits(0, "playerz", "players")
	if strings.Contains(m.read("config/server.toml"), "mead") {
		t.Error("the flag's password was saved")
	}
}
