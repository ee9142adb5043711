package relay

import (
	"bytes"
	"crypto/ed25519"
	"log/slog"
	"net/netip"
	"slices"
	"testing"
	"time"

	"github.com/pion/stun/v3"

	"hearthbond/gameplay/entity"
)

const token = "the token of this test"

var (
	hostAt     = netip.MustParseAddrPort("203.0.113.1:2456")
	friendAt   = netip.MustParseAddrPort("[2001:db8::2]:40000")
	strangerAt = netip.MustParseAddrPort("203.0.113.9:53")
	gamePacket = bytes.Repeat([]byte{0x41}, 1000)
)

type sent struct {
	to     netip.AddrPort
	packet []byte
}

// bench is a server with no socket, on a clock of the test's.
type bench struct {
	*server
	now time.Time
	out []sent
}

func newBench(bytesPerSecond int) *bench {
	b := &bench{now: time.Unix(1e9, 0)}
	b.server = newServer(Options{token, bytesPerSecond, slog.New(slog.DiscardHandler)}, func(packet []byte, to netip.AddrPort) {
		b.out = append(b.out, sent{to, bytes.Clone(packet)})
	})
	return b
}

// give returns what one packet makes the server send.
func (b *bench) give(from netip.AddrPort, packet []byte) []sent {
	b.out = nil
	b.handle(b.now, from, packet)
	return b.out
}

func keyOf(n int) ed25519.PrivateKey {
	return ed25519.NewKeyFromSeed(append(make([]byte, ed25519.SeedSize-2), byte(n>>8), byte(n)))
}

func identityOf(n int) entity.Identity { return entity.Identity(keyOf(n).Public().(ed25519.PublicKey)) }

func registering(host, signer int, with string) func(nonce) []byte {
	return func(n nonce) []byte {
		m := message{kind: register, nonce: n, key: identityOf(host)}
		copy(m.proof[:], ed25519.Sign(keyOf(signer), m.statement()))
		return m.encode(with)
	}
}

func asking(host int) func(nonce) []byte {
	fingerprint := identityOf(host).Fingerprint()
	return func(n nonce) []byte { return message{kind: introduce, nonce: n, host: fingerprint}.encode("") }
}

// granted makes a request, answers its challenge, and reports whether it then succeeded.
func (b *bench) granted(from netip.AddrPort, request func(nonce) []byte) bool {
	var m message
	for range 2 {
		out := b.give(from, request(m.nonce))
		if len(out) == 0 {
			return false
		}
		m, _ = decode(out[len(out)-1].packet, token)
	}
	return m.kind.Class == stun.ClassSuccessResponse
}

func introduced(t testing.TB, bytesPerSecond int) *bench {
	t.Helper()
	b := newBench(bytesPerSecond)
	if !b.granted(hostAt, registering(1, 1, token)) || !b.granted(friendAt, asking(1)) {
		t.Fatal("the host or the friend was refused")
	}
	return b
}

func (b *bench) passes(from netip.AddrPort, packet []byte, to netip.AddrPort, want []byte) bool {
	out := b.give(from, packet)
	return len(out) == 1 && out[0].to == to && bytes.Equal(out[0].packet, want)
}

func TestEachSideLearnsTheOthersAddressAndIsForwarded(t *testing.T) {
	b := introduced(t, 1e6)
	toHost, sealed := decode(b.out[0].packet, token)
	toFriend, _ := decode(b.out[1].packet, "")
	if !sealed || b.out[0].to != hostAt || toHost.peer != friendAt || b.out[1].to != friendAt || toFriend.peer != hostAt {
		t.Errorf("the host was told %v, and the friend %v", toHost.peer, toFriend.peer)
	}
	frame := appendFrame(nil, friendAt, gamePacket)
	if !b.passes(friendAt, gamePacket, hostAt, frame) || !b.passes(hostAt, frame, friendAt, gamePacket) {
		t.Error("a packet did not pass")
	}
	moved := netip.MustParseAddrPort("203.0.113.2:61000")
	if !b.granted(moved, registering(1, 1, token)) || !b.passes(friendAt, gamePacket, moved, frame) || !b.passes(moved, frame, friendAt, gamePacket) {
		t.Error("a host that moved lost its friend")
	}
}

func TestStrangersGetNothing(t *testing.T) {
	b := introduced(t, 1e6)
	b.granted(strangerAt, registering(2, 2, token))
	for name, c := range map[string]struct {
		from   netip.AddrPort
		packet []byte
	}{
		"a host with a wrong token":       {strangerAt, registering(3, 3, "another")(nonce{})},
		"a host with no token":            {strangerAt, registering(3, 3, "")(nonce{})},
		"a friend of an unknown host":     {strangerAt, asking(3)(nonce{})},
		"a packet with no introduction":   {strangerAt, gamePacket},
		"a frame to a third party":        {hostAt, appendFrame(nil, strangerAt, gamePacket)},
		"a frame to another host's guest": {strangerAt, appendFrame(nil, friendAt, gamePacket)},
		"a plain STUN request":            {strangerAt, stun.MustBuild(stun.BindingRequest).Raw},
	} {
		if out := b.give(c.from, c.packet); len(out) > 0 {
			t.Errorf("%s made the relay send to %v", name, out[0].to)
		}
	}
	if b.granted(strangerAt, registering(1, 2, token)) {
		t.Error("one host took another's place")
	}
}

func TestAForgedAddressGetsOnlyAShorterChallengeAndCostsNoMemory(t *testing.T) {
	b := introduced(t, 1e6)
	for _, request := range [][]byte{asking(1)(b.nonce(b.now, friendAt)), registering(1, 1, token)(b.nonce(b.now, hostAt))} {
		if out := b.give(strangerAt, request); len(out) != 1 || len(out[0].packet) >= len(request) {
			t.Errorf("a request of %d bytes brought %v", len(request), out)
		}
	}
	if len(b.friends) != 1 || b.hosts[identityOf(1).Fingerprint()].address != hostAt {
		t.Error("the relay believed the address")
	}
}

func TestTheSilentAreForgotten(t *testing.T) {
	b := introduced(t, 1e6)
	stale := registering(1, 1, token)(b.nonce(b.now, hostAt))
	frame := appendFrame(nil, friendAt, gamePacket)
	for range forgetAfter/renewEvery + 1 {
		b.now = b.now.Add(renewEvery)
		b.granted(hostAt, registering(1, 1, token))
		b.give(hostAt, frame)
	}
	if len(b.give(hostAt, frame)) > 0 {
		t.Error("a host kept the relay sending to a friend who has gone")
	}
	b.now = b.now.Add(2 * nonceEpoch)
	if b.give(hostAt, stale); len(b.hosts)+len(b.friends) > 0 {
		t.Error("a silent host is remembered, or its old request was believed")
	}
}

func TestRatesAreLimited(t *testing.T) {
	flood := func(b *bench, from netip.AddrPort, packet []byte) (passed int) {
		for range 1000 {
			passed += len(b.give(from, packet))
		}
		return passed
	}
	frame := appendFrame(nil, friendAt, gamePacket)
	got := []int{
		flood(introduced(t, 1e6), friendAt, gamePacket), flood(introduced(t, 1e6), hostAt, frame),
		flood(introduced(t, 10_000), hostAt, frame), flood(introduced(t, 1e6), strangerAt, asking(1)(nonce{})),
	}
	if want := []int{bytesFromFriend / 1000, bytesToFriend / 1000, 10, requestsPerHost - 2}; !slices.Equal(got, want) {
		t.Errorf("in one moment %v packets passed, want %v", got, want)
	}
}

func TestMemoryIsLimited(t *testing.T) {
	b := newBench(1e6)
	for n := range maxHosts + 2 {
		b.now = b.now.Add(10 * time.Millisecond)
		b.granted(hostAt, registering(n, n, token))
	}
	crowd := func(host, count int, address func(n int) netip.Addr) int {
		before, request := len(b.friends), asking(host)
		for n := range count {
			b.hosts[identityOf(host).Fingerprint()].requests.SetLimit(1e12)
			b.now = b.now.Add(time.Microsecond)
			b.granted(netip.AddrPortFrom(address(n), uint16(1+n)), request)
		}
		return len(b.friends) - before
	}
	oneSite := crowd(0, 40, func(n int) netip.Addr { return netip.AddrFrom16([16]byte{0x20, 15: byte(n)}) })
	var perHost []int
	for host := 1; host <= 4; host++ {
		perHost = append(perHost, crowd(host, maxFriendsPerHost+1, func(n int) netip.Addr { return netip.AddrFrom4([4]byte{10, byte(host), byte(n >> 8), byte(n)}) }))
	}
	if len(b.hosts) != maxHosts || oneSite != maxFriendsPerSite || perHost[0] != maxFriendsPerHost || len(b.friends) != maxFriends {
		t.Errorf("it holds %d hosts, %d friends of one site, and %v of each host", len(b.hosts), oneSite, perHost)
	}
}

func TestARelayCannotAimAGameInward(t *testing.T) {
	for peer, want := range map[string]bool{
		"198.51.100.7:1": true, "100.64.0.1:1": true, "[2001:db8::1]:1": true,
		"127.0.0.1:1": false, "192.168.1.1:1": false, "169.254.0.1:1": false, "224.0.0.1:1": false, "255.255.255.255:1": false, "0.0.0.0:1": false,
	} {
		if credible(hostAt, netip.MustParseAddrPort(peer)) != want {
			t.Errorf("%s: want %v", peer, want)
		}
	}
}

func FuzzPacket(f *testing.F) {
	for _, seed := range [][]byte{asking(1)(nonce{}), registering(1, 1, token)(nonce{}), appendFrame(nil, friendAt, []byte{0x41}), message{kind: announceFriend, peer: friendAt}.encode(token)} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, packet []byte) {
		b := introduced(t, 1e6)
		out := b.give(strangerAt, packet)
		if len(out) > 1 || len(out) == 1 && (out[0].to != strangerAt || len(out[0].packet) >= len(packet)) || len(b.hosts)+len(b.friends) != 2 {
			t.Errorf("a stranger's packet brought %v", out)
		}
	})
}
