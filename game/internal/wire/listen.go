package wire

import (
	"context"
	"crypto/ed25519"
	"crypto/sha256"
	"crypto/tls"
	"fmt"
	"net"
	"sync"
	"sync/atomic"

	"github.com/quic-go/quic-go"

	"hearthbond/game/internal/relay"
	"hearthbond/gameplay/entity"
)

// maxConnections bounds a listener's memory, whoever knocks. It leaves room
// above the highest limit on players, for those who are logging in.
const maxConnections = 1280

// Listener takes QUIC connections, answers LAN searches and speaks to a relay, all on one UDP port.
type Listener struct {
	socket    *net.UDPConn
	transport *quic.Transport
	relay     *relay.Client
	// forwarded is the transport of those who come through a relay. It is nil until there has been one.
	forwarded *quic.Transport
	// acceptOn has connections taken from a transport until the listener closes.
	acceptOn         func(transport *quic.Transport, forwarded bool) error
	hostKey          entity.Identity
	onConnect        func(*Conn)
	advert           atomic.Pointer[Advert]
	open             atomic.Int32
	stop             context.CancelFunc
	closedAs         DisconnectCode // set before stop is called
	serving, reading sync.WaitGroup
}

// Listen opens a port. It calls arrive, on some other goroutine, with each new connection.
func Listen(address string, key ed25519.PrivateKey, arrive func(*Conn)) (*Listener, error) {
	proof, err := certificate(key)
	if err != nil {
		return nil, err
	}
	socket, err := OpenPort(fullAddress(address))
	if err != nil {
		return nil, err
	}
	l := &Listener{socket: socket, transport: newTransport(socket), hostKey: entity.Identity(key.Public().(ed25519.PublicKey)), onConnect: arrive}
	l.relay = relay.NewClient(l.transport, key, resolveRelay)
	ctx, stop := context.WithCancel(context.Background())
	l.stop = stop
	// With a key that outlasts a crash, the next run can tell old connections at once that they are dead.
	resetKey := quic.StatelessResetKey(sha256.Sum256(append([]byte("hearthbond reset\x00"), key.Seed()...)))
	secure := &tls.Config{Certificates: []tls.Certificate{proof}, NextProtos: []string{alpn}}
	l.acceptOn = func(transport *quic.Transport, forwarded bool) error {
		transport.StatelessResetKey = &resetKey
		quicListener, err := transport.Listen(secure, quicConfig(toHost))
		if err == nil {
			l.serving.Go(func() { l.accept(ctx, quicListener, forwarded) })
		}
		return err
	}
	if err := l.acceptOn(l.transport, false); err != nil {
		l.Close(HostClosed)
		return nil, fmt.Errorf("cannot listen on %s: %w", socket.LocalAddr(), err)
	}
	l.reading.Go(l.readOtherPackets)
	return l, nil
}

// OpenPort opens a UDP socket, or says what to do if it cannot.
func OpenPort(address string) (*net.UDPConn, error) {
	local, err := net.ResolveUDPAddr("udp", address)
	if err != nil {
		return nil, fmt.Errorf("cannot listen on %q; write it as ADDRESS:PORT or :PORT: %w", address, err)
	}
	socket, err := net.ListenUDP("udp", local)
	if err != nil {
		return nil, fmt.Errorf("cannot listen on %s; stop whatever uses that port, or choose another: %w", local, err)
	}
	return socket, nil
}

// Addr returns the address that the port is open on.
func (l *Listener) Addr() net.Addr { return l.socket.LocalAddr() }

// HostKey returns the key that the listener proves.
func (l *Listener) HostKey() entity.Identity { return l.hostKey }

// Close ends every connection that is still open with a code, waits for the
// reasons to be heard, and frees the port.
func (l *Listener) Close(code DisconnectCode) {
	l.closedAs = code
	l.stop()
	l.serving.Wait()
	l.relay.Close()
	if l.forwarded != nil {
		l.forwarded.Close()
	}
	l.transport.Close()
	l.socket.Close()
	l.reading.Wait()
}

// readOtherPackets takes what is not QUIC, until the port closes.
func (l *Listener) readOtherPackets() {
	packet := make([]byte, max(relay.MaxPacket, searchSize))
	for {
		size, from, err := l.transport.ReadNonQUICPacket(context.Background(), packet)
		if err != nil {
			return
		}
		l.answerSearch(packet[:size], from)
		l.relay.Receive(from.(*net.UDPAddr).AddrPort(), packet[:size])
	}
}

func (l *Listener) accept(ctx context.Context, quicListener *quic.Listener, forwarded bool) {
	defer quicListener.Close()
	for {
		session, err := quicListener.Accept(ctx)
		if err != nil {
			return
		}
		l.serving.Go(func() { l.serve(ctx, session, forwarded) })
	}
}

func (l *Listener) serve(ctx context.Context, session *quic.Conn, forwarded bool) {
	defer l.open.Add(-1)
	if l.open.Add(1) > maxConnections {
		closeSession(session, DisconnectReason{Code: Full})
		return
	}
	waiting, cancel := context.WithTimeout(ctx, handshakeTimeout)
	stream, err := session.AcceptStream(waiting)
	cancel()
	if err != nil {
		closeSession(session, DisconnectReason{Code: Dropped})
		return
	}
	c := newLinkedConn(toHost, toClient)
	defer close(c.link.done)
	c.link.remote = session.RemoteAddr().(*net.UDPAddr).AddrPort().Addr().Unmap()
	c.link.forwarded = forwarded
	c.link.hostKey.Store(&l.hostKey)
	defer context.AfterFunc(ctx, func() { c.Close(DisconnectReason{Code: l.closedAs}) })()
	l.onConnect(c)
	c.run(session, stream)
}
