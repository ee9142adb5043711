package host

import (
	"net/netip"
	"slices"

	"hearthbond/config"
	"hearthbond/game/internal/wire"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/world"
)

// savedList is a list in server.toml that commands add to: the admins, or the bans.
type savedList[T comparable] struct {
	saved []T // as the settings last had it
	// unsaved were added by a command, and have yet to come back in the settings.
	// They count meanwhile, however long a faulty file keeps them out.
	unsaved []T
}

func (l *savedList[T]) all() []T { return slices.Concat(l.saved, l.unsaved) }

func (l *savedList[T]) has(item T) bool {
	return slices.Contains(l.saved, item) || slices.Contains(l.unsaved, item)
}

func (l *savedList[T]) add(item T) {
	if !l.has(item) {
		l.unsaved = append(l.unsaved, item)
	}
}

func (l *savedList[T]) remove(match func(T) bool) {
	l.saved, l.unsaved = slices.DeleteFunc(slices.Clone(l.saved), match), slices.DeleteFunc(l.unsaved, match)
}

func (l *savedList[T]) load(saved []T) {
	l.saved = saved
	l.unsaved = slices.DeleteFunc(l.unsaved, func(item T) bool { return slices.Contains(saved, item) })
}

func (h *Host) setSettings(settings config.Settings) {
	h.server, h.rules = settings.Server, settings.Rules
	h.admins.load(h.server.Admins)
	h.bans.load(h.server.Bans)
}

// settings returns those in force, from which a server.toml that is gone is written anew.
func (h *Host) settings() config.Settings { return config.Settings{Server: h.server, Rules: h.rules} }

// writeSoon has a write to server.toml follow a commit that starts at once.
func (h *Host) writeSoon(write func() error) {
	h.saver.asked = true
	h.saver.jobs = append(h.saver.jobs, write)
}

func (h *Host) addAdmin(who entity.Identity) {
	h.admins.add(who)
	inForce := h.settings()
	h.writeSoon(func() error { return h.schema.AddAdmin(h.folder.ConfigDir(), inForce, who) })
	h.enforceRights()
}

func (h *Host) ban(who entity.Identity) {
	ban := config.Ban{Who: who, From: h.lastNetwork[who]}
	h.bans.add(ban)
	h.saveBan(ban)
	h.enforceRights()
}

func (h *Host) saveBan(ban config.Ban) {
	inForce := h.settings()
	h.writeSoon(func() error { return h.schema.AddBan(h.folder.ConfigDir(), inForce, ban) })
}

func (h *Host) unban(who entity.Identity) {
	h.bans.remove(func(ban config.Ban) bool { return ban.Who == who })
	inForce := h.settings()
	h.writeSoon(func() error { return h.schema.RemoveBans(h.folder.ConfigDir(), inForce, who) })
}

func (h *Host) isBanned(who entity.Identity) bool {
	return slices.ContainsFunc(h.bans.all(), func(ban config.Ban) bool { return ban.Who == who })
}

func (h *Host) isBannedNetwork(network netip.Prefix) bool {
	return bannable(network) && slices.ContainsFunc(h.bans.all(), func(ban config.Ban) bool { return ban.From == network })
}

// bannable is false for a pipe and for loopback, which are the host's own machine.
func bannable(network netip.Prefix) bool {
	return network.IsValid() && !network.Addr().IsLoopback() && !network.Contains(netip.IPv6Loopback())
}

// Appoint makes a character an admin until the host closes, however they
// connect, or takes such an appointment back.
func (h *Host) Appoint(who entity.Identity, admin bool) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.sessionAdmins = slices.DeleteFunc(h.sessionAdmins, func(other entity.Identity) bool { return other == who })
	if admin {
		h.sessionAdmins = append(h.sessionAdmins, who)
	}
	h.enforceRights()
}

func (h *Host) isAdmin(p *peer) bool {
	return p.hosting || slices.Contains(h.sessionAdmins, p.identity) || h.admins.has(p.identity)
}

// enforceRights holds those who are on to the present admins and bans.
func (h *Host) enforceRights() {
	for _, s := range h.pending {
		if s.download != nil && !s.hosting && h.isBanned(s.download.who) {
			s.conn.Close(wire.DisconnectReason{Code: wire.Banned})
		}
	}
	for _, p := range h.peers {
		if !p.hosting && h.isBanned(p.identity) {
			p.conn.Close(wire.DisconnectReason{Code: wire.Banned})
		}
		if admin := h.isAdmin(p); admin != p.admin {
			p.admin, h.shared.rosterStale = admin, true
			h.input.Admins = append(h.input.Admins, world.AdminChange{Player: p.id, Admin: admin})
		}
	}
}
