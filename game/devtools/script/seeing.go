package script

import (
	"fmt"
	"slices"
	"strings"

	"hearthbond/game/client"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/cue"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/interact"
	"hearthbond/gameplay/view"
)

// ofClient makes a query of what one player's screen would show.
func ofClient(k kind, name string, ask func(*stage, interact.Player) (value, error)) query {
	return query{k, func(s *stage) (value, error) {
		p, err := s.online(name)
		if err != nil {
			return value{}, err
		}
		return ask(s, interact.Of(p.View(), p.Rules()))
	}}
}

// ofNews makes a query of what a player was told, which outlasts their visit.
func ofNews(name string, list func(client.News) []string) query {
	return query{text, func(s *stage) (value, error) {
		p, err := s.known(name)
		if err != nil {
			return value{}, err
		}
		return listed(list(p.news)), nil
	}}
}

func each[T any](list []T, write func(T) string) []string {
	written := make([]string, len(list))
	for i, entry := range list {
		written[i] = write(entry)
	}
	return written
}

func parseMessages(w *words) query {
	return ofNews(w.word("NAME"), func(news client.News) []string {
		return each(news.Notices, func(n view.Notice) string { return content.English.Words(n.Text) })
	})
}

func parseSounds(w *words) query {
	return ofNews(w.word("NAME"), func(news client.News) []string {
		return each(news.Cues, func(c cue.Cue) string { return string(c.Kind) })
	})
}

func parseHover(w *words) query {
	name, target := w.word("NAME"), w.word("THING")
	return ofClient(text, name, func(s *stage, sees interact.Player) (value, error) {
		found, err := s.find(target)
		if err != nil {
			return value{}, err
		}
		if _, seen := sees.Outline(found.ID); !seen {
			return value{}, fmt.Errorf("%q is out of %s's sight", target, name)
		}
		hover, _ := sees.Hover(found.ID)
		return value{text: hoverText(hover)}, nil
	})
}

// hoverText returns all that a hover says, a line to each part.
func hoverText(h interact.Hover) string {
	parts := []string{content.English.Words(h.Title)}
	for _, line := range h.Lines {
		parts = append(parts, content.English.Words(line.Text))
	}
	for _, gauge := range h.Gauges {
		parts = append(parts, fmt.Sprintf("%s %.0f%%", content.English.Words(gauge.Label), 100*gauge.Value))
	}
	for _, offer := range h.Offers {
		parts = append(parts, content.English.Words(offer.Label))
	}
	return strings.Join(parts, "\n")
}

func parseBuff(w *words) query {
	name, title := w.word("NAME"), w.word("TITLE")
	return ofClient(measure, name, func(_ *stage, sees interact.Player) (value, error) {
		for _, buff := range sees.Buffs() {
			if content.English.Words(buff.Title) == title {
				return measured(buff.Left.Seconds()), nil
			}
		}
		return measured(0), nil
	})
}

func parseMarkers(w *words) query {
	return ofClient(text, w.word("NAME"), func(_ *stage, sees interact.Player) (value, error) {
		return listed(each(sees.Markers(), func(m interact.Marker) string { return content.English.Words(m.Label) })), nil
	})
}

func parseBonds(w *words) query {
	return ofClient(text, w.word("NAME"), func(_ *stage, sees interact.Player) (value, error) {
		kinds := each(sees.Bonds(), func(kind entity.Prefab) string { return string(kind) })
		slices.Sort(kinds)
		return value{text: strings.Join(kinds, ",")}, nil
	})
}

func parseMenu(w *words) query {
	name, tab := w.word("NAME"), oneOf(w, "tab", content.Tabs()...)
	return ofClient(text, name, func(_ *stage, sees interact.Player) (value, error) {
		return listed(each(sees.Menu(tab), func(piece content.Piece) string { return string(piece.Prefab) })), nil
	})
}
