package host

import (
	"encoding/hex"
	"maps"
	"slices"
	"strconv"
	"strings"

	"hearthbond/game/wire"
	"hearthbond/gameplay/console"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/core"
)

// shortKey is how many digits of an identity are shown, and are enough to name it.
const shortKey = 8

// Command carries out a console line for the server's operator, who has an
// admin's rights and no body, and returns the answer in lines. Its save waits
// for the disk, and its stop makes Run return.
func (h *Host) Command(line string) []string {
	var answer []core.Text
	switch command, refusal := console.Parse(line); {
	case !refusal.Empty():
		answer = append(answer, refusal)
	case command.Verb == console.Save:
		answer = append(answer, core.Say("$host_saved"))
		if err := h.saveNow(); err != nil {
			answer[0] = core.Say("$host_write_failed", err.Error())
		}
	case command.Verb.Hosting():
		h.mu.Lock()
		defer h.mu.Unlock()
		answer = h.runCommand(command)
	default:
		answer = append(answer, core.Say("$host_operator_help"))
	}
	lines := make([]string, len(answer))
	for i, text := range answer {
		lines[i] = content.Words(text)
	}
	return lines
}

// runPlayerCommand carries out a player's console line if it is about the server,
// and reports whether it was.
func (h *Host) runPlayerCommand(p *peer, line string) bool {
	command, _ := console.Parse(line) // the world answers a line that is wrong
	if !command.Verb.Hosting() {
		return false
	}
	if refusal := (console.Rights{Admin: p.admin}).Allow(command.Verb); !refusal.Empty() {
		p.notify(core.Reply, refusal)
		return true
	}
	if command.Verb == console.Players && !p.inbox.spend(costlyIntent) {
		h.refuseFlood(p)
		return true
	}
	h.log.Info("command", "by", p.name, "line", line)
	for _, text := range h.runCommand(command) {
		p.notify(core.Reply, text)
	}
	return true
}

func (h *Host) runCommand(command console.Command) []core.Text {
	words := strings.Join(command.Args, " ")
	switch command.Verb {
	case console.Players:
		return h.listPlayers()
	case console.Say:
		h.announce(core.Say("$host_says", words))
		return nil
	case console.Stop:
		h.stop()
		return []core.Text{core.Say("$host_stopping")}
	case console.Unban:
		return h.unbanCommand(words)
	default:
		return []core.Text{h.moderate(command.Verb, words)}
	}
}

func (h *Host) listPlayers() []core.Text {
	lines := []core.Text{core.Say("$host_players", strconv.Itoa(len(h.peers)), strconv.Itoa(h.server.MaxPlayers))}
	for _, p := range h.peers {
		line := core.Say("$host_player", p.name, p.identity.String()[:shortKey], strconv.Itoa(p.pingMillis()))
		if p.admin {
			line.Key = "$host_player_admin"
		}
		lines = append(lines, line)
	}
	return lines
}

// moderate kicks, bans or appoints the character that some words name. A ban
// also reaches one who has left since the host opened.
func (h *Host) moderate(verb console.Verb, words string) core.Text {
	online := make([]core.Identity, len(h.peers))
	for i, p := range h.peers {
		online[i] = p.identity
	}
	matches := h.identify(words, online)
	if len(matches) == 0 && verb == console.Ban {
		matches = h.identify(words, slices.Collect(maps.Keys(h.lastNetwork)))
	}
	switch {
	case len(matches) == 0:
		return core.Say("$host_nobody", words)
	case len(matches) > 1:
		return core.Say("$host_namesakes", words)
	}
	who := matches[0]
	p, name := h.peerWith(who), h.nameOf(who)
	switch {
	case verb == console.Admin:
		h.addAdmin(who)
		return core.Say("$host_made_admin", name)
	case p != nil && p.hosting:
		return core.Say("$host_is_hosting", name)
	case verb == console.Ban:
		h.ban(who)
		return core.Say("$host_banned", name)
	case p == nil:
		return core.Say("$host_nobody", words)
	}
	p.conn.Close(wire.Farewell{Reason: wire.Kicked})
	return core.Say("$host_kicked", name)
}

// maxBansListed keeps an answer to about one screen. The latest are listed.
const maxBansListed = 20

// unbanCommand lifts the ban that some words name, or else lists the bans.
func (h *Host) unbanCommand(words string) []core.Text {
	var banned []core.Identity
	for _, ban := range h.bans.all() {
		if !slices.Contains(banned, ban.Who) {
			banned = append(banned, ban.Who)
		}
	}
	answer := []core.Text{core.Say("$host_not_banned", words)}
	switch matches := h.identify(words, banned); {
	case len(matches) == 1 && h.isBanned(matches[0]):
		h.unban(matches[0])
		return []core.Text{core.Say("$host_unbanned", h.nameOf(matches[0]))}
	case len(matches) > 1:
		answer[0], banned = core.Say("$host_banned_namesakes", words), matches
	}
	for _, who := range banned[max(0, len(banned)-maxBansListed):] {
		answer = append(answer, core.Say("$host_ban", h.nameOf(who), who.String()[:shortKey]))
	}
	return answer
}

// identify returns the candidates whom some words name, by their name or the
// start of their key. A whole key names anyone at all.
func (h *Host) identify(words string, candidates []core.Identity) []core.Identity {
	if key, err := hex.DecodeString(words); err == nil && len(key) == len(core.Identity{}) {
		return []core.Identity{core.Identity(key)}
	}
	var byKey, byName []core.Identity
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
func (h *Host) nameOf(who core.Identity) string {
	if name, known := h.world.NameOf(who); known {
		return name
	}
	return who.String()[:shortKey]
}
