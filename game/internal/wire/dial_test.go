package wire

import (
	"context"
	"net"
	"net/netip"
	"strconv"
	"strings"
	"testing"

	"hearthbond/gameplay/content/contenttest"
)

// testLookup stands in for the name servers, so that no question leaves the machine.
func testLookup(_ context.Context, _, name string) ([]netip.Addr, error) {
	switch name {
	case "both.example":
		return []netip.Addr{netip.IPv6Loopback(), netip.MustParseAddr("::ffff:127.0.0.1")}, nil
	case "offline.example":
		return nil, &net.DNSError{IsTimeout: true}
	}
	return nil, &net.DNSError{IsNotFound: true}
}

func TestANameIsJoinedAtWhicheverOfItsAddressesAnswers(t *testing.T) {
	for answering, silent := range map[string]string{"::1": "127.0.0.1", "127.0.0.1": "::1"} {
		t.Run(answering, func(t *testing.T) {
			arrivals := make(chan *Conn, 1)
			l, err := Listen(net.JoinHostPort(answering, "0"), testKey, func(c *Conn) { arrivals <- c })
			if err != nil {
				t.Skip("this machine lacks that loopback address:", err)
			}
			t.Cleanup(func() { l.Close(HostClosed) })
			port := strconv.Itoa(l.Addr().(*net.UDPAddr).Port)
			deaf, err := net.ListenPacket("udp", net.JoinHostPort(silent, port))
			if err != nil {
				t.Skip("the other address cannot be held:", err)
			}
			defer deaf.Close()
			_, host := connected(t, dialWith(testLookup, "both.example:"+port, trustAll), arrivals)
			if got := host.RemoteAddr().String(); got != answering {
				t.Errorf("the client came from %s", got)
			}
		})
	}
}

func TestAnAddressThatLeadsNowhereIsRefusedWithItsOwnCause(t *testing.T) {
	for typed, want := range map[string]string{
		"127.0.0.1:99999":     "from 1 to 65535, and '99999' is not",
		"127.0.0.1:0":         "'0' is not",
		"both.example:24S6":   "'24S6' is not",
		"both.example:":       "'' is not",
		"http://both.example": "http://both.example is not an address",
		"127.0.0.1 2456":      "127.0.0.1 2456 is not an address",
		"127.0.0.1:24:56":     "127.0.0.1:24:56 is not an address",
		"typo.example":        "No machine is called typo.example",
		"offline.example":     "offline.example could not be looked up",
	} {
		client := dialWith(testLookup, typed, trustAll)
		client.Send(nil)
		Flush(client)
		if got := contenttest.Base().Text.Words(client.DisconnectReason().Text()); !strings.Contains(got, want) || strings.Contains(got, "forward") {
			t.Errorf("%s: got %q, want %q", typed, got, want)
		}
	}
}
