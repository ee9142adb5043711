package host

import (
	"encoding/hex"
	"slices"
	"strconv"
	"strings"

	"hearthbond/config"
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
		answer = h.carryOut(command)
	default:
		answer = append(answer, core.Say("$host_operator_help"))
	}
	lines := make([]string, len(answer))
	for i, text := range answer {
		lines[i] = content.Words(text)
	}
	return lines
}

// commandFrom carries out a player's console line if it is about the server,
// and reports whether it was.
func (h *Host) commandFrom(p *peer, line string) bool {
	command, _ := console.Parse(line) // the world answers a line that is wrong
	if !command.Verb.Hosting() {
		return false
	}
	if refusal := (console.Rights{Admin: p.admin}).Allow(command.Verb); !refusal.Empty() {
		p.tell(core.Reply, refusal)
		return true
	}
	if command.Verb == console.Players && !p.inbox.afford(costlyIntent) {
		h.refuseFlood(p)
		return true
	}
	h.log.Info("command", "by", p.name, "line", line)
	for _, text := range h.carryOut(command) {
		p.tell(core.Reply, text)
	}
	return true
}

func (h *Host) carryOut(command console.Command) []core.Text {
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
	default:
		return []core.Text{h.judge(command.Verb, words)}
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

// judge kicks, bans or appoints the character that some words name.
func (h *Host) judge(verb console.Verb, words string) core.Text {
	who, refusal := h.identify(words)
	if !refusal.Empty() {
		return refusal
	}
	p, name := h.peerWith(who), words
	if p != nil {
		name = p.name
	}
	switch {
	case verb == console.Admin:
		h.enlist(&h.admins, who, config.AddAdmin)
		return core.Say("$host_made_admin", name)
	case p != nil && p.hosting:
		return core.Say("$host_is_hosting", name)
	case verb == console.Ban:
		h.enlist(&h.bans, who, config.AddBan)
		return core.Say("$host_banned", name)
	case p == nil:
		return core.Say("$host_nobody", words)
	}
	p.conn.Close(wire.Farewell{Reason: wire.Kicked})
	return core.Say("$host_kicked", name)
}

// identify finds a player who is on by their name or the start of their key,
// or anyone at all by their whole key.
func (h *Host) identify(words string) (who core.Identity, refusal core.Text) {
	if key, err := hex.DecodeString(words); err == nil && len(key) == len(who) {
		return core.Identity(key), core.Text{}
	}
	matches := h.peersThat(func(p *peer) bool {
		return len(words) >= shortKey && strings.HasPrefix(p.identity.String(), strings.ToLower(words))
	})
	if len(matches) == 0 { // a key comes first, so that nobody can hide behind another's as a name
		matches = h.peersThat(func(p *peer) bool { return strings.EqualFold(strings.Join(strings.Fields(p.name), " "), words) })
	}
	switch len(matches) {
	case 0:
		return who, core.Say("$host_nobody", words)
	case 1:
		return matches[0].identity, core.Text{}
	}
	return who, core.Say("$host_namesakes", words)
}

func (h *Host) peersThat(match func(*peer) bool) []*peer {
	return slices.DeleteFunc(slices.Clone(h.peers), func(p *peer) bool { return !match(p) })
}
