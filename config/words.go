package config

import (
	"regexp"
	"strings"

	"hearthbond/gameplay/text"
)

// The settings screen shows the table through the text tables, so that it can be
// translated. Their English entries are made from the table, by [Schema.English].

// textKey names an entry about the setting. An action's two bindings share theirs.
func (s Setting) textKey(suffix string) text.Key {
	if s.Kind == KeyBinding || s.Kind == PadBinding {
		return text.Key("$setting_" + s.Key + suffix)
	}
	return text.Key("$setting_" + s.Section + "_" + s.Key + suffix)
}

// Label is what a screen calls the setting.
func (s Setting) Label() text.Message {
	if s.StoneOf != "" {
		return text.Say("$ui_stone_line", text.Name(s.StoneOf))
	}
	return text.Say(s.textKey(""))
}

// Help is the setting's comment, for a screen.
func (s Setting) Help() text.Message {
	if s.StoneOf != "" {
		return text.Say("$ui_stone_line_help")
	}
	return text.Say(s.textKey("_help"))
}

// Limits says what may be typed for the setting. It is empty if its control leaves no doubt.
func (s Setting) Limits() text.Message {
	switch {
	case s.Subject != NoSubject:
	case s.Kind == Text || s.Kind == List:
		return text.Say(s.textKey("_allowed"))
	case s.Kind == Number && s.Max > 1:
		return text.Say("$ui_number_allowed", text.Number(s.Min), text.Number(s.Max))
	}
	return text.Message{}
}

// ChoiceLabel is what a screen calls one of the setting's choices.
func (s Setting) ChoiceLabel(choice string) text.Message { return text.Say(s.textKey("_" + choice)) }

// IsLanguage reports whether the choices are languages, which have no [Setting.ChoiceLabel].
func (s Setting) IsLanguage() bool { return s.Kind == Choice && s.Choices[0] == SystemLanguage }

var wordStart = regexp.MustCompile(`([a-z])([A-Z0-9])`)

// englishLabel makes words of a setting's key. A key that would be unclear alone keeps its section.
func (s Setting) englishLabel() string {
	if s.File == portalFile && s.Kind == KeyBinding {
		return "Town Portal"
	}
	words := wordStart.ReplaceAllString(s.Key, "${1} ${2}")
	words = words[:1] + strings.ToLower(words[1:])
	if s.Owner == OwnerHost && s.Section != "Server" {
		return s.Section + ": " + words
	}
	return words
}

// English returns the text table of the settings' labels, comments and choices.
func (sc *Schema) English() string {
	var b strings.Builder
	b.WriteString("# The settings screen. This is made from the settings table by `go generate ./config`.\n")
	entry := func(m text.Message, words string) { b.WriteString(string(m.Key[1:]) + " = " + Quote(words) + "\n") }
	for _, s := range sc.table {
		if s.StoneOf != "" || s.Kind == PadBinding {
			continue
		}
		b.WriteString("\n")
		entry(s.Label(), s.englishLabel())
		entry(s.Help(), s.Comment)
		if s.Subject == NoSubject && (s.Kind == Text || s.Kind == List) {
			// Only a file needs the quotes: typed on a screen, they would be part of the text.
			entry(s.Limits(), strings.TrimSuffix(s.Allowed, ", in double quotes"))
		}
		if !s.IsLanguage() {
			for _, choice := range s.Choices {
				entry(s.ChoiceLabel(choice), strings.ToUpper(choice[:1])+choice[1:])
			}
		}
	}
	return b.String()
}
