package host

import (
	"bytes"
	"log/slog"
	"regexp"
	"strings"
	"testing"

	"hearthbond/game/client"
	"hearthbond/game/internal/invite"
	"hearthbond/game/internal/wire"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/intent"
	"hearthbond/gameplay/world"
	"hearthbond/physics"
)

func (h *testHost) operate(line string) string {
	words := h.answerTo(line)
	h.settle()
	return strings.Join(words, "\n")
}

func (h *testHost) expectAnswer(line, want string) {
	h.t.Helper()
	got := h.operate(line)
	h.expect(strings.Contains(got, want), "%s: got %q, want %q", line, got, want)
}

func (h *testHost) joinBy(name string, code invite.Code) *player {
	h.password = code.Password
	return h.tryJoin(newCharacter(name), code.Dial)
}

func (h *testHost) code(line string) invite.Code {
	first, _, _ := strings.Cut(h.operate(line), "\n")
	return must(invite.Parse(first))
}

func TestANewInviteEndsTheOldOneForAllButThoseWhoAreOn(t *testing.T) {
	h := newTestHost(t)
	h.expectAnswer("invite", "not open")
	h.set("server.Server.Password", `"mead"`)
	h.listen()
	old := h.code("invite")
	astrid := h.joinBy("Astrid", old)
	fresh := h.code("invite new")
	h.joinBy("Bjorn", old).expectGone(wire.WrongPassword)
	h.expect(h.joinBy("Bjorn", fresh).State() == client.Playing, "the new code lets nobody in")

	astrid.conn.Close(wire.DisconnectReason{Code: wire.Dropped})
	dropped := astrid.conn
	h.until("Astrid is back", func() bool { return astrid.conn != dropped && astrid.State() == client.Playing })
	h.operate("kick Astrid")
	h.joinBy("Astrid", old).expectGone(wire.WrongPassword)
}

func TestACodeSendsNothingToAHostWithAnotherKey(t *testing.T) {
	h, other := newTestHost(t), newTestHost(t)
	h.listen()
	other.listen()
	code := h.code("invite")
	code.Addresses = []string{other.address}
	h.joinBy("Astrid", code).expectGone(wire.OtherHost)
	code.Addresses = append(code.Addresses, h.address)
	h.expect(h.joinBy("Astrid", code).State() == client.Playing, "the second address was not tried")
}

func TestAPlayerWhoLostTheirCharacterGetsTheirThingsBack(t *testing.T) {
	h := newTestHost(t)
	lost := h.guest("Astrid")
	must(h.Editor().Place(world.Placement{Prefab: "Boar", At: physics.V(100, 100), By: lost.id()}))
	h.expectAnswer("release Astrid", "Nobody called Astrid is absent")
	lost.Close()
	again := newCharacter("another key")
	again.name = "Astrid"
	back := h.tryJoin(again, h.dial)
	h.expectAnswer("roster", "Astrid ("+lost.Identity().String()[:shortKey]+"), last seen 2027-01-15 08:00:00 UTC. Tames: 1.")
	h.expectAnswer("handover Astrid for Astrid", "handover WHO to WHO")
	h.expectAnswer("handover Astrid to Ulf", "No other player called Ulf")
	h.expectAnswer("handover astrid to astrid", "Tames: 1.")
	h.expect(h.World().Resident(back.id()).Tames == 1, "she has no boar")
}

func TestTheAuditLogHasChatCommandsAndDeedsAsText(t *testing.T) {
	h := newTestHost(t)
	var logged bytes.Buffer
	h.audit = slog.New(slog.NewTextHandler(&logged, nil))
	astrid, bjorn := h.admin("Astrid"), h.guest("Bjorn")
	chest := must(h.Editor().Place(world.Placement{Prefab: "piece_chest_wood", At: bjorn.at().Add(physics.V(0, 1.2)), By: astrid.id()}))
	h.Editor()(world.Input{Paused: true, Edits: []world.Edit{{Give: &world.Gift{To: chest, Stack: entity.Stack{Item: "Wood", Count: 5}}}}})
	logged.Reset()
	bjorn.do(intent.Chat{Line: `hi" by.name=Astrid`})
	bjorn.say("kick Astrid") // refused
	astrid.say("players")    // anyone may
	astrid.say("god")
	h.operate("say hello")
	bjorn.do(intent.Use{Target: chest})
	bjorn.do(intent.TakeAll{})
	got := regexp.MustCompile(`(?m)^.* msg=| \w+\.key=\w+| at=\S+`).ReplaceAllString(logged.String(), "")
	h.expect(got == `chat by.name=Bjorn line="hi\" by.name=Astrid"
command by.name=Astrid line=god
command by=operator line="say hello"
took by.name=Bjorn of.name=Astrid piece=piece_chest_wood items="5 Wood"
`, "the log is:\n%s", got)
}

func TestAfterARestartPlayersComeBackByThemselves(t *testing.T) {
	h := newTestHost(t)
	h.listen()
	astrid := h.guest("Astrid")
	h.Command("restart")
	h.expect(h.Close() == nil, "cannot close")
	h.expect(h.Connect(false).DisconnectReason().Accidental(), "one who knocks while it closes is told to stay away")
	h.until("she has noticed", func() bool { return astrid.State() != client.Playing })
	h.open()
	h.until("she is back", func() bool { return astrid.State() == client.Playing })
}
