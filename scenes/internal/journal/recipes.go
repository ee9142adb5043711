package journal

import (
	"slices"
	"strings"

	"hearthbond/game/input"
	"hearthbond/gameplay/almanac"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/interact"
	"hearthbond/gameplay/text"
	"hearthbond/scenes/internal/format"
	"hearthbond/scenes/internal/itemview"
	"hearthbond/scenes/internal/ui"
)

// recipes is the page of all that the player knows how to make or build, and where its materials are found.
type recipes struct {
	index
	group int
}

// makeable is a recipe, or with no item a piece.
type makeable struct {
	item  entity.Item
	piece content.Piece
	name  string
	where text.Message
	cost  []entity.Stack
}

// makeableGroup is some of them, under a heading.
type makeableGroup struct {
	name    string
	entries []makeable
}

// knownGroups lists the groups of items and the hammer's tabs that have anything on them, each by name.
func knownGroups(u *ui.Context, query interact.Player) (groups []makeableGroup) {
	add := func(name string, entries []makeable) {
		if slices.SortFunc(entries, func(a, b makeable) int { return u.Catalog.Compare(a.name, b.name) }); len(entries) > 0 {
			groups = append(groups, makeableGroup{name, entries})
		}
	}
	known := query.KnownRecipes()
	for _, group := range itemview.Groups() {
		var entries []makeable
		for _, recipe := range known {
			if itemview.GroupOf(u.Content, recipe.Item) == group {
				where := whereMade("$almanac_made_at", "$almanac_by_hand", recipe.Station, recipe.Level)
				entries = append(entries, makeable{item: recipe.Item, name: u.Catalog.ItemName(recipe.Item), where: where, cost: recipe.Cost})
			}
		}
		add(u.Catalog.Say(text.Key(group)), entries)
	}
	for _, tab := range content.Tabs() {
		var entries []makeable
		for _, piece := range query.Menu(tab) {
			where := whereMade("$ui_needs_station", "$ui_built_anywhere", piece.Station, piece.Level)
			entries = append(entries, makeable{piece: piece, name: u.Catalog.Name(piece.Prefab), where: where, cost: piece.Cost})
		}
		add(u.Catalog.Say("$ui_group_pieces", itemview.TabName(tab)), entries)
	}
	return groups
}

func whereMade(at, anywhere text.Key, station entity.Prefab, level int) text.Message {
	if station == "" {
		return text.Say(anywhere)
	}
	return text.Say(at, format.Station(station, level))
}

func (p *recipes) layout(u *ui.Context, r ui.Rect, book *almanac.Almanac, query interact.Player) {
	groups := knownGroups(u, query)
	if len(groups) == 0 {
		u.EmptyPage(r, "$ui_no_recipes")
		u.BackFooter()
		return
	}
	list := r.CutLeft(indexWidth, 18)
	p.group = min(p.group, len(groups)-1)
	turn := u.Stepper(list.CutTop(ui.RowHeight, 10), groups[p.group].name)
	if turn != 0 {
		*p = recipes{index{focused: true}, (p.group + turn + len(groups)) % len(groups)}
	} else if u.Triggered(input.Transfer) {
		*p = recipes{group: (p.group + 1) % len(groups)}
	}
	entries := groups[p.group].entries
	p.index.layout(u, list, len(entries), 44, func(i int, row ui.Rect) {
		entries[i].layoutIcon(u, row.CutLeft(36, 10))
		u.Label(row, entries[i].name, ui.Body)
	})
	entries[p.selected].layout(u, u.Parchment(r).Inset(8, 4), book, query)
	u.Footer(u.CommandHint(input.Transfer, "$ui_next_group"), u.CommandHint(input.Back, "$ui_back"))
}

func (m makeable) layoutIcon(u *ui.Context, r ui.Rect) {
	if m.item != "" {
		u.ItemIcon(r, m.item, ui.White)
	} else {
		itemview.PieceIcon(&u.Canvas, r, m.piece, ui.White)
	}
}

func (m makeable) layout(u *ui.Context, panel ui.Rect, book *almanac.Almanac, query interact.Player) {
	head := panel.CutTop(60, 6)
	m.layoutIcon(u, head.CutLeft(56, 14))
	u.Label(head.CutTop(36, 0), m.name, ui.InkHeading.Sized(26))
	u.Label(head, u.Catalog.Words(m.where), ui.InkSmall)
	if m.item != "" {
		itemview.Description(u, query, &panel, m.item)
	} else {
		u.Paragraph(&panel, u.Catalog.Words(text.About(m.piece.Prefab)), ui.InkBody, 2)
	}
	u.Divider(panel.CutTop(20, 6), ui.White)
	height := min(76, panel.H/float64(max(len(m.cost), 1)))
	for _, part := range m.cost {
		row := panel.CutTop(height, 0)
		u.ItemIcon(row.CutLeft(36, 12).TopLeft(36, 40), part.Item, ui.White)
		u.Label(row.CutTop(24, 0), u.Catalog.Words(text.Stack(part)), ui.InkHeading.Sized(18))
		u.Paragraph(&row, whereFound(u, book.Sources(part.Item), row), ui.InkSmall, 0)
	}
}

// whereFound tells as many sources as fit in some room. Those of one name are told as one.
func whereFound(u *ui.Context, sources []almanac.Source, room ui.Rect) string {
	var names []string
	places := map[string][]string{}
	for _, source := range sources {
		name := u.Catalog.Words(source.From)
		names = appendNew(names, name)
		for _, place := range source.Places {
			places[name] = appendNew(places[name], u.Catalog.Words(place))
		}
	}
	told := u.Catalog.Say("$ui_no_source")
	for i, name := range names {
		if len(places[name]) > 0 {
			names[i] = u.Catalog.Say("$ui_source_in", text.Verbatim(name), text.Verbatim(strings.Join(places[name], ", ")))
		}
		longer := strings.Join(names[:i+1], "; ")
		if i > 0 && ui.Height(longer, room.W, ui.InkSmall) > room.H {
			break
		}
		told = longer
	}
	return told
}

func appendNew(list []string, entry string) []string {
	if slices.Contains(list, entry) {
		return list
	}
	return append(list, entry)
}
