package host

import (
	"fmt"
	"net"
	"net/netip"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"hearthbond/config"
	"hearthbond/game/client"
	"hearthbond/game/internal/wire"
	"hearthbond/gameplay/entity"
)

// tryJoinFrom is knock by a pipe that the host takes to come from an address.
func (h *testHost) tryJoinFrom(address, name, password string) *player {
	h.password = password
	return h.tryJoin(newCharacter(name), func() *wire.Conn {
		theirs, ours := wire.Pipe()
		h.accept(ours, netip.MustParseAddr(address), false)
		return theirs
	})
}

func (p *player) expectIn() *player {
	p.server.t.Helper()
	p.server.expect(p.State() == client.Playing, "%s did not get in: %v", p.name, p.Err())
	return p
}

// pretendToListenAt does what Listen does once its port is open, for an address that no test may open.
func (h *testHost) pretendToListenAt(address string) {
	if save := h.listeningAt(net.UDPAddrFromAddrPort(netip.MustParseAddrPort(address))); save != nil {
		_ = save() // some tests make it fail
	}
}

func (h *testHost) serverFile() string { return filepath.Join(h.folder.ConfigDir(), "server.toml") }

// reloadSettings does what the watch on the files does.
func (h *testHost) reloadSettings() {
	h.t.Helper()
	h.settle()
	settings, _, err := h.schema.Load(h.folder.ConfigDir())
	h.expect(err == nil, "the settings have faults: %v", err)
	h.options.Settings = settings
	h.Apply(settings)
}

func TestOnlyAPublicHostOrOneOnLoopbackGoesWithoutAPassword(t *testing.T) {
	for _, c := range []struct{ address, public, admits string }{
		{"[::]:2456", "false", "whoever has the password"},
		{"192.168.1.20:2456", "false", "whoever has the password"},
		{"[::]:2456", "true", "anyone"},
		{"127.0.0.1:2456", "false", "this machine only"},
		{"[::1]:2456", "false", "this machine only"},
	} {
		h := newTestHost(t)
		h.set("server.Server.Public", c.public)
		h.pretendToListenAt(c.address)
		made := h.Password()
		h.expect(h.Admits() == c.admits, "%+v admits %s", c, h.Admits())
		if strings.HasSuffix(c.admits, "password") {
			h.tryJoinFrom("192.0.2.1", "Loki", "").expectGone(wire.WrongPassword)
		}
		h.tryJoinFrom("192.0.2.1", "Astrid", made).expectIn()
		h.reloadSettings()
		h.expect(h.options.Settings.Server.Password == made, "%q was made and %q saved", made, h.options.Settings.Server.Password)
	}
}

func TestAReachableHostMakesAPasswordWhenAnEditLeavesItWithNone(t *testing.T) {
	for _, edit := range [][3]string{{"server.Server.Password", `"mead"`, `""`}, {"server.Server.Public", "true", "false"}} {
		h := newTestHost(t)
		h.set(edit[0], edit[1])
		h.pretendToListenAt("[::]:2456")
		h.set(edit[0], edit[2])
		h.tryJoinFrom("192.0.2.1", "Loki", "").expectGone(wire.WrongPassword)
		h.reloadSettings()
		h.tryJoinFrom("192.0.2.1", "Astrid", h.options.Settings.Server.Password).expectIn()
	}
}

func TestAMadePasswordHoldsThoughItCannotBeSaved(t *testing.T) {
	h := newTestHost(t)
	h.expect(os.MkdirAll(h.serverFile(), 0o755) == nil, "the file could not be blocked")
	h.pretendToListenAt("[::]:2456")
	made := h.Password()
	h.Apply(h.options.Settings)
	h.expect(made != "" && h.Password() == made, "%q became %q", made, h.Password())
}

func TestAPasswordThatStandsInForTheFilesIsNeverSaved(t *testing.T) {
	h := newTestHost(t)
	h.Abandon()
	h.options.Password = "mead"
	h.open()
	h.pretendToListenAt("[::]:2456")
	h.tryJoinFrom("192.0.2.1", "Loki", "mead").expectIn()
	h.Command("ban Loki")
	h.settle()
	h.expect(!strings.Contains(string(must(os.ReadFile(h.serverFile()))), "mead"), "it was saved")
}

func TestGuessesAreLimitedForEachNetworkAndHoldUpNobodyWhoAlreadyPlays(t *testing.T) {
	h := newTestHost(t)
	h.set("server.Server.Password", `"mead"`)
	h.tryJoinFrom("2001:db8::ffff", "Astrid", "mead").expectIn()
	for i := range guessBurst {
		h.tryJoinFrom("2001:db8::1", "Loki", "").expectGone(wire.WrongPassword) // giving none is no guess
		h.tryJoinFrom(fmt.Sprint("2001:db8::", i), fmt.Sprint("Loki", i), "ale").expectGone(wire.WrongPassword)
	}
	h.tryJoinFrom("2001:db8::abcd", "Loki", "mead").expectGone(wire.TooManyGuesses)
	h.tryJoinFrom("2001:db8::1", "Astrid", "mead").expectIn()
	h.tryJoinFrom("2001:db8:0:1::1", "Bjorn", "mead").expectIn()

	h.now = h.now.Add(guessEvery)
	h.tryJoinFrom("2001:db8::1", "Loki", "mead").expectIn()
}

func TestSomeoneWhoOncePlayedCannotGuessANewPasswordWithoutLimit(t *testing.T) {
	h := newTestHost(t)
	h.tryJoinFrom("192.0.2.1", "Loki", "").expectIn()
	h.set("server.Server.Password", `"mead"`)
	for i := range guessBurst {
		h.tryJoinFrom(fmt.Sprint("192.0.2.", i), "Loki", "ale").expectGone(wire.WrongPassword)
	}
	h.tryJoinFrom("192.0.2.99", "Loki", "mead").expectGone(wire.TooManyGuesses)
}

func TestManyAddressesNeitherGrowTheGuessLimiterNorEscapeIt(t *testing.T) {
	var limiter guessLimiter
	now, allowed := time.Unix(1_800_000_000, 0), 0
	for i := range 3 * maxGuessers {
		who := guesser{network: config.NetworkOf(netip.AddrFrom4([4]byte{10, 0, byte(i >> 8), byte(i)}))}
		if !limiter.exhausted(who, now) {
			limiter.countWrong(who, now)
			allowed++
		}
	}
	if allowed != maxGuessers+guessBurst || len(limiter.limiters) > maxGuessers+1 || limiter.exhausted(guesser{character: entity.Identity{1}}, now) {
		t.Errorf("%d guesses were allowed and %d guessers held, or a known character was held up", allowed, len(limiter.limiters))
	}
	if limiter.prune(now.Add(guessBurst * guessEvery)); len(limiter.limiters) > 0 {
		t.Errorf("%d guessers are still held", len(limiter.limiters))
	}
}

func TestABanTurnsAwayNewCharactersFromItsNetworkUntilItIsLifted(t *testing.T) {
	for _, c := range []struct{ home, sameHome, elsewhere string }{
		{"192.0.2.1", "::ffff:192.0.2.1", "192.0.2.2"},
		{"2001:db8::1", "2001:db8::2", "2001:db8:0:1::1"},
	} {
		h := newTestHost(t)
		h.tryJoinFrom(c.home, "Sigyn", "").expectIn()
		h.tryJoinFrom(c.home, "Loki", "").expectIn().Close()
		h.settle()
		h.Command("ban loki") // after he has left
		h.tryJoinFrom(c.sameHome, "Thokk", "").expectGone(wire.BannedAddress)

		h.reloadSettings()
		h.expect(h.Close() == nil, "the world was not saved")
		h.players = nil
		h.open()
		h.tryJoinFrom(c.sameHome, "Thokk", "").expectGone(wire.BannedAddress)
		h.tryJoinFrom(c.elsewhere, "Loki", "").expectGone(wire.Banned)
		h.tryJoinFrom(c.home, "Sigyn", "").expectIn()
		h.tryJoinFrom(c.elsewhere, "Bjorn", "").expectIn()

		answer := strings.Join(h.answerTo("unban Sigyn"), "\n")
		h.expect(strings.Contains(answer, "Loki (key "), "the bans were not listed: %s", answer)
		h.Command("unban loki")
		h.tryJoinFrom(c.sameHome, "Thokk", "").expectIn()
		h.reloadSettings()
		h.tryJoinFrom(c.home, "Loki", "").expectIn()
	}
}

func TestABanNeverShutsOutLoopback(t *testing.T) {
	for _, address := range []string{"127.0.0.1", "::1"} {
		h := newTestHost(t)
		h.tryJoinFrom(address, "Loki", "").expectIn()
		h.Command("ban Loki")
		h.reloadSettings()
		h.tryJoinFrom(address, "Loki", "").expectGone(wire.Banned)
		h.tryJoinFrom(address, "Astrid", "").expectIn()
	}
}

func TestABanMadeWhileTheFileIsFaultyIsSavedOnceItIsMended(t *testing.T) {
	h := newTestHost(t)
	h.expect(h.schema.Prepare(h.folder.ConfigDir()) == nil && os.WriteFile(h.serverFile(), []byte("[Server"), 0o600) == nil, "no file was written")
	h.guest("Loki")
	h.Command("ban Loki")
	h.settle()
	h.expect(os.WriteFile(h.serverFile(), []byte("[Server]\n"), 0o600) == nil, "the file was not mended")
	h.reloadSettings()
	h.reloadSettings()
	h.expect(len(h.options.Settings.Server.Bans) == 1, "the file holds the bans %v", h.options.Settings.Server.Bans)
}

func TestNamingARelayGivesEvenAHostOnLoopbackAPassword(t *testing.T) {
	h := newTestHost(t)
	must(h.Listen("127.0.0.1:0"))
	silent := must(wire.OpenPort("127.0.0.1:0"))
	defer silent.Close()
	h.set("server.Server.Relay", config.Quote(silent.LocalAddr().String()))
	h.set("server.Server.RelayToken", `"a token"`)
	code, _ := h.Invite()
	h.expect(code.Password != "" && code.Relay == silent.LocalAddr().String(), "the code is %+v", code)
	h.tryJoinFrom("192.0.2.1", "Loki", "").expectGone(wire.WrongPassword)
}
