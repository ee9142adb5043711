package wire

import (
	"crypto/ed25519"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"fmt"
	"math/big"
	"net"
	"os"
	"sync"
	"time"

	"github.com/quic-go/quic-go"
)

const (
	// alpn is the same in every version, so that a mismatch gets as far
	// as being refused by name.
	alpn = "hearthbond"
	// packetSize is the least that QUIC allows, and so fits every path, a VPN's too.
	packetSize = 1200
	// handshakeTimeout is how long either end waits for a QUIC handshake.
	handshakeTimeout = 5 * time.Second
	// idleTimeout is how long a link may be dead before it counts as dropped.
	idleTimeout     = 15 * time.Second
	keepAlivePeriod = 2 * time.Second
)

// quicConfig allows one stream, and no more unread data than a queue holds.
func quicConfig(in bounds) *quic.Config {
	window := uint64(in.backlog)
	return &quic.Config{
		HandshakeIdleTimeout:           handshakeTimeout,
		MaxIdleTimeout:                 idleTimeout,
		KeepAlivePeriod:                keepAlivePeriod,
		InitialPacketSize:              packetSize,
		DisablePathMTUDiscovery:        true,
		Tracer:                         newDatagramTracker,
		EnableDatagrams:                true,
		MaxIncomingStreams:             1,
		MaxIncomingUniStreams:          -1,
		InitialStreamReceiveWindow:     window,
		MaxStreamReceiveWindow:         window,
		InitialConnectionReceiveWindow: window,
		MaxConnectionReceiveWindow:     window,
	}
}

// disableBufferWarning stops quic-go from asking on standard error for socket
// buffers that only bulk transfers need. The environment is its only switch.
var disableBufferWarning = sync.OnceFunc(func() {
	_ = os.Setenv("QUIC_GO_DISABLE_RECEIVE_BUFFER_WARNING", "true") // at worst the warning shows
})

func newTransport(socket net.PacketConn) *quic.Transport {
	disableBufferWarning()
	return &quic.Transport{Conn: socket}
}

// socketToward opens a socket from which to reach an address. One for loopback
// is bound to loopback, so that it raises no firewall's question.
func socketToward(remote *net.UDPAddr) (*net.UDPConn, error) {
	network, local := "udp6", &net.UDPAddr{}
	if remote.IP.To4() != nil {
		network = "udp4"
	}
	if remote.IP.IsLoopback() {
		local.IP = remote.IP
	}
	return net.ListenUDP(network, local)
}

// certificate wraps a host's key for TLS. Clients look at nothing but the key.
func certificate(key ed25519.PrivateKey) (tls.Certificate, error) {
	template := &x509.Certificate{SerialNumber: big.NewInt(1)}
	der, err := x509.CreateCertificate(rand.Reader, template, template, key.Public(), key)
	if err != nil {
		return tls.Certificate{}, fmt.Errorf("cannot use the host's key: %w", err)
	}
	return tls.Certificate{Certificate: [][]byte{der}, PrivateKey: key}, nil
}
