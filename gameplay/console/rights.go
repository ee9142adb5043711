package console

import (
	"hearthbond/gameplay/text"
)

// Rights is what a player may do at the console.
type Rights struct {
	Admin bool
	// Dev is set once an admin has said devcommands.
	Dev bool
}

// Allow says why a verb is not for the holder of these rights, or nothing.
func (r Rights) Allow(v Verb) text.Message {
	audience := v.entry().audience
	switch {
	case audience != anyone && !r.Admin:
		return text.Say("$console_admins_only", text.Verbatim(string(v)))
	case audience == developers && !r.Dev:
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
