package console

import (
	"slices"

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

// audience is those who may use a verb.
type audience uint8

const (
	anyone audience = iota
	admins
	developers // admins who have said devcommands
)

// manyWords stands for "the rest of the line".
const manyWords = text.MaxConsole

// executor is who carries a verb out.
type executor uint8

const (
	byWorld executor = iota
	byHost           // since it is about the server
)

type entry struct {
	verb        Verb
	executor    executor
	audience    audience
	least, most int // arguments
	help        text.Key
}

var entries = []entry{
	{Help, byWorld, anyone, 0, 0, "$help_help"},
	{DevCommands, byWorld, admins, 0, 0, "$help_devcommands"},
	{Portals, byWorld, anyone, 0, 0, "$help_portals"},
	{Bonds, byWorld, anyone, 0, 0, "$help_bonds"},
	{Save, byWorld, anyone, 0, 0, "$help_save"},
	{Stuck, byWorld, anyone, 0, 0, "$help_stuck"},
	{Trust, byWorld, anyone, 0, manyWords, "$help_trust"},
	{Distrust, byWorld, anyone, 1, manyWords, "$help_distrust"},
	{Players, byHost, anyone, 0, 0, "$help_players"},
	{Record, byHost, anyone, 0, 0, "$help_record"},
	{Difficulty, byHost, admins, 0, 2, "$help_difficulty"},
	{Status, byHost, admins, 0, 0, "$help_status"},
	{Invite, byHost, admins, 0, 1, "$help_invite"},
	{Roster, byHost, admins, 0, 0, "$help_roster"},
	{HandOver, byHost, admins, 3, manyWords, "$help_handover"},
	{Release, byHost, admins, 1, manyWords, "$help_release"},
	{Kick, byHost, admins, 1, manyWords, "$help_kick"},
	{Ban, byHost, admins, 1, manyWords, "$help_ban"},
	{Unban, byHost, admins, 1, manyWords, "$help_unban"},
	{Admin, byHost, admins, 1, manyWords, "$help_admin"},
	{Say, byHost, admins, 1, manyWords, "$help_say"},
	{Stop, byHost, admins, 0, 0, "$help_stop"},
	{Restart, byHost, admins, 0, 0, "$help_restart"},
	{Spawn, byWorld, developers, 1, 2, "$help_spawn"},
	{Give, byWorld, developers, 1, 2, "$help_give"},
	{Goto, byWorld, developers, 2, 2, "$help_goto"},
	{SetKey, byWorld, developers, 1, 1, "$help_setkey"},
	{RemoveKey, byWorld, developers, 1, 1, "$help_removekey"},
	{ListKeys, byWorld, developers, 0, 0, "$help_listkeys"},
	{TownPortalClear, byWorld, developers, 0, 0, "$help_townportal_clear"},
	{Tame, byWorld, developers, 0, 0, "$help_tame"},
	{Skill, byWorld, developers, 1, 1, "$help_skill"},
	{God, byWorld, developers, 0, 0, "$help_god"},
	{Die, byWorld, developers, 0, 0, "$help_die"},
	{Time, byWorld, developers, 1, 1, "$help_time"},
	{Raid, byWorld, developers, 1, 1, "$help_raid"},
	{Inspect, byWorld, developers, 0, 1, "$help_inspect"},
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
func (v Verb) Hosting() bool { return v.entry().executor == byHost }
