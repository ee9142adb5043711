package host

import (
	"cmp"
	"encoding/hex"
	"maps"
	"slices"
	"strings"

	"hearthbond/game/internal/wire"
	"hearthbond/gameplay/console"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/text"
	"hearthbond/gameplay/view"
)

// shortKey is how many digits of an identity are shown, and are enough to name it.
const shortKey = 8

// Answer is what a command says, a message to a line.
type Answer struct {
	Lines []text.Message
	// Failed is set if the command did not do what was asked.
	Failed bool
}

func done(lines ...text.Message) Answer   { return Answer{Lines: lines} }
func failed(lines ...text.Message) Answer { return Answer{lines, true} }

// Command carries out a console line for the server's operator, who has an
// admin's rights and no body, and returns the answer. Its save and its
// record wait for the disk, and its stop makes Run return.
func (h *Host) Command(line string) Answer {
	command, refusal := console.ParseForOperator(line)
	if !refusal.Empty() {
		return failed(refusal)
	}
	h.auditCommand(nil, command, line)
	switch command.Verb {
	case console.Save:
		if err := h.saveNow(); err != nil {
			return failed(text.Say("$host_write_failed", text.Verbatim(err.Error())))
		}
		return done(text.Say("$host_saved"))
	case console.Record:
		return h.recordForOperator()
	default:
		h.mu.Lock()
		defer h.mu.Unlock()
		return h.runCommand(command)
	}
}

// runPlayerCommand carries out a player's console line if it is about the server,
// and reports whether it was.
func (h *Host) runPlayerCommand(p *peer, line string) bool {
	command, _ := console.Parse(line) // the world answers a line that is wrong
	if p.admin {
		h.auditCommand(p, command, line)
	}
	if !command.Verb.Hosting() {
		return false
	}
	if refusal := (console.Rights{Admin: p.admin}).Allow(command.Verb); !refusal.Empty() {
		p.notify(view.Reply, refusal)
		return true
	}
	if (command.Verb == console.Players || command.Verb == console.Record) && !p.inbox.spend(costlyIntent) {
		h.refuseFlood(p)
		return true
	}
	h.log.Info("command", "by", p.name, "line", line)
	if command.Verb == console.Record {
		h.recordForPlayer(p)
		return true
	}
	for _, message := range h.runCommand(command).Lines {
		p.notify(view.Reply, message)
	}
	return true
}

func (h *Host) runCommand(command console.Command) Answer {
	words := strings.Join(command.Args, " ")
	switch command.Verb {
	case console.Players:
		return done(h.listPlayers()...)
	case console.Say:
		h.announce(text.Say("$host_says", text.Verbatim(words)))
		return done()
	case console.Stop, console.Restart:
		h.restarting.Store(command.Verb == console.Restart)
		h.stop()
		return done(text.Say("$host_stopping"))
	case console.Status:
		return done(h.statusLines()...)
	case console.Invite:
		return h.inviteCommand(words)
	case console.Roster:
		return done(h.listAbsent()...)
	case console.HandOver:
		return h.handOver(command.Args)
	case console.Release:
		return h.releaseEstate(words)
	case console.Difficulty:
		return h.setDifficulty(command)
	case console.Unban:
		return h.unbanCommand(words)
	default:
		return h.moderate(command.Verb, words)
	}
}

func (h *Host) setDifficulty(command console.Command) Answer {
	set, why := command.Difficulty(*cmp.Or(h.input.Difficulty, new(h.world.Globals().Difficulty)))
	if !why.Empty() {
		return failed(why)
	}
	h.input.Difficulty = &set
	return done(set.Describe())
}

func (h *Host) listPlayers() []text.Message {
	lines := []text.Message{text.Say("$host_players", text.Number(len(h.peers)), text.Number(h.server.MaxPlayers))}
	for _, p := range h.peers {
		line := text.Say("$host_player", text.Verbatim(p.name), text.Verbatim(p.identity.String()[:shortKey]), text.Number(p.pingMillis()))
		if p.admin {
			line.Key = "$host_player_admin"
		}
		lines = append(lines, line)
	}
	return lines
}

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

// identify returns the candidates whom some words name, by their name or the
// start of their key. A whole key names anyone at all.
func (h *Host) identify(words string, candidates []entity.Identity) []entity.Identity {
	if key, err := hex.DecodeString(words); err == nil && len(key) == len(entity.Identity{}) {
		return []entity.Identity{entity.Identity(key)}
	}
	var byKey, byName []entity.Identity
	for _, who := range candidates {
		if len(words) >= shortKey && strings.HasPrefix(who.String(), strings.ToLower(words)) {
			byKey = append(byKey, who)
		}
		if strings.EqualFold(strings.Join(strings.Fields(h.nameOf(who)), " "), words) {
			byName = append(byName, who)
		}
	}
	if len(byKey) > 0 { // a key comes first, so that nobody can hide behind another's as a name
		return byKey
	}
	return byName
}

// nameOf returns a character's name, or the start of their key if they have never played here.
func (h *Host) nameOf(who entity.Identity) string {
	if name, known := h.world.NameOf(who); known {
		return name
	}
	return who.String()[:shortKey]
}
