// Package herd is the page of the journal on which a player looks over their animals, and tells them what to do.
package herd

import (
	"math"
	"slices"

	"hearthbond/game/input"
	"hearthbond/gameplay/creature"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/interact"
	"hearthbond/gameplay/terrain"
	"hearthbond/gameplay/text"
	"hearthbond/gameplay/view"
	"hearthbond/physics"
	"hearthbond/scenes/internal/local"
	"hearthbond/scenes/internal/ui"
)

// Page lists the herd beside the one animal that is in focus, or the odds of a pair that is marked.
type Page struct {
	player    local.Player
	showOnMap func(physics.Vec)

	sorting int // an index into sortings
	filter  filter
	scroll  ui.Scroll
	// current is the animal whose row last had the focus.
	current entity.ID
	marked  map[entity.ID]bool
}

// New returns the page of a player's herd.
func New(player local.Player, showOnMap func(physics.Vec)) *Page {
	return &Page{player: player, showOnMap: showOnMap, marked: map[entity.ID]bool{}}
}

// Layout lays the page out in r.
func (p *Page) Layout(u *ui.Context, r ui.Rect) {
	v := p.player.View
	if len(v.Journal.Tames) == 0 {
		u.Paragraph(&r, u.Catalog.Say("$ui_no_animals"), ui.Body.Coloured(ui.Muted).Aligned(ui.Centre), 0)
		u.BackFooter()
		return
	}
	side, tools := r.CutRight(r.W*0.44, 16), r.CutTop(36, 8)
	p.layoutChoices(u, &tools)
	shown := p.shown(u)
	marked := slices.DeleteFunc(slices.Clone(shown), func(n *view.TameNote) bool { return !p.marked[n.ID] })
	p.layoutMarkAll(u, tools, shown, len(marked))
	if len(shown) > 0 {
		u.DefaultFocus()
	}
	u.List(r, &p.scroll, len(shown), 58, func(i int, at ui.Rect) { p.layoutRow(u, at, shown[i]) })
	u.Footer(u.CommandHint(input.Confirm, "$herd_mark"), u.CommandHint(input.Back, "$ui_back"))
	if len(shown) == 0 {
		return
	}
	current := shown[max(slices.IndexFunc(shown, func(n *view.TameNote) bool { return n.ID == p.current }), 0)]
	chosen := marked
	if len(chosen) == 0 {
		chosen = []*view.TameNote{current}
	}
	p.layoutActions(u, &side, chosen)
	if sheet := u.Parchment(side); len(chosen) == 2 && couldPair(u.Content, chosen[0], chosen[1]) {
		layoutOdds(u, sheet, chosen[0], chosen[1])
	} else if len(chosen) == 1 {
		p.layoutDetails(u, sheet, chosen[0])
	} else {
		p.layoutDetails(u, sheet, current)
	}
}

func (p *Page) layoutMarkAll(u *ui.Context, r ui.Rect, shown []*view.TameNote, marked int) {
	label := u.Catalog.Say("$herd_mark_all")
	if marked > 0 {
		label = u.Catalog.Say("$herd_unmark", text.Count(marked))
	}
	if u.Button(r, label) {
		clear(p.marked)
		for _, note := range shown {
			p.marked[note.ID] = marked == 0
		}
	}
}

func (p *Page) profile(note *view.TameNote) entity.Profile {
	v := p.player.View
	profile := note.Profile(v.Content, v.Self.ID)
	if self := v.Actor(v.Self.ID); self != nil {
		profile.KeeperName = self.Name
	}
	return profile
}

func (p *Page) layoutRow(u *ui.Context, r ui.Rect, note *view.TameNote) {
	state, animal := u.Row(r, p.marked[note.ID]), p.profile(note)
	if state.Focused {
		p.current = note.ID
	}
	if state.Pressed {
		p.marked[note.ID] = !p.marked[note.ID]
	}
	r = r.Inset(10, 6)
	box := r.CutLeft(24, 8).Centred(24, 24)
	if u.Box(box, ui.Card); p.marked[note.ID] {
		u.Icon(box.Inset(2, 2), "ui/tick", ui.White)
	}
	u.Animal(r.CutLeft(60, 10), animal, ui.White)
	name, right := r.CutTop(25, 0), r.CutRight(100, 6)
	u.Meals(right, u.Content.Creature(note.Prefab).Foods()[0], note.Care.Hunger)
	u.Stars(&name, note.Stars)
	u.Label(name, u.Catalog.Words(text.Called(note.Prefab, note.Name)), ui.Heading.Sized(18))
	doing := creature.OrderState(note.Care.Order)
	if p.player.Query().Down(note.ID) {
		doing = text.Say("$herd_down")
	}
	if !note.Care.Tamed {
		doing = text.Say("$herd_being_tamed")
	}
	animal.Stars = 0 // they are drawn
	u.Label(r, u.Catalog.Say("$herd_row", interact.Looks(u.Content, animal), doing, p.whereabouts(note)), ui.Small)
}

func (p *Page) whereabouts(note *view.TameNote) text.Message {
	if here := p.player.View.Motion.Body.At; terrain.SameLayer(note.At, here) {
		return text.Say("$ui_metres_away", text.Number(math.Round(note.At.Dist(here))))
	}
	return text.Say("$ui_on_another_floor")
}
