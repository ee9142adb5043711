package journal

import (
	"cmp"

	"hearthbond/gameplay/almanac"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/text"
	"hearthbond/gameplay/view"
	"hearthbond/scenes/internal/ui"
)

// bestiary is the page of the creatures that the player has met.
type bestiary struct{ index }

func (b *bestiary) layout(u *ui.Context, r ui.Rect, book *almanac.Almanac, journal *view.Journal) {
	u.BackFooter()
	met := book.Met(journal)
	if len(met) == 0 {
		u.EmptyPage(r, "$ui_no_beasts")
		return
	}
	list := r.CutLeft(indexWidth, 18)
	u.Label(list.CutBottom(22, 4), u.Catalog.Say("$ui_beasts_met", text.Number(len(met)), text.Number(len(book.Beasts()))), ui.Small.Aligned(ui.Centre))
	b.index.layout(u, list, len(met), 52, func(i int, row ui.Rect) {
		u.Animal(row.CutLeft(56, 12), entity.Profile{Prefab: met[i]}, ui.White)
		u.Label(row, u.Catalog.Name(met[i]), ui.Heading.Sized(18))
	})
	layoutBeast(u, u.Parchment(r).Inset(8, 4), book, journal, met[b.selected])
}

func layoutBeast(u *ui.Context, panel ui.Rect, book *almanac.Almanac, journal *view.Journal, prefab entity.Prefab) {
	kind, side := u.Content.Creature(prefab), panel.CutRight(230, 24)
	u.Animal(side.CutTop(200, 14).Inset(8, 8), entity.Profile{Prefab: prefab}, ui.White)
	layoutLoot(u, side, kind.Loot)

	killed := text.Number(journal.Times(content.Killed, prefab))
	tally := text.Say("$ui_beast_killed", killed)
	if kind.Tameable != nil {
		tally = text.Say("$ui_beast_tally", killed, text.Number(journal.Times(content.Tamed, prefab)))
	}
	u.Label(panel.CutTop(36, 0), u.Catalog.Name(prefab), ui.InkHeading.Sized(26))
	u.Label(panel.CutTop(20, 10), u.Catalog.Words(tally), ui.InkSmall)
	layoutSection(u, &panel, "$ui_beast_lives", u.Catalog.Words(text.List(book.Haunts(prefab)...)))
	layoutSection(u, &panel, "$ui_beast_fights", sentences(u, almanac.Habits(kind)))
	layoutSection(u, &panel, "$ui_beast_wards", cmp.Or(sentences(u, almanac.Weaknesses(kind)), u.Catalog.Say("$ui_no_wards")))
	layoutSection(u, &panel, "$ui_beast_eats", u.Catalog.Words(text.Names(kind.Foods())))
}

func layoutLoot(u *ui.Context, r ui.Rect, loot []content.Loot) {
	if len(loot) == 0 {
		return
	}
	u.Label(r.CutTop(26, 2), u.Catalog.Say("$ui_beast_loot"), ui.InkHeading.Coloured(ui.InkBad))
	height := min(34, r.H/float64(len(loot)))
	for _, line := range loot {
		row := r.CutTop(height, 0)
		u.ItemIcon(row.CutLeft(30, 8), line.Item, ui.White)
		u.Label(row, u.Catalog.ItemName(line.Item), ui.InkBody)
	}
}
