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

	"hearthbond/gameplay/entity"
)

// maxConnections bounds a listener's memory, whoever knocks. It leaves room
// above the highest limit on players, for those who are logging in.
const maxConnections = 1280

// Listener takes QUIC connections and answers LAN searches, on one UDP port.
type Listener struct {
	socket    *net.UDPConn
	transport *quic.Transport
	hostKey   entity.Identity
	onConnect func(*Conn)
	advert    atomic.Pointer[Advert]
	open      atomic.Int32
	stop      context.CancelFunc
	running   sync.WaitGroup
}

// Listen opens a port. It calls arrive, on some other goroutine, with each new connection.
func Listen(address string, key ed25519.PrivateKey, arrive func(*Conn)) (*Listener, error) {
	proof, err := certificate(key)
	if err != nil {
		return nil, err
	}
	local, err := net.ResolveUDPAddr("udp", fullAddress(address))
	if err != nil {
		return nil, fmt.Errorf("cannot listen on %q; write it as ADDRESS:PORT or :PORT: %w", address, err)
	}
	socket, err := net.ListenUDP("udp", local)
	if err != nil {
		return nil, fmt.Errorf("cannot listen on %s; stop whatever uses that port, or choose another: %w", local, err)
	}
	l := &Listener{socket: socket, transport: newTransport(socket), hostKey: entity.Identity(key.Public().(ed25519.PublicKey)), onConnect: arrive}
	// With a key that outlasts a crash, the next run can tell old connections at once that they are dead.
	l.transport.StatelessResetKey = new(quic.StatelessResetKey(sha256.Sum256(append([]byte("hearthbond reset\x00"), key.Seed()...))))
	secure := &tls.Config{Certificates: []tls.Certificate{proof}, NextProtos: []string{alpn}}
	quicListener, err := l.transport.Listen(secure, quicConfig(toHost))
	if err != nil {
		socket.Close()
		return nil, fmt.Errorf("cannot listen on %s: %w", local, err)
	}
	ctx, stop := context.WithCancel(context.Background())
	l.stop = stop
	l.running.Go(func() { l.accept(ctx, quicListener) })
	l.running.Go(func() { l.answerSearches(ctx) })
	return l, nil
}

// Addr returns the address that the port is open on.
func (l *Listener) Addr() net.Addr { return l.socket.LocalAddr() }

// HostKey returns the key that the listener proves.
func (l *Listener) HostKey() entity.Identity { return l.hostKey }

// Close ends every connection that is still open as HostClosed, waits for the
// reasons to be heard, and frees the port.
func (l *Listener) Close() {
	l.stop()
	l.running.Wait()
	l.transport.Close()
	l.socket.Close()
}

func (l *Listener) accept(ctx context.Context, quicListener *quic.Listener) {
	defer quicListener.Close()
	for {
		session, err := quicListener.Accept(ctx)
		if err != nil {
			return
		}
		l.running.Go(func() { l.serve(ctx, session) })
	}
}

func (l *Listener) serve(ctx context.Context, session *quic.Conn) {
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
	c.link.hostKey.Store(&l.hostKey)
	defer context.AfterFunc(ctx, func() { c.Close(DisconnectReason{Code: HostClosed}) })()
	l.onConnect(c)
	c.run(session, stream)
}
