package host

import (
	"slices"

	"hearthbond/config"
	"hearthbond/game/wire"
	"hearthbond/gameplay/core"
)

// roll is the server's admins, or its bans.
type roll struct {
	filed []core.Identity // as the settings last had it
	// unfiled were added by a command, and have yet to come back in the settings.
	// They count meanwhile, however long a faulty file keeps them out.
	unfiled []core.Identity
}

func (r *roll) has(who core.Identity) bool {
	return slices.Contains(r.filed, who) || slices.Contains(r.unfiled, who)
}

func (r *roll) read(filed []core.Identity) {
	r.filed = filed
	r.unfiled = slices.DeleteFunc(r.unfiled, func(who core.Identity) bool { return slices.Contains(filed, who) })
}

func (h *Host) setServer(server config.Server) {
	h.server = server
	h.admins.read(server.Admins)
	h.bans.read(server.Bans)
}

// enlist puts a character on a roll at once, and in its file with the next commit.
func (h *Host) enlist(r *roll, who core.Identity, write func(string, config.Server, core.Identity) error) {
	if !r.has(who) {
		r.unfiled = append(r.unfiled, who)
	}
	inForce := h.server
	h.saver.asked = true
	h.saver.chores = append(h.saver.chores, func() error { return write(h.folder.ConfigDir(), inForce, who) })
	h.reviewRights()
}

// Appoint makes a character an admin until the host closes, however they
// connect, or takes such an appointment back.
func (h *Host) Appoint(who core.Identity, admin bool) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.appointed = slices.DeleteFunc(h.appointed, func(other core.Identity) bool { return other == who })
	if admin {
		h.appointed = append(h.appointed, who)
	}
	h.reviewRights()
}

func (h *Host) isAdmin(p *peer) bool {
	return p.hosting || slices.Contains(h.appointed, p.identity) || h.admins.has(p.identity)
}

// reviewRights holds those who are on to the present admins and bans.
func (h *Host) reviewRights() {
	for _, p := range h.peers {
		if !p.hosting && h.bans.has(p.identity) {
			p.conn.Close(wire.Farewell{Reason: wire.Banned})
		}
		if admin := h.isAdmin(p); admin != p.admin {
			p.admin, h.bulletin.rosterStale = admin, true
			h.world.SetAdmin(p.id, admin)
		}
	}
}
