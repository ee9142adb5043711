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
	"hearthbond/gameplay/text/catalog"
	"hearthbond/gameplay/view"
)

// ofClient makes a query of what one player's screen would show.
func ofClient(k kind, name string, ask func(*scenario, interact.Player) (value, error)) query {
	return query{k, func(s *scenario) (value, error) {
		p, err := s.online(name)
		if err != nil {
			return value{}, err
		}
		return ask(s, interact.Of(p.View(), p.Rules()))
	}}
}

// ofNews makes a query of what a player was told, which outlasts their visit.
func ofNews(name string, list func(*catalog.Catalog, client.News) []string) query {
	return query{text, func(s *scenario) (value, error) {
		p, err := s.known(name)
		if err != nil {
			return value{}, err
		}
		return listed(list(s.defs.Text, p.news)), nil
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
	return ofNews(w.word("NAME"), func(texts *catalog.Catalog, news client.News) []string {
		return each(news.Notices, func(n view.Notice) string { return texts.Words(n.Text) })
	})
}

func parseSounds(w *words) query {
	return ofNews(w.word("NAME"), func(_ *catalog.Catalog, news client.News) []string {
		return each(news.Cues, func(c cue.Cue) string { return string(c.Kind) })
	})
}

func parseHover(w *words) query {
	name, target := w.word("NAME"), w.word("THING")
	return ofClient(text, name, func(s *scenario, viewer interact.Player) (value, error) {
		found, err := s.find(target)
		if err != nil {
			return value{}, err
		}
		if _, seen := viewer.Outline(found.ID); !seen {
			return value{}, fmt.Errorf("%q is out of %s's sight", target, name)
		}
		hover, _ := viewer.Hover(found.ID)
		return value{text: hoverText(s.defs.Text, hover)}, nil
	})
}

// hoverText returns all that a hover says, a line to each part.
func hoverText(texts *catalog.Catalog, h interact.Hover) string {
	parts := []string{texts.Words(h.Title)}
	for _, line := range h.Lines {
		parts = append(parts, texts.Words(line.Text))
	}
	for _, gauge := range h.Gauges {
		parts = append(parts, fmt.Sprintf("%s %.0f%%", texts.Words(gauge.Label), 100*gauge.Value))
	}
	for _, offer := range h.Offers {
		parts = append(parts, texts.Words(offer.Label))
	}
	return strings.Join(parts, "\n")
}

func parseBuff(w *words) query {
	name, title := w.word("NAME"), w.word("TITLE")
	return ofClient(measure, name, func(s *scenario, viewer interact.Player) (value, error) {
		for _, buff := range viewer.Buffs() {
			if s.defs.Text.Words(buff.Title) == title {
				return measured(buff.Left.Seconds()), nil
			}
		}
		return measured(0), nil
	})
}

func parseMarkers(w *words) query {
	return ofClient(text, w.word("NAME"), func(s *scenario, viewer interact.Player) (value, error) {
		return listed(each(viewer.Markers(), func(m interact.Marker) string { return s.defs.Text.Words(m.Label) })), nil
	})
}

func parseBonds(w *words) query {
	return ofClient(text, w.word("NAME"), func(_ *scenario, viewer interact.Player) (value, error) {
		kinds := each(viewer.Bonds(), func(kind entity.Prefab) string { return string(kind) })
		slices.Sort(kinds)
		return value{text: strings.Join(kinds, ",")}, nil
	})
}

func parseMenu(w *words) query {
	name, tab := w.word("NAME"), w.tab()
	return ofClient(text, name, func(_ *scenario, viewer interact.Player) (value, error) {
		return listed(each(viewer.Menu(tab), func(piece content.Piece) string { return string(piece.Prefab) })), nil
	})
}
