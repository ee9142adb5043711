package host

import (
	"maps"
	"slices"

	"hearthbond/game/internal/wire"
	"hearthbond/gameplay/console"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/text"
)

// moderate kicks, bans or appoints the character that some words name. A ban
// also reaches one who has left since the host opened.
func (h *Host) moderate(verb console.Verb, words string) Answer {
	online := make([]entity.Identity, len(h.peers))
	for i, p := range h.peers {
		online[i] = p.identity
	}
	matches := h.identify(words, online)
	if len(matches) == 0 && verb == console.Ban {
		matches = h.identify(words, slices.Collect(maps.Keys(h.lastNetwork)))
	}
	switch {
	case len(matches) == 0:
		return failed(text.Say("$host_nobody", text.Verbatim(words)))
	case len(matches) > 1:
		return failed(text.Say("$host_namesakes", text.Verbatim(words)))
	}
	who := matches[0]
	p, name := h.peerWith(who), h.nameOf(who)
	switch {
	case verb == console.Admin:
		h.addAdmin(who)
		return done(text.Say("$host_made_admin", text.Verbatim(name)))
	case p != nil && p.hosting:
		return failed(text.Say("$host_is_hosting", text.Verbatim(name)))
	case verb == console.Ban:
		h.ban(who)
		return done(text.Say("$host_banned", text.Verbatim(name)))
	case p == nil:
		return failed(text.Say("$host_nobody", text.Verbatim(words)))
	}
	p.conn.Close(wire.DisconnectReason{Code: wire.Kicked})
	return done(text.Say("$host_kicked", text.Verbatim(name)))
}

// maxBansListed keeps an answer to about one screen. The latest are listed.
const maxBansListed = 20

// unbanCommand lifts the ban that some words name, or else lists the bans.
func (h *Host) unbanCommand(words string) Answer {
	var banned []entity.Identity
	for _, ban := range h.bans.all() {
		if !slices.Contains(banned, ban.Who) {
			banned = append(banned, ban.Who)
		}
	}
	answer := []text.Message{text.Say("$host_not_banned", text.Verbatim(words))}
	switch matches := h.identify(words, banned); {
	case len(matches) == 1 && h.isBanned(matches[0]):
		h.unban(matches[0])
		return done(text.Say("$host_unbanned", text.Verbatim(h.nameOf(matches[0]))))
	case len(matches) > 1:
		answer[0], banned = text.Say("$host_banned_namesakes", text.Verbatim(words)), matches
	}
	for _, who := range banned[max(0, len(banned)-maxBansListed):] {
		answer = append(answer, text.Say("$host_ban", text.Verbatim(h.nameOf(who)), text.Verbatim(who.String()[:shortKey])))
	}
	return failed(answer...)
}
