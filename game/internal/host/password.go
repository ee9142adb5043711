package host

import (
	"cmp"
	"crypto/rand"
	"crypto/sha256"
	"crypto/subtle"
	"fmt"
	"net"
	"strings"

	"hearthbond/config"
	"hearthbond/game/internal/wire"
	"hearthbond/gameplay/entity"
)

// passwords are where a host's password may come from, besides its settings.
type passwords struct {
	override string
	// made counts until the settings bring it back or replace it, and so even if it cannot be saved.
	made string
	// ended is the password that made replaces. It counts for nothing while the settings still hold it.
	ended string
	// excused has, for each who was on when a password was ended, the one with which their game comes back after a drop.
	excused map[entity.Identity]string
	// exposed is set once the host listens on more than loopback.
	exposed bool
}

// password returns what a player must give. Empty means that none is asked for.
func (h *Host) password() string {
	return cmp.Or(h.passwords.override, h.savedPassword(), h.passwords.made)
}

// savedPassword returns the one in the settings, unless that has been ended.
func (h *Host) savedPassword() string {
	if h.server.Password == h.passwords.ended {
		return ""
	}
	return h.server.Password
}

// accepts reports whether a login has the password, or one that its character is excused with.
func (h *Host) accepts(login *wire.Login) bool {
	old, excused := h.passwords.excused[login.Identity]
	return samePassword(login.Password, h.password()) || excused && samePassword(login.Password, old)
}

// renewPassword ends the password at once, for all but those who are on.
func (h *Host) renewPassword() {
	for _, p := range h.peers {
		if _, already := h.passwords.excused[p.identity]; !already {
			h.passwords.excused[p.identity] = h.password()
		}
	}
	h.passwords.ended = h.server.Password
	h.writeSoon(h.makePassword())
}

// Password returns what a player must give to join, or nothing if none is asked for.
func (h *Host) Password() string {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.password()
}

// Admits says who may join, in words for a log.
func (h *Host) Admits() string {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.admits()
}

func (h *Host) admits() string {
	switch {
	case h.password() != "":
		return "whoever has the password"
	case h.reachable():
		return "anyone"
	}
	return "this machine only"
}

// reachable reports whether other machines can knock. A relay brings them even to a host on loopback.
func (h *Host) reachable() bool { return h.passwords.exposed || h.relay.account.Address != "" }

func beyondLoopback(address net.Addr) bool {
	udp, ok := address.(*net.UDPAddr)
	return !ok || !udp.IP.IsLoopback()
}

// ensurePassword makes a password if other machines could otherwise join unasked.
// It returns the write that saves it, or nil if none was made.
func (h *Host) ensurePassword() (save func() error) {
	if h.savedPassword() != "" || h.server.Public && h.server.Password == "" {
		h.passwords.made = ""
	}
	if !h.reachable() || h.server.Public || h.password() != "" {
		return nil
	}
	save = h.makePassword()
	h.log.Warn("no password was set, so this one was made; give it to your friends", "password", h.passwords.made)
	return save
}

// makePassword puts a new one in force, and returns the write that saves it.
func (h *Host) makePassword() (save func() error) {
	made, inForce := newPassword(), h.settings()
	h.passwords.made = made
	return func() error {
		if err := h.schema.Set(h.folder.ConfigDir(), inForce, "server.Server.Password", config.Quote(made)); err != nil {
			return fmt.Errorf("the password that was made holds only until the world closes: %w", err)
		}
		return nil
	}
}

// newPassword returns 60 random bits, in a form that can be read out to a friend.
func newPassword() string {
	text := strings.NewReplacer("l", "8", "o", "9").Replace(strings.ToLower(rand.Text())) // those two look like digits
	return text[:4] + "-" + text[4:8] + "-" + text[8:12]
}

// samePassword takes the same time however much of a guess is right.
func samePassword(a, b string) bool {
	x, y := sha256.Sum256([]byte(a)), sha256.Sum256([]byte(b))
	return subtle.ConstantTimeCompare(x[:], y[:]) == 1
}
