package herd

import (
	"cmp"
	"slices"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/creature"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/terrain"
	"hearthbond/gameplay/text"
	"hearthbond/gameplay/view"
	"hearthbond/physics"
	"hearthbond/scenes/internal/ui"
)

// sortings compare two animals for a player who stands at a place. Ties go by kind, and then by age.
var sortings = []struct {
	label   text.Key
	compare func(u *ui.Context, here physics.Vec, a, b *view.TameNote) int
}{
	{"$herd_by_kind", func(*ui.Context, physics.Vec, *view.TameNote, *view.TameNote) int { return 0 }},
	{"$herd_by_name", func(u *ui.Context, _ physics.Vec, a, b *view.TameNote) int {
		return u.Catalog.Compare(cmp.Or(a.Name, u.Catalog.Name(a.Prefab)), cmp.Or(b.Name, u.Catalog.Name(b.Prefab)))
	}},
	{"$herd_by_stars", func(_ *ui.Context, _ physics.Vec, a, b *view.TameNote) int { return cmp.Compare(b.Stars, a.Stars) }},
	{"$herd_by_hunger", func(_ *ui.Context, _ physics.Vec, a, b *view.TameNote) int {
		return cmp.Compare(a.Care.Hunger, b.Care.Hunger)
	}},
	{"$herd_by_distance", func(_ *ui.Context, here physics.Vec, a, b *view.TameNote) int {
		return cmp.Compare(terrain.Distance(a.At, here), terrain.Distance(b.At, here))
	}},
}

// filter picks the animals that are listed. The zero value picks all.
type filter struct {
	kind         entity.Prefab // with its young
	hungry, near bool
}

func (f filter) label() text.Message {
	switch {
	case f.kind != "":
		return text.Name(f.kind)
	case f.hungry:
		return text.Say("$herd_hungry")
	case f.near:
		return text.Say("$herd_near")
	}
	return text.Say("$herd_all")
}

func (f filter) picks(v *view.View, note *view.TameNote) bool {
	return (f.kind == "" || f.kind == adultOf(v.Content, note.Prefab)) && (!f.hungry || creature.Hungry(note.Care)) &&
		(!f.near || note.At.Dist(v.Motion.Body.At) <= creature.WhistleRange)
}

func adultOf(defs *content.Registry, prefab entity.Prefab) entity.Prefab {
	return cmp.Or(defs.Creature(prefab).Adult, prefab)
}

// animals lists those of the journal's notes that are of a kind that can be tamed, as all from an honest host are.
func (p *Page) animals() (notes []*view.TameNote) {
	v := p.player.View
	for i := range v.Journal.Tames {
		if kind := v.Content.Creature(v.Journal.Tames[i].Prefab); kind != nil && kind.Tameable != nil {
			notes = append(notes, &v.Journal.Tames[i])
		}
	}
	return notes
}

func (p *Page) filters() []filter {
	list := []filter{{}, {near: true}, {hungry: true}}
	for _, note := range p.animals() {
		if byKind := (filter{kind: adultOf(p.player.View.Content, note.Prefab)}); !slices.Contains(list, byKind) {
			list = append(list, byKind)
		}
	}
	return list
}

// layoutChoices takes off r the buttons that go on to the next filter and the next sorting.
func (p *Page) layoutChoices(u *ui.Context, r *ui.Rect) {
	width := r.W * 0.34
	if u.Button(r.CutLeft(width, 8), u.Catalog.Say("$herd_showing", p.filter.label())) {
		filters := p.filters()
		p.filter = filters[(slices.Index(filters, p.filter)+1)%len(filters)]
	}
	if u.Button(r.CutLeft(width, 8), u.Catalog.Say(sortings[p.sorting].label)) {
		p.sorting = (p.sorting + 1) % len(sortings)
	}
}

// shown returns the animals that are listed, in order.
func (p *Page) shown(u *ui.Context) []*view.TameNote {
	v := p.player.View
	notes := slices.DeleteFunc(p.animals(), func(note *view.TameNote) bool { return !p.filter.picks(v, note) })
	slices.SortFunc(notes, func(a, b *view.TameNote) int {
		return cmp.Or(
			sortings[p.sorting].compare(u, v.Motion.Body.At, a, b), cmp.Compare(adultOf(v.Content, a.Prefab), adultOf(v.Content, b.Prefab)), cmp.Compare(a.ID, b.ID),
		)
	})
	return notes
}
