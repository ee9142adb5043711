// Package console reads the lines that players type at the console, and knows
// who may say what. The world and the host carry the commands out.
package console

import (
	"strings"

	"hearthbond/gameplay/text"
)

// Reach is how far from the speaker tame and inspect work, in metres.
const Reach = 10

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
