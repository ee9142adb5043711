package wire

import (
	"bytes"
	"context"
	"log/slog"
	"net"
	"net/netip"
	"sync"
	"sync/atomic"
	"testing"

	"hearthbond/game/internal/relay"
)

const relayToken = "the token of this test"

// onLoopback opens a socket for a goroutine, and closes it and waits when the test ends.
func onLoopback(t *testing.T, run func(*net.UDPConn)) *net.UDPConn {
	socket, err := OpenPort("127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	var running sync.WaitGroup
	running.Go(func() { run(socket) })
	t.Cleanup(func() { socket.Close(); running.Wait() })
	return socket
}

func startRelay(t *testing.T) string {
	return onLoopback(t, func(socket *net.UDPConn) {
		relay.Serve(context.Background(), socket, relay.Options{Token: relayToken, BytesPerSecond: 1e6, Log: slog.New(slog.DiscardHandler)})
	}).LocalAddr().String()
}

// strictNAT passes packets between a host and a relay alone, and shows each to see.
func strictNAT(t *testing.T, host *Listener, relayAt string, see func([]byte)) string {
	inside, outside := netip.MustParseAddrPort(host.Addr().String()), netip.MustParseAddrPort(relayAt)
	other := map[netip.AddrPort]netip.AddrPort{inside: outside, outside: inside}
	return onLoopback(t, func(socket *net.UDPConn) {
		packet := make([]byte, 2048)
		for {
			size, from, err := socket.ReadFromUDPAddrPort(packet)
			if err != nil {
				return
			}
			if to, known := other[from]; known {
				see(packet[:size])
				_, _ = socket.WriteToUDPAddrPort(packet[:size], to)
			}
		}
	}).LocalAddr().String()
}

func register(t *testing.T, l *Listener, address string) {
	outcome := make(chan error, 16)
	l.UseRelay(relay.Account{Address: address, Token: relayToken}, func(err error) { outcome <- err })
	if err := <-outcome; err != nil {
		t.Fatal(err)
	}
}

func TestARelayIntroducesAndThenIsNotNeeded(t *testing.T) {
	t.Parallel()
	relayAt := startRelay(t)
	l, arrivals := listen(t)
	register(t, l, relayAt)
	if _, host := connected(t, DialKnown(l.HostKey().Fingerprint(), nil, relayAt), arrivals); host.Forwarded() {
		t.Error("the relay forwards, though the way is open")
	}
}

func TestARelayForwardsWhatItCannotRead(t *testing.T) {
	t.Parallel()
	relayAt := startRelay(t)
	l, arrivals := listen(t)
	message := bytes.Repeat([]byte("mead and secrets"), 6000)
	var readable atomic.Bool
	register(t, l, strictNAT(t, l, relayAt, func(packet []byte) {
		if bytes.Contains(packet, message[:16]) || bytes.Contains(packet, []byte(relayToken)) {
			readable.Store(true)
		}
	}))
	client, host := connected(t, DialKnown(l.HostKey().Fingerprint(), nil, relayAt), arrivals)
	host.Send(message)
	if !bytes.Equal(await(t, client)[0].Bytes, message) || !host.Forwarded() || readable.Load() {
		t.Errorf("forwarded: %v, readable: %v, or else the message was changed", host.Forwarded(), readable.Load())
	}
	client.Close(DisconnectReason{Code: Left})
	Flush(client)
	if <-host.closeState.closed; host.DisconnectReason().Code != Left {
		t.Errorf("the host heard %v", host.DisconnectReason())
	}
}

func TestARelayThatHangsHoldsUpNeitherEnd(t *testing.T) {
	t.Parallel()
	silent := onLoopback(t, func(*net.UDPConn) {}).LocalAddr().String()
	l, arrivals := listen(t)
	l.UseRelay(relay.Account{Address: silent, Token: relayToken}, func(error) {})
	connected(t, DialKnown(l.HostKey().Fingerprint(), []string{l.Addr().String()}, silent), arrivals)

	lost := DialKnown(l.HostKey().Fingerprint(), nil, silent)
	lost.Send(nil)
	if Flush(lost); lost.DisconnectReason() != (DisconnectReason{NotAtRelay, silent}) {
		t.Errorf("with no other way, the join ends with %v", lost.DisconnectReason())
	}
}

func TestAHostWithNoRelayOpensNoTransportForOne(t *testing.T) {
	l, _ := listen(t)
	if l.UseRelay(relay.Account{}, func(error) {}); l.forwarded != nil {
		t.Error("it is open")
	}
}
