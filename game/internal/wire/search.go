package wire

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"net"
	"slices"
	"time"

	"hearthbond/gameplay/text"
)

// The first byte of both marks is one that no QUIC packet starts with.
const (
	searchMark = "\x00hearthbond?"
	answerMark = "\x00hearthbond!"
	// searchSize pads a search to more than any answer, so that a host cannot
	// be used to multiply traffic.
	searchSize  = 1024
	searchAgain = 300 * time.Millisecond
	maxFound    = 100
	// maxAdvertText is in characters.
	maxAdvertText = 64
)

// Advert is what a host tells a LAN search about itself.
type Advert struct {
	Version  string `cbor:"1,keyasint"`
	Name     string `cbor:"2,keyasint"`
	World    string `cbor:"3,keyasint"`
	Players  int    `cbor:"4,keyasint"`
	Limit    int    `cbor:"5,keyasint"`
	Password bool   `cbor:"6,keyasint"` // whether one is needed
}

// Found is a host that answered a search.
type Found struct {
	Address string
	Advert
}

// Advertise sets the answer to searches. Until it is called there is none.
func (l *Listener) Advertise(advert Advert) {
	if name := []rune(advert.Name); len(name) > maxAdvertText {
		advert.Name = string(name[:maxAdvertText])
	}
	l.advert.Store(&advert)
}

func (l *Listener) answerSearch(packet []byte, from net.Addr) {
	advert := l.advert.Load()
	if advert != nil && len(packet) >= searchSize && bytes.HasPrefix(packet, []byte(searchMark)) && isLocalNetwork(from) {
		_, _ = l.transport.WriteTo(appendCBOR([]byte(answerMark), advert), from) // the searcher asks again
	}
}

func isLocalNetwork(address net.Addr) bool {
	udp, ok := address.(*net.UDPAddr)
	return ok && (udp.IP.IsLoopback() || udp.IP.IsPrivate() || udp.IP.IsLinkLocalUnicast())
}

// Search asks which hosts are at an address, which for a whole LAN is its
// broadcast address. It calls found with all the answers so far, sorted by
// name, whenever there is a new one, and returns when ctx ends.
func Search(ctx context.Context, address string, found func([]Found)) error {
	remote, err := net.ResolveUDPAddr("udp", fullAddress(address))
	if err != nil {
		return fmt.Errorf("cannot search %q: %w", address, err)
	}
	socket, err := socketToward(remote)
	if err != nil {
		return fmt.Errorf("cannot search %s: %w", remote, err)
	}
	defer socket.Close()

	question := make([]byte, searchSize)
	copy(question, searchMark)
	var hosts []Found
	for ctx.Err() == nil {
		if _, err := socket.WriteToUDP(question, remote); err != nil {
			return fmt.Errorf("cannot search %s; is this machine on a network? %w", remote, err)
		}
		if err := socket.SetReadDeadline(time.Now().Add(searchAgain)); err != nil {
			return fmt.Errorf("cannot search %s: %w", remote, err)
		}
		hosts = gatherAnswers(socket, hosts, found)
	}
	return nil
}

// gatherAnswers reads until the socket's deadline.
func gatherAnswers(socket *net.UDPConn, hosts []Found, found func([]Found)) []Found {
	packet := make([]byte, searchSize)
	for {
		size, from, err := socket.ReadFromUDP(packet)
		if err != nil {
			return hosts
		}
		advert, ok := readAdvert(packet[:size])
		known := slices.ContainsFunc(hosts, func(host Found) bool { return host.Address == from.String() })
		if ok && !known && len(hosts) < maxFound {
			hosts = append(hosts, Found{from.String(), advert})
			slices.SortFunc(hosts, func(a, b Found) int { return cmp.Or(cmp.Compare(a.Name, b.Name), cmp.Compare(a.Address, b.Address)) })
			found(slices.Clone(hosts))
		}
	}
}

func readAdvert(packet []byte) (advert Advert, ok bool) {
	body, ok := bytes.CutPrefix(packet, []byte(answerMark))
	ok = ok && fromHost.Unmarshal(body, &advert) == nil
	for _, written := range [...]string{advert.Version, advert.Name, advert.World} {
		ok = ok && text.Plain(written, maxAdvertText)
	}
	return advert, ok
}
