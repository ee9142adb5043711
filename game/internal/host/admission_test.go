package host

import (
	"log/slog"
	"slices"
	"strings"
	"testing"

	"hearthbond/config"
	"hearthbond/game/client"
	"hearthbond/game/internal/wire"
	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/content/contenttest"
	"hearthbond/gameplay/intent"
)

func TestAWrongVersionIsRefusedNamingTheHosts(t *testing.T) {
	onBothTransports(t, func(_ *testing.T, h *testHost) {
		conn := h.dial()
		conn.Send(wire.Encode(wire.Hello{Version: "0.0"}))
		wire.Flush(conn)
		h.tick()
		wire.Flush(conn)
		h.expect(conn.DisconnectReason() == wire.DisconnectReason{Code: wire.WrongVersion, Detail: wire.Version()}, "got %v", conn.DisconnectReason())
	})
}

func TestEachRefusalHasItsName(t *testing.T) {
	onBothTransports(t, func(_ *testing.T, h *testHost) {
		h.options.Settings.Server.Password, h.options.Settings.Server.MaxPlayers = "mead", 1
		h.options.Settings.Server.Bans = []config.Ban{{Who: newCharacter("Loki").Identity()}}
		h.Apply(h.options.Settings)
		h.tryJoin(newCharacter("Astrid"), h.dial).expectGone(wire.WrongPassword)
		h.password = "mead"
		h.tryJoin(newCharacter("Loki"), h.dial).expectGone(wire.Banned)
		h.tryJoin(newCharacter("a\x1b[2J"), h.dial).expectGone(wire.BadName)

		impostor := newCharacter("Loki")
		copy(impostor.key[32:], newCharacter("Astrid").key[32:])
		h.tryJoin(impostor, h.dial).expectGone(wire.BadProof)

		h.guest("Astrid")
		h.tryJoin(newCharacter("Bjorn"), h.dial).expectGone(wire.Full)
	})
}

func TestTheHostingPlayerIsAnAdminWhomNothingKeepsOut(t *testing.T) {
	h := newTestHost(t)
	bjorn := h.admin("Bjorn")
	h.options.Settings.Server.Password, h.options.Settings.Server.MaxPlayers = "mead", 1
	h.Apply(h.options.Settings)
	astrid := h.tryJoin(newCharacter("Astrid"), func() *wire.Conn { return h.Connect(true) })
	bjorn.say("ban Astrid")
	h.expect(astrid.State() == client.Playing && astrid.View().Self.Admin, "Astrid: %v", astrid.Err())
}

func TestAConnectionThatSaysNothingIsLetGo(t *testing.T) {
	h := newTestHost(t)
	conn := h.dial()
	h.wait(loginTime + 1)
	h.expect(conn.DisconnectReason().IsSet() && len(h.pending) == 0, "it is still held")
}

func TestNamesakesFromOneMachineAreTwoPlayers(t *testing.T) {
	onBothTransports(t, func(_ *testing.T, h *testHost) {
		first, stranger := h.guest("Astrid"), newCharacter("another")
		stranger.name = "Astrid"
		second := h.tryJoin(stranger, h.dial)
		h.wait(clock.Second)
		h.expect(first.id() != second.id() && len(first.View().Roster) == 2, "the roster is %v", first.View().Roster)
		first.expectTold("Astrid has joined")

		h.expect(strings.Contains(h.answerTo("kick astrid")[0], "More than one"), "a namesake was picked by chance")
		h.Command("kick " + second.Identity().String()[:shortKey])
		h.wait(clock.Second + 1)
		second.expectGone(wire.Kicked)
		first.expectTold("Astrid has left")
		h.expect(len(first.View().Roster) == 1 && len(first.View().Actors) == 1, "the roster is %v", first.View().Roster)
	})
}

func TestJoiningAgainTakesOverEvenInAFullWorld(t *testing.T) {
	onBothTransports(t, func(_ *testing.T, h *testHost) {
		h.options.Settings.Server.MaxPlayers = 1
		h.Apply(h.options.Settings)
		old := h.admin("Astrid")
		old.say("goto 200 0")
		again := h.guest("Astrid")
		old.expectGone(wire.Replaced)
		again.move = intent.Move{X: 127}
		h.wait(clock.Second)
		h.expect(again.id() == old.id() && again.at().X > 203.9, "she is at %v", again.at())
	})
}

func TestAPlayerWhoDropsComesBackWhereTheyWereWithTheirTame(t *testing.T) {
	onBothTransports(t, func(_ *testing.T, h *testHost) {
		astrid := h.admin("Astrid")
		astrid.say("goto 200 0")
		boar := h.place("Boar", 202, 0)
		astrid.say("tame")
		astrid.conn.Close(wire.DisconnectReason{Code: wire.Dropped})
		h.until("she is rejoining", func() bool { return astrid.State() == client.Rejoining })
		h.until("she is back", func() bool { return astrid.State() == client.Playing })
		view := astrid.View()
		h.expect(view.Motion.Body.At.X == 200 && view.Actor(boar) != nil && view.Actor(boar).Keeper == astrid.id(), "she sees %+v", view.Actors)
	})
}

func TestHostingCommandsAreForAdmins(t *testing.T) {
	h := newTestHost(t)
	astrid, bjorn := h.guest("Astrid"), h.guest("Bjorn")
	for _, line := range []string{"kick Astrid", "ban Astrid", "unban Astrid", "admin Bjorn", "say hello", "stop"} {
		bjorn.say(line)
		bjorn.expectTold("admin")
	}
	h.expect(astrid.State() == client.Playing && !bjorn.View().Self.Admin && !astrid.wasTold("hello"), "a guest was obeyed")
	bjorn.say("players")
	bjorn.expectTold("Astrid (key " + astrid.Identity().String()[:shortKey])
}

func TestAdminsAndBansTakeEffectAtOnceAndReachTheSettingsFile(t *testing.T) {
	h := newTestHost(t)
	astrid, loki := h.guest("Astrid"), h.guest("Loki")
	h.Command("admin Astrid")
	astrid.say("ban loki")
	loki.expectGone(wire.Banned)
	h.tryJoin(loki.character, h.dial).expectGone(wire.Banned)

	settings, _, err := h.schema.Load(h.folder.ConfigDir())
	saved := slices.Contains(settings.Server.Admins, astrid.Identity()) && slices.Contains(settings.Server.Bans, config.Ban{Who: loki.Identity()})
	h.expect(err == nil && saved, "the file says %+v, %v", settings.Server, err)

	h.Apply(config.Defaults()) // as when a fault in the file keeps its last good values in force
	h.tryJoin(loki.character, h.dial).expectGone(wire.Banned)

	h.Apply(settings)
	h.Apply(config.Defaults())
	h.settle()
	h.expect(!astrid.View().Self.Admin, "taking an admin out of the file changed nothing")
}

func TestTheOperatorSpeaksSavesAndStops(t *testing.T) {
	h := newTestHost(t)
	astrid := h.guest("Astrid")
	h.Command("say mead {0} $msg")
	h.place("Rock", 20, 0)
	astrid.expectTold("[Server] mead {0} $msg")
	h.expect(strings.Contains(h.answerTo("spawn Boar")[0], "kick NAME"), "no help was given")
	h.expect(slices.Equal(h.answerTo("save"), []string{"The world is saved."}), "the save was not confirmed")

	h.Command("stop")
	h.Run(t.Context())
	h.Abandon()
	h.open()
	h.expect(must(h.World().Count("Rock")) == 1, "the save did not reach the disk")
}

func TestLoginsOfOneStepAreHeldToTheSameLimits(t *testing.T) {
	for name, second := range map[string]func(first *character) *character{
		"the last place":     func(*character) *character { return newCharacter("Bjorn") },
		"the same character": func(first *character) *character { return first },
	} {
		t.Run(name, func(t *testing.T) {
			h, astrid := newTestHost(t), newCharacter("Astrid")
			h.options.Settings.Server.MaxPlayers = 1
			h.Apply(h.options.Settings)
			h.startJoin(astrid, h.options.Content, h.dial)
			h.startJoin(second(astrid), h.options.Content, h.dial).awaitAnswer()
			h.settle()
			h.expect(len(h.peers) == 1 && len(h.World().Players(nil)) == 1, "there are %d peers and %d players", len(h.peers), len(h.World().Players(nil)))
		})
	}
}

func TestAHostWhosePackHasGoneSaysSoInItsLogAndToThoseWhoJoin(t *testing.T) {
	h := newTestHost(t)
	var logged strings.Builder
	reopen := func(defs *content.Registry) {
		h.expect(h.Close() == nil, "the world was not saved")
		h.options.Content, h.options.Log = defs, slog.New(slog.NewTextHandler(&logged, nil))
		h.open()
	}
	goats := contenttest.With(t, "[creature.Goat]\ninherits = \"Boar\"", `name_Goat = "Goat"`)
	reopen(goats)
	h.place("Goat", 10, 10)
	reopen(contenttest.Base())
	h.guest("Astrid").expectTold("gone or changed: Goat.")
	h.expect(strings.Contains(logged.String(), "missing=Goat"), "logged %s", &logged)
	reopen(goats)
	h.expect(must(h.World().Count("Goat")) == 1, "the goat is lost")
}
