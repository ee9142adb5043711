package herd

import (
	"slices"

	"hearthbond/gameplay/creature"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/intent"
	"hearthbond/gameplay/text"
	"hearthbond/gameplay/view"
	"hearthbond/scenes/internal/dialog"
	"hearthbond/scenes/internal/ui"
)

// perIntent is how many animals one intent names, which is well within what a host reads.
const perIntent = 256

var breedings = [...]text.Key{entity.BreedsInHerd: "$herd_breeds_in_herd", entity.BreedsWithAny: "$herd_breeds_with_any", entity.BreedsNever: "$herd_breeds_never"}

// layoutActions takes the buttons off the foot of r. One that would be refused is grey, and sends
// its intent all the same, so that the host says why.
func (p *Page) layoutActions(u *ui.Context, r *ui.Rect, chosen []*view.TameNote) {
	const height, gap = 34, 6
	ids := make([]entity.ID, len(chosen))
	for i, note := range chosen {
		ids[i] = note.ID
	}
	last, middle, orders := r.CutBottom(height, gap), r.CutBottom(height, gap), r.CutBottom(height, 10)
	for i, order := range entity.Orders() {
		heard := slices.ContainsFunc(ids, func(id entity.ID) bool { return p.player.Query().MayOrder(id, order).Empty() })
		if u.ButtonIf(orders.Column(i, len(entity.Orders()), gap), u.Catalog.Words(creature.OrderLabel(order)), heard) {
			for some := range slices.Chunk(ids, perIntent) {
				p.player.Do(intent.Order{Animals: some, Order: order})
			}
			clear(p.marked)
		}
	}
	now := min(int(chosen[0].Care.Breeding), len(breedings)-1)
	if turn := u.Stepper(middle, u.Catalog.Say(breedings[now])); turn != 0 {
		for some := range slices.Chunk(ids, perIntent) {
			p.player.Do(intent.AllowBreeding{Animals: some, Breeding: entity.Breeding((now + turn + len(breedings)) % len(breedings))})
		}
	}
	p.layoutSingleActions(u, last, *chosen[0], len(chosen) == 1)
}

func (p *Page) layoutSingleActions(u *ui.Context, r ui.Rect, note view.TameNote, alone bool) {
	const gap = 6
	if label := u.Catalog.Say("$offer_name"); u.ButtonIf(r.Column(0, 3, gap), label, alone && note.Care.Tamed) && alone {
		u.Screens.Push(dialog.NewPrompt(label, note.Name, text.MaxName, func(name string) { p.player.Do(intent.Rename{Animal: note.ID, Name: name}) }))
	}
	if u.Button(r.Column(1, 3, gap), u.Catalog.Say("$herd_show_on_map")) {
		p.showOnMap(note.At)
	}
	if u.ButtonIf(r.Column(2, 3, gap), u.Catalog.Say("$herd_call"), alone && p.player.Query().MayCall(&note).Empty()) && alone {
		p.player.Do(intent.Call{Animal: note.ID})
	}
}
