package relay

import (
	"context"
	"crypto/ed25519"
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"errors"
	"fmt"
	"log/slog"
	"maps"
	"net"
	"net/netip"
	"time"

	"github.com/pion/stun/v3"
	"golang.org/x/time/rate"

	"hearthbond/gameplay/entity"
)

// The limits on memory.
const (
	maxHosts          = 256
	maxFriends        = 4096
	maxFriendsPerHost = 1280
	maxFriendsPerSite = 32 // of one IPv4 address or IPv6 /64
)

// The limits on rate, each second. A whole second's worth may come at once.
const (
	bytesToFriend   = 256 << 10
	bytesFromFriend = 64 << 10
	// Requests are counted only once they name a host or bear the token, so that a stranger's flood keeps nobody out.
	requestsPerHost = 50
	registrations   = 2 * maxHosts
)

const (
	// forgetAfter is how long a host or a friend may be silent.
	forgetAfter = 35 * time.Second
	// nonceEpoch is how often nonces change. The last epoch's still count.
	nonceEpoch = time.Minute
)

// Options are a relay's settings.
type Options struct {
	// Token is what a host must have. It is not empty.
	Token string
	// BytesPerSecond bounds all that is forwarded.
	BytesPerSecond int
	Log            *slog.Logger
}

// Serve runs a relay on a socket until ctx ends, and closes the socket.
func Serve(ctx context.Context, socket *net.UDPConn, options Options) {
	defer context.AfterFunc(ctx, func() { socket.Close() })()
	s := newServer(options, func(packet []byte, to netip.AddrPort) {
		_, _ = socket.WriteToUDPAddrPort(packet, to) // as good as lost on the way
	})
	packet := make([]byte, MaxPacket)
	for {
		size, from, err := socket.ReadFromUDPAddrPort(packet)
		if errors.Is(err, net.ErrClosed) {
			return
		}
		if err == nil && size < MaxPacket {
			s.handle(time.Now(), plain(from), packet[:size])
		}
	}
}

// server is all that a relay knows. Apart from a challenge, which is shorter than what asked for it,
// it sends only to addresses that have answered one.
type server struct {
	Options
	send   func(packet []byte, to netip.AddrPort)
	secret string

	hosts   map[entity.Fingerprint]*registration
	friends map[netip.AddrPort]*route
	swept   time.Time

	forwarding, registering, complaining *rate.Limiter
	frame                                []byte
}

// registration is a host, which may change its address and keep its friends.
type registration struct {
	address  netip.AddrPort
	heard    time.Time
	requests *rate.Limiter
}

// route leads between one friend and their host.
type route struct {
	host     *registration
	heard    time.Time
	up, down *rate.Limiter
}

func perSecond(n int) *rate.Limiter { return rate.NewLimiter(rate.Limit(n), n) }

func newServer(options Options, send func([]byte, netip.AddrPort)) *server {
	return &server{
		Options: options, send: send, secret: rand.Text(),
		hosts: map[entity.Fingerprint]*registration{}, friends: map[netip.AddrPort]*route{},
		forwarding: perSecond(options.BytesPerSecond), registering: perSecond(registrations), complaining: rate.NewLimiter(rate.Every(time.Minute), 1),
	}
}

func (s *server) handle(now time.Time, from netip.AddrPort, packet []byte) {
	s.sweep(now)
	if friend, inner, ok := cutFrame(packet); ok {
		if r := s.friends[friend]; r != nil && r.host.address == from && s.allow(now, r.down, inner) {
			s.send(inner, friend)
		}
		return
	}
	if isQUIC(packet) {
		if r := s.friends[from]; r != nil && s.allow(now, r.up, packet) {
			r.heard, s.frame = now, appendFrame(s.frame[:0], from, packet)
			s.send(s.frame, r.host.address)
		}
		return
	}
	switch m, sealed := decode(packet, s.Token); {
	case m.kind == register && !sealed:
		s.complain(now, "a host has the wrong token", from)
	case m.kind == register:
		s.register(now, from, m)
	case m.kind == introduce:
		s.introduce(now, from, m)
	}
}

func (s *server) allow(now time.Time, own *rate.Limiter, packet []byte) bool {
	return own.AllowN(now, len(packet)) && s.forwarding.AllowN(now, len(packet))
}

func (s *server) register(now time.Time, from netip.AddrPort, m message) {
	if !s.registering.AllowN(now, 1) || !s.verify(now, from, m, s.Token) || !ed25519.Verify(m.key[:], m.statement(), m.proof[:]) {
		return
	}
	host := s.hosts[m.key.Fingerprint()]
	if host == nil {
		if len(s.hosts) >= maxHosts {
			s.complain(now, "there is no room for another host", from)
			return
		}
		host = &registration{requests: perSecond(requestsPerHost)}
		s.hosts[m.key.Fingerprint()] = host
		s.Log.Info("a host has registered", "from", from, "hosts", len(s.hosts))
	}
	host.address, host.heard = from, now
	s.send(m.answer(stun.ClassSuccessResponse).encode(s.Token), from)
}

func (s *server) introduce(now time.Time, from netip.AddrPort, m message) {
	host := s.hosts[m.host]
	if host == nil || !host.requests.AllowN(now, 1) || !s.verify(now, from, m, "") {
		return
	}
	if known := s.friends[from]; known == nil || known.host != host {
		if !s.hasRoom(host, from) {
			s.complain(now, "there is no room for another friend", from)
			return
		}
		s.friends[from] = &route{host: host, heard: now, up: perSecond(bytesFromFriend), down: perSecond(bytesToFriend)}
	}
	s.send(message{kind: announceFriend, id: m.id, peer: from}.encode(s.Token), host.address)
	answer := m.answer(stun.ClassSuccessResponse)
	answer.peer = host.address
	s.send(answer.encode(""), from)
}

// verify reports whether a request bears its sender's nonce, and if not, sends that.
func (s *server) verify(now time.Time, from netip.AddrPort, m message, token string) bool {
	current, last := s.nonce(now, from), s.nonce(now.Add(-nonceEpoch), from)
	if hmac.Equal(m.nonce[:], current[:]) || hmac.Equal(m.nonce[:], last[:]) {
		return true
	}
	challenge := m.answer(stun.ClassErrorResponse)
	challenge.nonce = current
	s.send(challenge.encode(token), from)
	return false
}

// nonce is computed, so that a request from a forged address costs no memory.
func (s *server) nonce(now time.Time, of netip.AddrPort) nonce {
	mac := hmac.New(sha256.New, []byte(s.secret))
	fmt.Fprint(mac, now.Truncate(nonceEpoch).Unix(), " ", of)
	return nonce(mac.Sum(nil))
}

func (s *server) hasRoom(host *registration, friend netip.AddrPort) bool {
	site, _ := friend.Addr().Prefix(min(friend.Addr().BitLen(), 64)) // the length fits
	var ofHost, ofSite int
	for address, r := range s.friends {
		if r.host == host {
			ofHost++
		}
		if site.Contains(address.Addr()) {
			ofSite++
		}
	}
	return len(s.friends) < maxFriends && ofHost < maxFriendsPerHost && ofSite < maxFriendsPerSite
}

// sweep forgets, once a second, those who have fallen silent.
func (s *server) sweep(now time.Time) {
	if now.Sub(s.swept) < time.Second {
		return
	}
	s.swept = now
	silent := func(heard time.Time) bool { return now.Sub(heard) > forgetAfter }
	maps.DeleteFunc(s.hosts, func(_ entity.Fingerprint, host *registration) bool { return silent(host.heard) })
	maps.DeleteFunc(s.friends, func(_ netip.AddrPort, r *route) bool { return silent(r.heard) || silent(r.host.heard) })
}

// complain logs what strangers can cause, and so only now and then.
func (s *server) complain(now time.Time, what string, from netip.AddrPort) {
	if s.complaining.AllowN(now, 1) {
		s.Log.Warn(what, "from", from)
	}
}
