// Package commands carries out the console lines that concern the world.
package commands

import (
	"strings"

	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/console"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/text"
	"hearthbond/gameplay/view"
	"hearthbond/gameplay/world/internal/death"
	"hearthbond/gameplay/world/internal/locks"
	"hearthbond/gameplay/world/internal/portals"
	"hearthbond/gameplay/world/internal/progress"
	"hearthbond/gameplay/world/internal/raids"
	"hearthbond/gameplay/world/internal/store"
	"hearthbond/gameplay/world/internal/stuck"
)

func rights(p *store.Player) console.Rights {
	return console.Rights{Admin: p.Admin, Dev: p.DevCommands}
}

// Run carries out a player's console line, and answers it.
func Run(s *store.Store, p *store.Player, line string) {
	command, answer := console.Parse(line)
	if answer.Empty() {
		answer = rights(p).Allow(command.Verb)
	}
	if answer.Empty() {
		answer = dispatch(s, p, command)
	}
	if !answer.Empty() {
		s.Tell(p.ID, view.Reply, answer)
	}
}

// dispatch carries out a command that the player is allowed, and returns the
// last line of its answer.
func dispatch(s *store.Store, p *store.Player, c console.Command) text.Message {
	switch c.Verb {
	case console.Help:
		for _, line := range rights(p).Help() {
			s.Tell(p.ID, view.Reply, line)
		}
	case console.DevCommands:
		return toggle(&p.DevCommands, "$console_dev_on", "$console_dev_off")
	case console.Portals:
		return listPortals(s, p)
	case console.Bonds:
		return listBonds(s, p)
	case console.Save:
		p.AwaitsSave, s.Changes.SaveNow = s.Tick, true
	case console.Stuck:
		stuck.Report(s, p)
	case console.Trust:
		if len(c.Args) == 0 {
			return locks.Friends(s, p)
		}
		return locks.Trust(s, p, strings.Join(c.Args, " "))
	case console.Distrust:
		return locks.Distrust(s, p, strings.Join(c.Args, " "))
	case console.Spawn:
		return spawn(s, p, c)
	case console.Give:
		return give(s, p, c)
	case console.Goto:
		return goTo(s, p, c)
	case console.SetKey, console.RemoveKey:
		return changeKey(s, c)
	case console.ListKeys:
		return listKeys(s)
	case console.TownPortalClear:
		return text.Say("$console_cleared", text.Count(portals.ClearDoors(s)))
	case console.Tame:
		return tame(s, p)
	case console.Skill:
		skill, unknown := console.Match(c.Args[0], []entity.Skill{entity.Husbandry})
		if unknown.Empty() {
			progress.Teach(s, p, skill)
		}
		return unknown
	case console.God:
		return toggle(&p.God, "$console_god_on", "$console_god_off")
	case console.Die:
		death.KillPlayer(s, p)
	case console.Time:
		hour, bad := c.Hour()
		if bad.Empty() {
			s.Time = s.Time.Next(hour)
		}
		return bad
	case console.Raid:
		id, unknown := console.Match(c.Args[0], s.Content.Raids())
		if unknown.Empty() {
			return raids.Begin(s, s.Content.Raid(id), p)
		}
		return unknown
	case console.Inspect:
		return inspect(s, p, c)
	}
	return text.Message{}
}

func toggle(flag *bool, on, off text.Key) text.Message {
	if *flag = !*flag; *flag {
		return text.Say(on)
	}
	return text.Say(off)
}

// AnswerSaves answers those who typed save up to a tick, now that it is on the disk.
func AnswerSaves(s *store.Store, saved clock.Tick) {
	for _, p := range s.Online() {
		if p.AwaitsSave != 0 && p.AwaitsSave <= saved {
			p.AwaitsSave = 0
			s.Tell(p.ID, view.Reply, text.Say("$console_saved"))
		}
	}
}

// ReportSaveFault tells the admins, and whoever waits on a save, why it failed.
func ReportSaveFault(s *store.Store, fault string) {
	for _, p := range s.Online() {
		if p.Admin || p.AwaitsSave != 0 || len(p.PendingBonds) > 0 {
			s.Tell(p.ID, view.Refusal, text.Say("$msg_save_failed", text.Verbatim(fault)))
		}
	}
}
