package intents

import (
	"strings"

	"hearthbond/gameplay/text"
	"hearthbond/gameplay/view"
	"hearthbond/gameplay/world/internal/store"
)

func chat(s *store.Store, p *store.Player, line string) text.Message {
	if why := text.MayWrite(line, text.MaxChat); !why.Empty() {
		return why
	}
	if line = strings.TrimSpace(line); line != "" {
		s.TellAll(view.Chat, text.Say("$chat_line", text.Verbatim(p.Name), text.Verbatim(line)))
	}
	return text.Message{}
}
