// Package invite holds the code that lets a friend join in one step: where the host is,
// which key it has, and its password.
package invite

import (
	"encoding/base32"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"net/netip"
	"slices"
	"strings"
	"unicode"

	"github.com/fxamacker/cbor/v2"

	"hearthbond/game/internal/wire"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/text"
)

// prefix begins every code. No address can hold its slash.
const prefix = "HB1/"

const (
	// MaxAddresses is the most that a code carries.
	MaxAddresses = 7
	// MaxLength bounds a pasted code, with whatever a chat program has put into it.
	MaxLength = 2048
)

// Crockford's alphabet has no letter that can be taken for a digit.
var alphabet = base32.NewEncoding("0123456789ABCDEFGHJKMNPQRSTVWXYZ").WithPadding(base32.NoPadding)

var errDamaged = errors.New("the invite code is cut short or mistyped; copy all of it again")

// Code is an invitation to one host. It is as secret as the password in it.
type Code struct {
	Host     entity.Fingerprint
	Password string
	// Addresses are to be tried together, each as HOST:PORT.
	Addresses []string
	// Relay is the address of the host's relay, if it has one.
	Relay string
}

// packed is a Code as it is written. An address is a name in text, or else the bytes of a netip.AddrPort.
type packed struct {
	_        struct{} `cbor:",toarray"`
	Host     entity.Fingerprint
	Password string
	Numbers  [][]byte
	Names    []string
	Relay    string
}

// Text returns the code as it is given to a friend.
func (c Code) Text() string {
	p := packed{Host: c.Host, Password: c.Password, Relay: c.Relay}
	for _, address := range c.Addresses[:min(len(c.Addresses), MaxAddresses)] {
		if number, err := netip.ParseAddrPort(address); err == nil {
			bytes, _ := number.MarshalBinary() // it has no failure
			p.Numbers = append(p.Numbers, bytes)
		} else {
			p.Names = append(p.Names, address)
		}
	}
	body, _ := cbor.Marshal(p) // nor has this, for such plain fields
	return prefix + alphabet.EncodeToString(binary.BigEndian.AppendUint32(body, crc32.ChecksumIEEE(body)))
}

// normal drops the spaces, breaks, quotes and invisible marks that come with pasting, and folds the letter case.
func normal(typed string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) || r == '/' {
			return unicode.ToUpper(r)
		}
		return -1
	}, typed)
}

// Resembles reports whether some text is meant for a code, and not for an address.
func Resembles(typed string) bool { return strings.HasPrefix(normal(typed), prefix) }

// Parse reads a code. Its error never repeats any of it.
func Parse(typed string) (Code, error) {
	if len(typed) > MaxLength {
		return Code{}, fmt.Errorf("an invite code is under %d characters; copy the code alone", MaxLength)
	}
	letters, ok := strings.CutPrefix(normal(typed), prefix)
	if !ok {
		return Code{}, fmt.Errorf("an invite code begins with %s", prefix)
	}
	data, err := alphabet.DecodeString(strings.NewReplacer("O", "0", "I", "1", "L", "1").Replace(letters))
	end := len(data) - crc32.Size
	var p packed
	if err != nil || end < 0 || crc32.ChecksumIEEE(data[:end]) != binary.BigEndian.Uint32(data[end:]) || cbor.Unmarshal(data[:end], &p) != nil {
		return Code{}, errDamaged
	}
	code := Code{Host: p.Host, Password: p.Password, Relay: p.Relay}
	for _, bytes := range p.Numbers {
		var number netip.AddrPort
		if number.UnmarshalBinary(bytes) != nil || !number.IsValid() {
			return Code{}, errDamaged
		}
		code.Addresses = append(code.Addresses, number.String())
	}
	code.Addresses = append(code.Addresses, p.Names...)
	if count := len(code.Addresses); count == 0 || count > MaxAddresses || slices.ContainsFunc(code.Addresses, unfit) || unfit(code.Relay) {
		return Code{}, errDamaged
	}
	return code, nil
}

func unfit(address string) bool {
	const longest = 260
	return !text.Plain(address, longest)
}

// Dial connects to the code's host, and sends nothing to a machine that lacks its key.
func (c Code) Dial() *wire.Conn { return wire.DialKnown(c.Host, c.Addresses, c.Relay) }

// Dialer returns the way to the host that a player has typed, and the password to give it. An invite
// code brings its own password, and the host's key. For an address, trust judges the key.
func Dialer(typed, password string, trust wire.Trust) (dial func() *wire.Conn, _ string, _ error) {
	if !Resembles(typed) {
		return func() *wire.Conn { return wire.Dial(typed, trust) }, password, nil
	}
	code, err := Parse(typed)
	return code.Dial, code.Password, err
}
