package host

import (
	"net"
	"net/netip"
	"slices"
	"strings"

	"hearthbond/game/internal/invite"
	"hearthbond/game/internal/wire"
	"hearthbond/gameplay/text"
)

// Invite returns the code by which a friend joins, once the world is open to the network.
func (h *Host) Invite() (code invite.Code, open bool) {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.invite()
}

func (h *Host) invite() (code invite.Code, open bool) {
	if h.listener == nil {
		return invite.Code{}, false
	}
	local := h.listener.Addr().(*net.UDPAddr).AddrPort()
	local = netip.AddrPortFrom(local.Addr().Unmap(), local.Port())
	code = invite.Code{Host: h.listener.HostKey().Fingerprint(), Relay: h.relay.account.Address, Password: h.password(), Addresses: invite.Addresses(local, interfaceAddresses())}
	if public := h.server.PublicAddress; public != "" {
		code.Addresses = slices.Insert(code.Addresses, 1, wire.WithPort(public, int(local.Port())))
	}
	if outside := h.router.Outside; invite.Public(outside.Addr()) {
		code.Addresses = slices.Insert(code.Addresses, 1, outside.String())
	}
	return code, true
}

func interfaceAddresses() (addresses []netip.Addr) {
	networks, _ := net.InterfaceAddrs() // without them there is still this machine's own
	for _, network := range networks {
		if prefix, err := netip.ParsePrefix(network.String()); err == nil {
			addresses = append(addresses, prefix.Addr())
		}
	}
	return addresses
}

// inviteCommand answers with the code, after ending the old one if it is asked to.
func (h *Host) inviteCommand(words string) Answer {
	switch {
	case h.listener == nil:
		return failed(text.Say("$host_not_open"))
	case words == "":
	case !strings.EqualFold(words, "new"):
		return failed(text.Say("$help_invite"))
	case h.passwords.override != "" || h.password() == "":
		return failed(text.Say("$host_invite_fixed"))
	default:
		h.renewPassword()
	}
	code, _ := h.invite()
	return done(text.Verbatim(code.Text()), h.reach(code))
}
