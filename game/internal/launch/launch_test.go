package launch

import (
	"errors"
	"log/slog"
	"net"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"go.uber.org/goleak"

	"hearthbond/config"
	"hearthbond/game/client"
	"hearthbond/game/internal/live"
	"hearthbond/game/internal/store"
	"hearthbond/gameplay/content/contenttest"
	"hearthbond/gameplay/intent"
	"hearthbond/scenes"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func newLauncher(t *testing.T, serverFile string) *Launcher {
	t.Helper()
	folder, err := store.OpenFolder(t.TempDir())
	must(t, err)
	must(t, os.WriteFile(filepath.Join(folder.ConfigDir(), "server.toml"), []byte(serverFile), 0o600))
	log := slog.New(slog.DiscardHandler)
	l := &Launcher{Content: contenttest.Base(), Folder: folder, Live: live.Open(config.NewSchema(contenttest.Base()), folder.ConfigDir(), log), Log: log, Listen: ListenOptions{Listen: "127.0.0.1:0"}, SearchAddress: net.IPv4(127, 0, 0, 1)}
	t.Cleanup(l.Live.Close)
	return l
}

func start(t *testing.T, l *Launcher, options scenes.SessionOptions) scenes.Session {
	t.Helper()
	session, err := l.Start(t.Context(), options)
	must(t, err)
	pollUntil(t, session, "joining", func(c scenes.Connection) bool { return c.State() == client.Playing })
	return session
}

func invitation(session scenes.Session) scenes.Invitation {
	invitation, _ := session.Invitation()
	return invitation
}

func pollUntil(t *testing.T, session scenes.Session, what string, done func(scenes.Connection) bool) {
	t.Helper()
	ticks, late := time.Tick(10*time.Millisecond), time.After(time.Minute)
	for c := session.Connection(); !done(c); c.Poll() {
		select {
		case <-ticks:
		case <-late:
			t.Fatalf("gave up on %s; the client says: %v", what, c.Err())
		}
	}
}

func TestAFriendFindsJoinsAndFollowsTheHostsSettings(t *testing.T) {
	hosting, visiting := newLauncher(t, "[Server]\nName = \"Hall\""), newLauncher(t, "")
	defer goleak.VerifyNone(t, goleak.IgnoreCurrent())
	host := start(t, hosting, scenes.SessionOptions{Character: "Astrid", World: "Isle"})
	if _, open := host.Invitation(); open || !host.Connection().View().Self.Admin {
		t.Error("a new world should be shut, and its host an admin")
	}
	must(t, host.OpenToFriends())
	address := invitation(host).Addresses[0]

	_, port, _ := net.SplitHostPort(address)
	must(t, visiting.Set("server.Server.Port", port))
	found, err := visiting.Search(t.Context())
	must(t, err)
	if len(found) != 1 || found[0].Address != address || found[0].Name != "Hall: Isle" {
		t.Errorf("the search found %v", found)
	}
	guest := start(t, visiting, scenes.SessionOptions{Character: "Bjorn", Address: address})
	if recent := visiting.Recent(); len(recent) != 1 || recent[0].Address != address {
		t.Errorf("the recent hosts are %v", recent)
	}

	must(t, hosting.Set("townportal.Server.HaldorPrice", "9"))
	pollUntil(t, guest, "the new price", func(c scenes.Connection) bool { return c.Rules().Portal.HaldorPrice == 9 })
	if visiting.Settings().Rules.Portal.HaldorPrice == 9 {
		t.Error("the host's price became the guest's own")
	}
	must(t, host.Leave())
	pollUntil(t, guest, "the host's reason", func(c scenes.Connection) bool { return c.State() == client.Gone })
	must(t, guest.Leave())

	hosting.Listen.Listen = address
	again := start(t, hosting, scenes.SessionOptions{Character: "Astrid", World: "Isle"})
	must(t, again.OpenToFriends())
	must(t, again.Leave())
}

func TestAFriendJoinsByTheCodeAloneAndACutOneMakesNoCharacter(t *testing.T) {
	hosting, visiting := newLauncher(t, "[Server]\nPassword = \"mead\""), newLauncher(t, "")
	defer goleak.VerifyNone(t, goleak.IgnoreCurrent())
	host := start(t, hosting, scenes.SessionOptions{Character: "Astrid", World: "Isle"})
	must(t, host.OpenToFriends())
	code := invitation(host).Code
	_, err := visiting.Start(t.Context(), scenes.SessionOptions{Character: "Bjorn", Address: code[:len(code)-2]})
	if made, _ := visiting.Characters(); err == nil || len(made) > 0 {
		t.Errorf("a cut code gave %v, and the characters %v", err, made)
	}
	guest := start(t, visiting, scenes.SessionOptions{Character: "Bjorn", Address: " " + code[:20] + "\n" + code[20:]})
	guest.Connection().Do(intent.Chat{Line: "hail"})
	pollUntil(t, guest, "the audit log", func(scenes.Connection) bool {
		logged, _ := os.ReadFile(hosting.Folder.AuditLog("Isle"))
		return strings.Contains(string(logged), "line=hail")
	})
	must(t, errors.Join(guest.Leave(), host.Leave()))
}

func TestAWorldStaysShutWhileItsPasswordCannotBeRead(t *testing.T) {
	l := newLauncher(t, "[Server]\nPassword = mead")
	session := start(t, l, scenes.SessionOptions{Character: "Astrid", World: "Isle"})
	if err := session.OpenToFriends(); err == nil || !strings.Contains(err.Error(), "server.toml:2") {
		t.Errorf("got %v, want the fault", err)
	}
	must(t, session.Leave())
}

func TestAGuestCachesTheHostsPacksAndGoesBackToTheirOwn(t *testing.T) {
	hosting, visiting := newLauncher(t, "[Server]"), newLauncher(t, "")
	hosting.Content = contenttest.With(t, "[item.Clover]", `name_Clover = "Clover"`)
	visiting.Content = contenttest.With(t, "[item.Thyme]", `name_Thyme = "Thyme"`)
	host := start(t, hosting, scenes.SessionOptions{Character: "Astrid", World: "Isle"})
	must(t, host.OpenToFriends())
	playsBy := func(want *Launcher, options scenes.SessionOptions) {
		t.Helper()
		session := start(t, visiting, options)
		if session.Connection().View().Content.Hash() != want.Content.Hash() {
			t.Errorf("%+v plays by the wrong content", options)
		}
		must(t, session.Leave())
	}
	playsBy(hosting, scenes.SessionOptions{Character: "Bjorn", Address: invitation(host).Addresses[0]})
	playsBy(visiting, scenes.SessionOptions{Character: "Bjorn", World: "Home"})
	must(t, host.Leave())
	_, err := os.Stat(filepath.Join(visiting.Folder.PackCacheDir(), hosting.Content.Packs()[0].Hash().String()))
	must(t, err)
}

func TestASecondPlayerAtAWindowJoinsAsTheFirstDid(t *testing.T) {
	hosting, visiting := newLauncher(t, "[Server]\nPassword = \"mead\""), newLauncher(t, "")
	defer goleak.VerifyNone(t, goleak.IgnoreCurrent())
	host := start(t, hosting, scenes.SessionOptions{Character: "Astrid", World: "Isle"})
	sessions := []scenes.Session{host, start(t, hosting, scenes.SessionOptions{Character: "Bjorn", Beside: host})}
	if guest := sessions[1]; guest.Hosting() || guest.Connection().View().Self.Admin {
		t.Error("the host's guest should be an ordinary one")
	}
	if _, err := hosting.Start(t.Context(), scenes.SessionOptions{Character: "Astrid", Beside: host}); err == nil {
		t.Error("one character was played twice")
	}
	must(t, host.OpenToFriends())
	for name, way := range map[string]scenes.SessionOptions{
		"Cnut":  {Address: invitation(host).Code},
		"Dagny": {Address: invitation(host).Addresses[0], Password: "mead"},
	} {
		way.Character = name
		first := start(t, visiting, way)
		sessions = append(sessions, first, start(t, visiting, scenes.SessionOptions{Character: name + " 2", Beside: first}))
	}
	pollUntil(t, host, "everyone", func(c scenes.Connection) bool { return len(c.View().Roster) == len(sessions) })
	for _, session := range slices.Backward(sessions) {
		must(t, session.Leave())
	}
	if characters, _ := hosting.Characters(); characters[0].Name != "Astrid" {
		t.Errorf("the title would continue as %s", characters[0].Name)
	}
}

func TestAWorldKeepsItsSeedAndBackupsThroughARenameADeletionAndARestore(t *testing.T) {
	l := newLauncher(t, "")
	session := start(t, l, scenes.SessionOptions{Character: "Astrid", World: "Eldey", Seed: 42})
	if l.Delete(scenes.WorldSave, "Eldey") == nil {
		t.Error("a running world was deleted")
	}
	must(t, session.Leave())
	_, err := l.Folder.BackUpWorld("Eldey")
	must(t, err)
	before, err := l.Backups("Eldey")
	must(t, err)

	must(t, l.Rename(scenes.WorldSave, "Eldey", "Vindey"))
	must(t, l.Delete(scenes.WorldSave, "Vindey"))
	if worlds, _ := l.Worlds(); len(worlds) > 0 {
		t.Fatalf("the worlds are %v", worlds)
	}
	must(t, l.Undelete(scenes.WorldSave, l.Deleted(scenes.WorldSave)[0]))
	must(t, l.Restore("Vindey", before[0]))
	after, _ := l.Backups("Vindey")
	if seed, err := l.Seed("Vindey"); seed != 42 || len(after) != len(before)+1 {
		t.Errorf("the seed is %d (%v), and %d backups have become %d", seed, err, len(before), len(after))
	}
}
