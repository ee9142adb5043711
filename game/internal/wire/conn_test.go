package wire

import (
	"bytes"
	"context"
	"crypto/ed25519"
	"errors"
	"net"
	"reflect"
	"strings"
	"testing"

	"go.uber.org/goleak"

	"hearthbond/gameplay/entity"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

var testKey = ed25519.NewKeyFromSeed(make([]byte, ed25519.SeedSize))

func trustAll(string, entity.Identity) error { return nil }

func listen(t *testing.T) (*Listener, <-chan *Conn) {
	arrivals := make(chan *Conn, 1)
	l, err := Listen("127.0.0.1:0", testKey, func(c *Conn) { arrivals <- c })
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { l.Close(HostClosed) })
	return l, arrivals
}

// overQUIC returns the ends of a loopback connection, with nothing waiting at either.
func overQUIC(t *testing.T) (client, host *Conn) {
	l, arrivals := listen(t)
	return connected(t, Dial(l.Addr().String(), trustAll), arrivals)
}

func connected(t *testing.T, client *Conn, arrivals <-chan *Conn) (_, host *Conn) {
	client.Send(nil)
	Flush(client)
	if reason := client.DisconnectReason(); reason.IsSet() {
		t.Fatal(reason)
	}
	host = <-arrivals
	host.Receive()
	t.Cleanup(func() {
		client.Close(DisconnectReason{Code: Left})
		Flush(client)
	})
	return client, host
}

func onBothTransports(t *testing.T, test func(t *testing.T, client, host *Conn)) {
	t.Run("pipe", func(t *testing.T) {
		client, host := Pipe()
		test(t, client, host)
	})
	t.Run("quic", func(t *testing.T) {
		client, host := overQUIC(t)
		test(t, client, host)
	})
}

func TestAfterFlushEverythingSentIsThereInOrder(t *testing.T) {
	onBothTransports(t, func(t *testing.T, client, host *Conn) {
		large := bytes.Repeat([]byte{7}, 100_000)
		for round := range byte(50) {
			host.SendDatagram([]byte{round})
			host.Send(large[:int(round)*2000+1])
			host.SendOrdered([]byte("whole"))
			Flush(host)
			packets, _ := client.Receive()
			want := []Packet{{large[:int(round)*2000+1], false, true}, {[]byte("whole"), true, true}}
			if len(packets) < 3 || !reflect.DeepEqual(packets[:2], want) {
				t.Fatalf("round %d brought %d packets", round, len(packets))
			}
			newest := byte(0)
			for _, packet := range packets[2:] {
				newest = max(newest, packet.Bytes[0])
			}
			if newest != round {
				t.Fatalf("in round %d the newest datagram is %d", round, newest)
			}
		}
	})
}

func TestFlushMakesUpForALostDatagram(t *testing.T) {
	client, host := overQUIC(t)
	host.link.newest = []byte("lost") // as SendDatagram leaves it, with nothing on the network
	Flush(host)
	if packets, _ := client.Receive(); len(packets) != 1 || string(packets[0].Bytes) != "lost" || packets[0].Ordered {
		t.Errorf("got %v", packets)
	}
}

func TestAReasonComesAfterTheLastMessage(t *testing.T) {
	onBothTransports(t, func(t *testing.T, client, host *Conn) {
		host.Send([]byte("last"))
		host.Close(DisconnectReason{WrongVersion, "9.9"})
		host.Close(DisconnectReason{Code: Kicked})
		host.Send([]byte("too late"))
		Flush(host)
		packets, reason := client.Receive()
		if len(packets) != 1 || string(packets[0].Bytes) != "last" || reason != (DisconnectReason{WrongVersion, "9.9"}) {
			t.Errorf("got %v and %v", packets, reason)
		}
	})
}

func TestAnEndThatDoesNotReadIsCutOffByName(t *testing.T) {
	flood := func(t *testing.T, sender *Conn, want DisconnectCode) {
		for range 2 * maxHostBacklog / maxClientMessage {
			sender.Send(make([]byte, maxClientMessage))
			Flush(sender)
		}
		if got := sender.DisconnectReason().Code; got != want {
			t.Errorf("got %v, want %v", got, want)
		}
	}
	onBothTransports(t, func(t *testing.T, _, host *Conn) { flood(t, host, TooSlow) })
	onBothTransports(t, func(t *testing.T, client, _ *Conn) { flood(t, client, Flooding) })
}

func TestAnOversizeMessageEndsTheConnectionByName(t *testing.T) {
	onBothTransports(t, func(t *testing.T, client, host *Conn) {
		if client.link != nil {
			client.out.message = maxHostMessage // so that it is the host that objects
		}
		client.Send(make([]byte, maxClientMessage+1))
		Flush(client)
		if packets, reason := host.Receive(); len(packets) > 0 || reason.Code != Oversize {
			t.Errorf("got %d packets and %v", len(packets), reason)
		}
	})
}

func TestOnlyTheNewestDatagramsAreKept(t *testing.T) {
	client, host := Pipe()
	for i := range byte(100) {
		host.SendDatagram([]byte{i})
	}
	if packets, reason := client.Receive(); len(packets) != keptForReader || packets[keptForReader-1].Bytes[0] != 99 || reason.IsSet() {
		t.Errorf("got %v and %v", packets, reason)
	}
}

func TestAPipeAllocatesNothing(t *testing.T) {
	client, host := Pipe()
	message := make([]byte, 500)
	exchange := func() {
		host.Send(message)
		host.SendDatagram(message)
		client.Receive()
	}
	exchange()
	if allocations := testing.AllocsPerRun(100, exchange); allocations > 0 {
		t.Errorf("%v allocations", allocations)
	}
}

func TestBothEndsKnowTheHostsKey(t *testing.T) {
	client, host := overQUIC(t)
	if want := entity.Identity(testKey.Public().(ed25519.PublicKey)); client.HostKey() != want || host.HostKey() != want {
		t.Errorf("got %v and %v, want %v", client.HostKey(), host.HostKey(), want)
	}
}

func TestAnUntrustedHostIsSentNothing(t *testing.T) {
	l, arrivals := listen(t)
	client := Dial(l.Addr().String(), func(string, entity.Identity) error { return errors.New("another key") })
	client.Send([]byte("secret"))
	Flush(client)
	l.Close(HostClosed)
	if got := client.DisconnectReason(); got != (DisconnectReason{Untrusted, "another key"}) || len(arrivals) > 0 {
		t.Errorf("got %v, and the host saw %d arrive", got, len(arrivals))
	}
}

func TestAProofHoldsForOneChallengeFromOneHost(t *testing.T) {
	challenge, hostKey := Challenge{Nonce: [32]byte{1}}, entity.Identity{2}
	login := Login{Identity: entity.Identity(testKey.Public().(ed25519.PublicKey)), Proof: ed25519.Sign(testKey, challenge.Statement(hostKey))}
	if !login.Meets(challenge, hostKey) || login.Meets(Challenge{}, hostKey) || login.Meets(challenge, entity.Identity{3}) {
		t.Error("the proof is not bound to both")
	}
}

func TestClosingAListenerTellsItsGuestsAndFreesThePort(t *testing.T) {
	l, _ := listen(t)
	address := l.Addr().String()
	if _, err := Listen(address, testKey, nil); err == nil || !strings.Contains(err.Error(), "choose another") {
		t.Errorf("a port in use gave %v", err)
	}
	client := Dial(address, trustAll)
	client.Send(nil)
	Flush(client)
	l.Close(HostClosed)
	Flush(client)
	if got := client.DisconnectReason().Code; got != HostClosed {
		t.Errorf("got %v", got)
	}
	again, err := Listen(address, testKey, nil)
	if err != nil {
		t.Fatal(err)
	}
	again.Close(HostClosed)
}

func TestASearchFindsAHostOnLoopback(t *testing.T) {
	l, _ := listen(t)
	advert := Advert{Version: Version(), Name: "Longhouse", World: "Midgard", Players: 2, Limit: 10, Password: true}
	l.Advertise(advert)
	ctx, cancel := context.WithTimeout(t.Context(), idleTimeout)
	defer cancel()
	var hosts []Found
	err := Search(ctx, l.Addr().String(), func(found []Found) {
		hosts = found
		cancel()
	})
	if err != nil || len(hosts) != 1 || hosts[0] != (Found{l.Addr().String(), advert}) {
		t.Errorf("got %v, %v", hosts, err)
	}
}

func TestOnlyNeighboursAreAnswered(t *testing.T) {
	for address, want := range map[string]bool{"127.0.0.1": true, "192.168.1.9": true, "fe80::1": true, "203.0.113.7": false} {
		if isLocalNetwork(&net.UDPAddr{IP: net.ParseIP(address)}) != want {
			t.Errorf("%s: want %v", address, want)
		}
	}
}

func TestAnAddressWithoutAPortGetsTheDefault(t *testing.T) {
	for address, want := range map[string]string{"a.example": "a.example:2456", "10.0.0.1:7": "10.0.0.1:7", "::1": "[::1]:2456", "[::1]": "[::1]:2456"} {
		if got := fullAddress(address); got != want {
			t.Errorf("%q became %q", address, got)
		}
	}
}
