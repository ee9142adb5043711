package host

import (
	"crypto/rand"
	"net/netip"
	"slices"
	"strings"

	"hearthbond/config"
	"hearthbond/game/internal/wire"
	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/text"
	"hearthbond/gameplay/world"
)

const (
	// loginTime is how long a connection may take to say who it is. It
	// allows for a window that is still opening.
	loginTime = clock.Minute
	// loginsPerStep spreads a rush of arrivals, each of which wakes and sends zones.
	loginsPerStep = 2
)

// pendingConn is a connection that is not yet in the world.
type pendingConn struct {
	conn    *wire.Conn
	network netip.Prefix // zero on a pipe
	// hosting is set on the hosting player's pipe.
	hosting   bool
	deadline  clock.Tick
	challenge *wire.Challenge
	login     *wire.Login
	download  *download // nil until the packs have been offered
	// done is set once it has joined or been refused.
	done bool
}

func (h *Host) accept(conn *wire.Conn, from netip.Addr, hosting bool) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.closed() {
		conn.Close(wire.DisconnectReason{Code: h.closedAs})
		return
	}
	h.pending = append(h.pending, &pendingConn{conn: conn, network: config.NetworkOf(from), hosting: hosting, deadline: h.steps + loginTime})
}

func (h *Host) processLogins() {
	if h.steps%clock.Minute == 0 {
		h.guesses.prune(h.clock())
	}
	logins := 0
	for _, s := range h.pending {
		reason := h.receiveHandshake(s)
		if !reason.IsSet() && s.login != nil {
			reason.Code = h.checkNewcomer(s)
		}
		if !reason.IsSet() && s.login != nil && logins < loginsPerStep && !h.isJoining(s.login.Identity) {
			logins++
			reason.Code = h.answerLogin(s)
		}
		if reason.IsSet() {
			h.log.Info("a visitor did not join", "reason", reason, "from", s.conn.RemoteAddr())
			h.disconnect(s.conn, reason)
			s.done = true
		}
	}
	h.pending = slices.DeleteFunc(h.pending, func(s *pendingConn) bool { return s.done })
}

// answerLogin admits a player, or offers them the packs. It returns why it does neither, or zero.
func (h *Host) answerLogin(s *pendingConn) wire.DisconnectCode {
	if code := h.checkLogin(s); code != 0 {
		return code
	}
	if s.login.Content != h.packs.registry {
		return h.offerPacks(s)
	}
	h.admit(s)
	s.done = true
	return 0
}

func (h *Host) disconnect(conn *wire.Conn, reason wire.DisconnectReason) {
	conn.Close(reason)
	h.disconnected = append(h.disconnected, conn)
}

// receiveHandshake takes a Hello and then a Login. Once the packs have been
// offered, it takes requests for them and then a second Login.
func (h *Host) receiveHandshake(s *pendingConn) wire.DisconnectReason {
	packets, reason := s.conn.Receive()
	for _, packet := range packets {
		message, _ := wire.DecodeFromClient(packet.Bytes) // nil is none of those
		if hello, ok := message.(wire.Hello); ok && s.challenge == nil {
			if hello.Version != wire.Version() {
				return wire.DisconnectReason{Code: wire.WrongVersion, Detail: wire.Version()}
			}
			s.challenge = &wire.Challenge{World: h.world.ID()}
			rand.Read(s.challenge.Nonce[:])
			s.conn.Send(wire.Encode(*s.challenge))
		} else if login, ok := message.(wire.Login); ok && s.challenge != nil && s.login == nil {
			s.login = &login
		} else if request, ok := message.(wire.ChunkRequest); !ok || s.download == nil || !h.packs.has(request) || !s.download.enqueue(request) {
			return wire.DisconnectReason{Code: wire.Malformed}
		}
	}
	if !reason.IsSet() && s.login == nil && h.steps > s.deadline {
		reason.Code = wire.TooSlow
	}
	return reason
}

// checkNewcomer refuses a character that the world has never seen by their
// network alone. It is cheap and takes no turn from other logins, so a flood of
// guesses keeps nobody waiting.
func (h *Host) checkNewcomer(s *pendingConn) wire.DisconnectCode {
	if _, known := h.world.NameOf(s.login.Identity); known || s.hosting {
		return 0
	}
	switch {
	case h.isBannedNetwork(s.network):
		return wire.BannedAddress
	case h.password() != "" && h.guesses.exhausted(guesser{network: s.network}, h.clock()):
		return wire.TooManyGuesses
	}
	return 0
}

// checkLogin returns why a login is refused, or zero.
func (h *Host) checkLogin(s *pendingConn) wire.DisconnectCode {
	login := s.login
	switch {
	case !login.Meets(*s.challenge, s.conn.HostKey()):
		return wire.BadProof
	case strings.TrimSpace(login.Name) == "" || !text.Plain(login.Name, text.MaxName):
		return wire.BadName
	case s.hosting:
		return 0
	case h.isBanned(login.Identity):
		return wire.Banned
	}
	if code := h.checkPassword(s); code != 0 {
		return code
	}
	if len(h.peers)+len(h.joining) >= h.server.MaxPlayers && h.peerWith(login.Identity) == nil {
		return wire.Full
	}
	return 0
}

// checkPassword is for a login whose proof has held.
func (h *Host) checkPassword(s *pendingConn) wire.DisconnectCode {
	who, now := guesser{network: s.network}, h.clock()
	if _, known := h.world.NameOf(s.login.Identity); known {
		who = guesser{character: s.login.Identity}
	}
	switch {
	case h.password() == "":
		return 0
	case h.guesses.exhausted(who, now):
		return wire.TooManyGuesses
	case h.accepts(s.login):
		return 0
	case s.login.Password != "":
		h.guesses.countWrong(who, now)
	}
	return wire.WrongPassword
}

// admit makes a pending connection a player. A character who is already on is taken over
// where they stand, in the saddle if need be, and nobody else is told.
func (h *Host) admit(s *pendingConn) {
	login := s.login
	p := newPeer(s)
	p.admin, p.snapshotSlot = h.isAdmin(p), clock.Tick((len(h.peers)+len(h.joining))%wire.SnapshotEvery)
	if old := h.peerWith(login.Identity); old != nil {
		h.disconnect(old.conn, wire.DisconnectReason{Code: wire.Replaced})
		p.id, p.name = old.id, old.name
		h.peers[slices.Index(h.peers, old)] = p
		h.input.Admins = append(h.input.Admins, world.AdminChange{Player: p.id, Admin: p.admin})
		h.noteJoined(p)
	} else {
		h.joining = append(h.joining, p)
		h.input.Joins = append(h.input.Joins, world.Arrival{Identity: p.identity, Name: p.name, Looks: login.Looks, Bonds: login.Bonds, Admin: p.admin})
	}
	h.lastNetwork[p.identity] = netip.Prefix{}
	if bannable(s.network) {
		h.lastNetwork[p.identity] = s.network
	}
}

func (h *Host) isJoining(identity entity.Identity) bool {
	return slices.ContainsFunc(h.joining, func(p *peer) bool { return p.identity == identity })
}

// addJoined makes peers of those who were admitted in this step, by the IDs that the world gave them.
func (h *Host) addJoined(ids []entity.ID) {
	for i, p := range h.joining {
		p.id = ids[i]
		h.announce(text.Say("$player_joined", text.Verbatim(p.name)))
		place, _ := h.peerIndex(p.id)
		h.peers = slices.Insert(h.peers, place, p)
		h.noteJoined(p)
	}
	h.joining = nil
}

func (h *Host) noteJoined(p *peer) {
	h.log.Info("joined", "name", p.name, "identity", p.identity.String(), "players", len(h.peers), "forwarded", p.conn.Forwarded())
	h.shared.rosterStale = true
	h.advertise()
}

// removePeer takes a player whose connection has ended out of the world.
func (h *Host) removePeer(p *peer) {
	h.disconnect(p.conn, p.conn.DisconnectReason())
	h.peers = slices.DeleteFunc(h.peers, func(other *peer) bool { return other == p })
	h.input.Leaves = append(h.input.Leaves, p.id)
	if !p.conn.DisconnectReason().Accidental() {
		delete(h.passwords.excused, p.identity)
	}
	h.announce(text.Say("$player_left", text.Verbatim(p.name)))
	h.log.Info("left", "name", p.name, "reason", p.conn.DisconnectReason(), "players", len(h.peers))
	h.shared.rosterStale = true
	h.advertise()
}
