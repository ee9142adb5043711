package host

import (
	"fmt"
	"net"

	"hearthbond/game/internal/wire"
)

// Listen opens the world to the network. An empty address means the settings'
// port on every interface. If the world is open already, it returns the address
// that it has.
//
// A world that other machines can reach has a password unless it is public. If
// none is set, one is made, logged and saved in server.toml.
func (h *Host) Listen(address string) (net.Addr, error) {
	local, savePassword, err := h.openPort(address)
	if savePassword != nil {
		if err := savePassword(); err != nil {
			h.log.Warn(err.Error())
		}
	}
	return local, err
}

// openPort holds the lock until the password stands, so that no login comes between.
func (h *Host) openPort(address string) (local net.Addr, savePassword func() error, err error) {
	key, err := h.folder.HostKey()
	if err != nil {
		return nil, nil, err
	}
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.closed() {
		return nil, nil, errClosed
	}
	if h.listener == nil {
		if address == "" {
			address = fmt.Sprintf(":%d", h.server.Port)
		}
		if h.listener, err = wire.Listen(address, key, func(conn *wire.Conn) { h.accept(conn, conn.RemoteAddr(), false) }); err != nil {
			return nil, nil, err
		}
		h.followRelay()
		savePassword = h.listeningAt(h.listener.Addr())
	}
	return h.listener.Addr(), savePassword, nil
}

func (h *Host) listeningAt(local net.Addr) (savePassword func() error) {
	h.passwords.exposed = beyondLoopback(local)
	savePassword = h.ensurePassword()
	h.advertise()
	return savePassword
}

func (h *Host) advertise() {
	if h.listener != nil {
		h.listener.Advertise(wire.Advert{
			Version: wire.Version(), Name: h.server.Name, World: h.name,
			Players: len(h.peers), Limit: h.server.MaxPlayers, Password: h.password() != "",
		})
	}
}
