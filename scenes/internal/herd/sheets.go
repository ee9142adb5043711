package herd

import (
	"math"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/creature"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/interact"
	"hearthbond/gameplay/text"
	"hearthbond/gameplay/view"
	"hearthbond/scenes/internal/ui"
)

var inks = map[interact.Tone]ui.Colour{interact.Plain: ui.InkBody.Colour, interact.Good: ui.InkGood, interact.Bad: ui.InkBad, interact.Magic: ui.InkGood}

func (p *Page) layoutDetails(u *ui.Context, r ui.Rect, note *view.TameNote) {
	animal, body := p.profile(note), ui.InkBody.Sized(16)
	head := r.CutTop(104, 6)
	u.Animal(head.CutLeft(head.W*0.36, 14), animal, ui.White)
	name := head.CutTop(34, 4)
	u.Stars(&name, note.Stars)
	u.Label(name, u.Catalog.Words(text.Called(note.Prefab, note.Name)), ui.InkHeading)
	for _, gauge := range interact.CareGauges(u.Content, animal) {
		u.LabelledGauge(head.CutTop(ui.GaugeRowHeight, 2), gauge, ui.InkSmall)
	}
	lines := append(interact.DescribeAnimal(u.Content, animal, p.player.Query().Down(note.ID)), interact.Line{Text: parents(u.Content, note)}, interact.Line{Text: hiddenGene(u.Content, note)})
	for _, line := range lines {
		if r.H >= body.LineHeight() {
			u.Paragraph(&r, u.Catalog.Words(line.Text), body.Coloured(inks[line.Tone]), 2)
		}
	}
	if r.H >= 2*ui.InkSmall.LineHeight() {
		hint := r.CutBottom(2*ui.InkSmall.LineHeight(), 0)
		u.Paragraph(&hint, u.Catalog.Say("$herd_pair_hint"), ui.InkSmall, 0)
	}
}

func parents(defs *content.Registry, note *view.TameNote) text.Message {
	kind, names := adultOf(defs, note.Prefab), note.Pedigree.Names
	if note.Pedigree.Parents[0] == 0 {
		return text.Say("$herd_born_wild")
	}
	return text.Say("$herd_born_to", text.Called(kind, names[0]), text.Called(kind, names[1]))
}

// hiddenGene names the coat that an animal carries and does not show, if there is one.
func hiddenGene(defs *content.Registry, note *view.TameNote) text.Message {
	coats := defs.Coats(note.Prefab)
	if first, second := coats.Index(note.Genes[0]), coats.Index(note.Genes[1]); first != second {
		return text.Say("$herd_carries", coats[max(first, second)].Name())
	}
	return text.Message{}
}

// couldPair reports whether two animals could have young, once both are grown.
func couldPair(defs *content.Registry, a, b *view.TameNote) bool {
	kind := adultOf(defs, a.Prefab)
	return kind == adultOf(defs, b.Prefab) && defs.Creature(kind).Young() != ""
}

func layoutOdds(u *ui.Context, r ui.Rect, a, b *view.TameNote) {
	parent := func(n *view.TameNote) creature.Parent {
		return creature.Parent{Stars: n.Stars, Genes: n.Genes, Brushed: n.Care.Brushed}
	}
	pair, kind := creature.Pair{parent(a), parent(b)}, adultOf(u.Content, a.Prefab)
	u.Label(r.CutTop(30, 4), u.Catalog.Say("$herd_odds", text.Called(a.Prefab, a.Name), text.Called(b.Prefab, b.Name)), ui.InkHeading)
	note, advice := r.CutBottom(2*ui.InkSmall.LineHeight(), 4), text.Key("$herd_brush_both")
	if a.Care.Brushed && b.Care.Brushed {
		advice = "$herd_both_brushed"
	}
	u.Paragraph(&note, u.Catalog.Say(advice), ui.InkSmall, 0)

	// row takes the chance off the next row of a column, and returns the room that is left in it.
	row := func(column *ui.Rect, chance float64) ui.Rect {
		at := column.CutTop(min(52, r.H/4), 0)
		u.Label(at.CutRight(56, 6), u.Catalog.Say("$herd_percent", text.Number(math.Round(100*chance))), ui.InkHeading.Sized(19).Aligned(ui.Right))
		return at
	}
	rest := r
	left, coats := rest.CutLeft(r.W*0.58, 20), u.Content.Coats(kind)
	for i, chance := range pair.CoatOdds(coats) {
		if chance > 0 {
			at := row(&left, chance)
			u.Animal(at.CutLeft(64, 10).Inset(0, 3), entity.Profile{Prefab: kind, Coat: coats[i].ID}, ui.White)
			u.Label(at, u.Catalog.Words(coats[i].Name()), ui.InkBody)
		}
	}
	for stars, chance := range pair.StarOdds() {
		if chance > 0 {
			u.Label(row(&rest, chance), u.Catalog.Say("$hover_stars", text.Count(stars)), ui.InkBody)
		}
	}
}
