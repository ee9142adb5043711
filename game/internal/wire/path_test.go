package wire

import (
	"bytes"
	"net"
	"runtime"
	"sync/atomic"
	"testing"
)

// path forwards UDP between one client and a listener on loopback, and loses
// what a real path might.
type path struct {
	largestPacket int
	// stalled loses all that the host sends.
	stalled atomic.Bool
}

func (p *path) connect(t *testing.T) (client, host *Conn) {
	l, arrivals := listen(t)
	socket := onLoopback(t, func(socket *net.UDPConn) {
		var clientAddr net.Addr
		packet := make([]byte, 2048)
		for {
			size, from, err := socket.ReadFrom(packet)
			switch {
			case err != nil:
				return
			case size > p.largestPacket:
			case from.String() != l.Addr().String():
				clientAddr = from
				_, _ = socket.WriteTo(packet[:size], l.Addr())
			case !p.stalled.Load():
				_, _ = socket.WriteTo(packet[:size], clientAddr)
			}
		}
	})
	return connected(t, Dial(socket.LocalAddr().String(), trustAll), arrivals)
}

// await returns the next packets to arrive.
func await(t *testing.T, c *Conn) []Packet {
	t.Helper()
	for {
		packets, reason := c.Receive()
		if reason.IsSet() {
			t.Fatal(reason)
		}
		if len(packets) > 0 {
			return packets
		}
		select {
		case <-c.in.filled:
		case <-c.closeState.closed:
		}
	}
}

func TestAPathThatCarriesOnlyQUICsSmallestPacketsCarriesEverything(t *testing.T) {
	client, host := (&path{largestPacket: 1200}).connect(t)
	message, datagram := bytes.Repeat([]byte{1}, 100_000), bytes.Repeat([]byte{2}, maxDatagram)
	host.Send(message)
	if !bytes.Equal(await(t, client)[0].Bytes, message) {
		t.Error("the message was changed")
	}
	host.SendDatagram(datagram)
	if !bytes.Equal(await(t, client)[0].Bytes, datagram) {
		t.Error("the largest datagram was changed")
	}
}

func TestAfterAStallAClientGetsTheNewestDatagramAndNoBacklog(t *testing.T) {
	p := &path{largestPacket: 2048}
	client, host := p.connect(t)
	const count = 200 // several times the congestion window
	client.in.mu.Lock()
	client.in.keep = count
	client.in.mu.Unlock()
	p.stalled.Store(true)
	for serial := range byte(count) {
		host.SendDatagram(bytes.Repeat([]byte{serial}, maxDatagram))
		client.Send([]byte("input")) // gives the host's writer time, and gives it packets to acknowledge
		await(t, host)
		runtime.Gosched()
	}
	p.stalled.Store(false)
	var serials []byte
	for !bytes.Contains(serials, []byte{count - 1}) {
		for _, packet := range await(t, client) {
			serials = append(serials, packet.Bytes[0])
		}
	}
	if len(serials) > keptForReader {
		t.Errorf("the client got %v", serials)
	}
}
