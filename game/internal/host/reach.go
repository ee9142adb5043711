package host

import (
	"strings"

	"hearthbond/game/internal/invite"
	"hearthbond/game/internal/portmap"
	"hearthbond/game/internal/relay"
	"hearthbond/gameplay/text"
)

// relayState is what has come of calling the relay. Until one or the other is set, it has not had time to answer.
type relayState struct {
	account            relay.Account
	registered, failed bool
}

// SetRouter tells the host what has come of asking the router for its port.
func (h *Host) SetRouter(state portmap.State) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.router = state
}

// followRelay puts the settings' relay in force. The caller then ensures a password.
func (h *Host) followRelay() {
	if h.listener == nil || h.closed() {
		return
	}
	account := relay.Account{Address: strings.TrimSpace(h.server.Relay), Token: strings.TrimSpace(h.server.RelayToken)}
	if account != h.relay.account {
		h.relay = relayState{account: account}
		h.listener.UseRelay(account, func(failure error) { h.noteRelay(account, failure) })
	}
}

func (h *Host) noteRelay(account relay.Account, failure error) {
	h.mu.Lock()
	defer h.mu.Unlock()
	state := relayState{account, failure == nil, failure != nil}
	if account != h.relay.account || state == h.relay {
		return
	}
	if h.relay = state; state.registered {
		h.log.Info("registered with the relay", "relay", account.Address)
	} else {
		h.log.Warn("not registered with the relay; check Relay and RelayToken, and that it is running", "relay", account.Address, "cause", failure)
	}
}

// Reach says who can join by a code of this host's, and what to do if that is not everyone.
func (h *Host) Reach(code invite.Code) text.Message {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.reach(code)
}

func (h *Host) reach(code invite.Code) text.Message {
	switch {
	case h.relay.registered:
		return text.Say("$reach_relay")
	case h.relay.failed:
		return text.Say("$reach_relay_failed", code.Reach().Text())
	case h.relay.account.Address != "":
		return text.Say("$reach_relay_asking")
	}
	return reachWithoutRelay(code.Reach(), h.router)
}

func reachWithoutRelay(reach invite.Reach, router portmap.State) text.Message {
	switch {
	case invite.Public(router.Outside.Addr()):
		return text.Say("$reach_forwarded")
	case reach == invite.ThisMachine || reach == invite.Anywhere:
		return reach.Text()
	case router.Outside.IsValid():
		return text.Say("$reach_behind_another", reach.Text())
	case router.Asking:
		return text.Say("$reach_asking")
	case router.Failure != nil:
		return text.Say("$reach_router_failed", reach.Text())
	}
	return text.Say("$reach_unasked", reach.Text())
}
