package config

import (
	"encoding/hex"
	"fmt"
	"net/netip"
	"strings"

	"hearthbond/gameplay/entity"
)

// Ban keeps a character out, and with them any new character from their network.
type Ban struct {
	Who entity.Identity
	// From is the zero prefix if the ban is on the character alone.
	From netip.Prefix
}

// String returns the ban as a file holds it: the key, and any address after an @.
func (b Ban) String() string {
	switch {
	case !b.From.IsValid():
		return b.Who.String()
	case b.From.IsSingleIP():
		return b.Who.String() + "@" + b.From.Addr().String()
	}
	return b.Who.String() + "@" + b.From.String()
}

// NetworkOf returns the addresses that count as one household's: an IPv4 address
// alone, or the /64 in which an IPv6 machine may pick any address it likes.
func NetworkOf(address netip.Addr) netip.Prefix {
	address = address.Unmap()
	network, _ := address.Prefix(min(address.BitLen(), 64)) // the length always fits
	return network
}

// mostIdentities keeps the admins and the bans within the size of a settings file.
const mostIdentities = 3000

func identities() codec[[]entity.Identity] {
	return listOf("a list of identities, each of 64 hexadecimal digits", mostIdentities, parseIdentity)
}

func bans() codec[[]Ban] {
	return listOf("a list of identities, each of 64 hexadecimal digits with an optional @ADDRESS", mostIdentities, parseBan)
}

func parseIdentity(word string) (entity.Identity, error) {
	key, err := hex.DecodeString(word)
	if err != nil || len(key) != len(entity.Identity{}) {
		return entity.Identity{}, fmt.Errorf("%s is not an identity", quoted(word))
	}
	return entity.Identity(key), nil
}

func parseBan(word string) (Ban, error) {
	key, from, hasAddress := strings.Cut(word, "@")
	who, err := parseIdentity(strings.TrimSpace(key))
	if err != nil || !hasAddress {
		return Ban{Who: who}, err
	}
	from = strings.TrimSpace(from)
	if address, err := netip.ParseAddr(from); err == nil {
		return Ban{who, NetworkOf(address)}, nil
	}
	if network, err := netip.ParsePrefix(from); err == nil && network.Masked() == NetworkOf(network.Addr()) {
		return Ban{who, network.Masked()}, nil
	}
	return Ban{}, fmt.Errorf("%s is not an address or an IPv6 /64", quoted(from))
}
