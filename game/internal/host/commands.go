package host

import (
	"cmp"
	"strings"

	"hearthbond/gameplay/console"
	"hearthbond/gameplay/text"
	"hearthbond/gameplay/view"
)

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
