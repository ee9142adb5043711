// Package console reads the lines that players type at the console, and knows
// who may say what. The world and the host carry the commands out.
package console

import (
	"slices"
	"strings"

	"hearthbond/gameplay/text"
)

// Verb is the first word of a command.
type Verb string

// The verbs.
const (
	Help        Verb = "help"
	DevCommands Verb = "devcommands"
	Portals     Verb = "portals"
	Bonds       Verb = "bonds"
	Save        Verb = "save"
	Stuck       Verb = "stuck"
	Trust       Verb = "trust"
	Distrust    Verb = "distrust"

	Spawn           Verb = "spawn"
	Give            Verb = "give"
	Goto            Verb = "goto"
	SetKey          Verb = "setkey"
	RemoveKey       Verb = "removekey"
	ListKeys        Verb = "listkeys"
	TownPortalClear Verb = "townportal_clear"
	Tame            Verb = "tame"
	Skill           Verb = "skill"
	God             Verb = "god"
	Die             Verb = "die"
	Time            Verb = "time"
	Inspect         Verb = "inspect"
	Raid            Verb = "raid"

	Players    Verb = "players"
	Record     Verb = "record"
	Kick       Verb = "kick"
	Ban        Verb = "ban"
	Unban      Verb = "unban"
	Admin      Verb = "admin"
	Say        Verb = "say"
	Stop       Verb = "stop"
	Difficulty Verb = "difficulty"
	Status     Verb = "status"
	Invite     Verb = "invite"
	Roster     Verb = "roster"
	HandOver   Verb = "handover"
	Release    Verb = "release"
	Restart    Verb = "restart"
)

// Reach is how far from the speaker tame and inspect work, in metres.
const Reach = 10

// circle is those who may use a verb.
type circle uint8

const (
	anyone circle = iota
	admins
	developers // admins who have said devcommands
)

// manyWords stands for "the rest of the line".
const manyWords = text.MaxConsole

type entry struct {
	verb        Verb
	circle      circle
	least, most int // arguments
	help        text.Key
}

// hostVerbs are about the server, and so are the host's to carry out.
var hostVerbs = []Verb{Players, Record, Kick, Ban, Unban, Admin, Say, Stop, Difficulty, Status, Invite, Roster, HandOver, Release, Restart}

var entries = []entry{
	{Help, anyone, 0, 0, "$help_help"},
	{DevCommands, admins, 0, 0, "$help_devcommands"},
	{Portals, anyone, 0, 0, "$help_portals"},
	{Bonds, anyone, 0, 0, "$help_bonds"},
	{Save, anyone, 0, 0, "$help_save"},
	{Stuck, anyone, 0, 0, "$help_stuck"},
	{Trust, anyone, 0, manyWords, "$help_trust"},
	{Distrust, anyone, 1, manyWords, "$help_distrust"},
	{Players, anyone, 0, 0, "$help_players"},
	{Record, anyone, 0, 0, "$help_record"},
	{Difficulty, admins, 0, 2, "$help_difficulty"},
	{Status, admins, 0, 0, "$help_status"},
	{Invite, admins, 0, 1, "$help_invite"},
	{Roster, admins, 0, 0, "$help_roster"},
	{HandOver, admins, 3, manyWords, "$help_handover"},
	{Release, admins, 1, manyWords, "$help_release"},
	{Kick, admins, 1, manyWords, "$help_kick"},
	{Ban, admins, 1, manyWords, "$help_ban"},
	{Unban, admins, 1, manyWords, "$help_unban"},
	{Admin, admins, 1, manyWords, "$help_admin"},
	{Say, admins, 1, manyWords, "$help_say"},
	{Stop, admins, 0, 0, "$help_stop"},
	{Restart, admins, 0, 0, "$help_restart"},
	{Spawn, developers, 1, 2, "$help_spawn"},
	{Give, developers, 1, 2, "$help_give"},
	{Goto, developers, 2, 2, "$help_goto"},
	{SetKey, developers, 1, 1, "$help_setkey"},
	{RemoveKey, developers, 1, 1, "$help_removekey"},
	{ListKeys, developers, 0, 0, "$help_listkeys"},
	{TownPortalClear, developers, 0, 0, "$help_townportal_clear"},
	{Tame, developers, 0, 0, "$help_tame"},
	{Skill, developers, 1, 1, "$help_skill"},
	{God, developers, 0, 0, "$help_god"},
	{Die, developers, 0, 0, "$help_die"},
	{Time, developers, 1, 1, "$help_time"},
	{Raid, developers, 1, 1, "$help_raid"},
	{Inspect, developers, 0, 1, "$help_inspect"},
}

func (v Verb) entry() entry {
	if i := slices.IndexFunc(entries, func(e entry) bool { return e.verb == v }); i >= 0 {
		return entries[i]
	}
	return entry{}
}

func verbs() []Verb {
	all := make([]Verb, len(entries))
	for i, e := range entries {
		all[i] = e.verb
	}
	return all
}

// Hosting reports whether the verb is the host's to carry out, and not the world's.
func (v Verb) Hosting() bool { return slices.Contains(hostVerbs, v) }

// Rights is what a player may do at the console.
type Rights struct {
	Admin bool
	// Dev is set once an admin has said devcommands.
	Dev bool
}

// Allow says why a verb is not for the holder of these rights, or nothing.
func (r Rights) Allow(v Verb) text.Message {
	circle := v.entry().circle
	switch {
	case circle != anyone && !r.Admin:
		return text.Say("$console_admins_only", text.Verbatim(string(v)))
	case circle == developers && !r.Dev:
		return text.Say("$console_needs_dev", text.Verbatim(string(v)))
	}
	return text.Message{}
}

// Help returns a line on each command that these rights allow, and always on
// devcommands, which tells of the rest.
func (r Rights) Help() []text.Message {
	var lines []text.Message
	for _, e := range entries {
		if e.verb == DevCommands || r.Allow(e.verb).Empty() {
			lines = append(lines, text.Say(e.help))
		}
	}
	return lines
}

// Command is a line that names a verb and gives it a fitting number of words.
type Command struct {
	Verb Verb
	Args []string
}

// Parse reads a line, or says what is wrong with it.
func Parse(line string) (Command, text.Message) {
	if why := text.MayWrite(line, text.MaxConsole); !why.Empty() {
		return Command{}, why
	}
	words := strings.Fields(strings.TrimPrefix(strings.TrimSpace(line), "/"))
	if len(words) == 0 {
		return Command{Verb: Help}, text.Message{}
	}
	verb, unknown := Match(words[0], verbs())
	if !unknown.Empty() {
		return Command{}, unknown
	}
	if e, given := verb.entry(), len(words)-1; given < e.least || given > e.most {
		return Command{}, text.Say(e.help)
	}
	return Command{verb, words[1:]}, text.Message{}
}

// ParseForOperator is Parse for a server's operator, who has no body, and so only the commands that need none.
func ParseForOperator(line string) (Command, text.Message) {
	command, refusal := Parse(line)
	if refusal.Empty() && command.Verb != Save && !command.Verb.Hosting() {
		return Command{}, text.Say("$host_operator_help")
	}
	return command, refusal
}
