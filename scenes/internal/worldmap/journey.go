package worldmap

import (
	"cmp"
	"math"
	"slices"

	"hearthbond/game/input"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/intent"
	"hearthbond/gameplay/text"
	"hearthbond/gameplay/view"
	"hearthbond/physics"
	"hearthbond/render"
	"hearthbond/scenes/internal/local"
	"hearthbond/scenes/internal/ui"
)

// Journey is the map at a waystone, on which the player picks another to travel to.
type Journey struct {
	chart
	from     entity.ID
	selected int
	scroll   ui.Scroll
	fitted   bool // the map has been moved to show every destination
}

// NewJourney returns the screen of the waystone that the player has open.
func NewJourney(player local.Player, renderer *render.Renderer) *Journey {
	return &Journey{chart: newChart(player, renderer), from: player.View.Self.Opened}
}

// Update implements [ui.Screen].
func (j *Journey) Update(u *ui.Context) {
	const nearPoints = 24
	stones := j.player.Query().Destinations()
	area, closed := j.layoutFrame(u, u.Catalog.Say("$ui_where_to"))
	chosen := j.layoutList(u, area.CutLeft(290, 10).Inset(6, 4), stones)
	if !j.fitted {
		j.fit(area, stones)
	}
	cursor := j.cursor(u, area)
	clicked := j.panAndZoom(u, area, cursor)
	if under := slices.IndexFunc(stones, func(stone view.Waystone) bool { return j.place(area, stone.At).Dist(cursor) < nearPoints }); under >= 0 && u.ByPointer() && area.Contains(u.Pointer()) {
		j.selected, chosen = under, chosen || clicked
	}
	j.draw(u, area)
	if j.selected < len(stones) {
		if at := j.place(area, stones[j.selected].At); area.Contains(at) {
			u.Icon(ui.Around(at, 56, 56), "ui/sights", ui.White)
		}
	}
	u.Footer(u.CommandHint(input.Confirm, "$offer_journey"), u.CommandHint(input.PreviousTab, "$ui_zoom_out"),
		u.CommandHint(input.NextTab, "$ui_zoom_in"), u.CommandHint(input.Back, "$ui_back"))

	if chosen {
		j.player.Do(intent.Journey{Target: j.from, To: stones[j.selected].ID})
	}
	if chosen || closed {
		j.player.Do(intent.Close{})
		u.Screens.Pop()
	}
}

// layoutList reports whether the player chose the selected stone.
func (j *Journey) layoutList(u *ui.Context, r ui.Rect, stones []view.Waystone) (chosen bool) {
	if len(stones) == 0 {
		u.Paragraph(&r, u.Catalog.Say("$ui_no_destinations"), ui.Body.Coloured(ui.Muted), 0)
	}
	var unnamed string
	if from := j.player.View.Things[j.from]; from != nil {
		unnamed = u.Catalog.Name(from.Prefab)
	}
	u.List(r, &j.scroll, len(stones), 54, func(i int, row ui.Rect) {
		state := u.Row(row, i == j.selected)
		if state.Focused && (state.Hovered || state.Pressed || !u.ByPointer()) {
			j.selected, chosen = i, state.Pressed
		}
		row = row.Inset(14, 5)
		u.Label(row.CutTop(24, 0), cmp.Or(stones[i].Label, unnamed), ui.Heading.Sized(18))
		if stones[i].Owner != 0 {
			u.Label(row.CutRight(80, 0), u.Catalog.Say("$hover_private"), ui.Small.Coloured(ui.Magic).Aligned(ui.Right))
		}
		u.Label(row, u.Catalog.Say("$ui_metres_away", text.Number(math.Round(stones[i].At.Dist(j.player.Position())))), ui.Small)
	})
	return chosen
}

// fit shows the player and every stone, as far as the map goes out.
func (j *Journey) fit(area ui.Rect, stones []view.Waystone) {
	const margin = 70 // points, for the labels
	low, high := j.centre, j.centre
	for _, stone := range stones {
		low, high = physics.V(min(low.X, stone.At.X), min(low.Y, stone.At.Y)), physics.V(max(high.X, stone.At.X), max(high.Y, stone.At.Y))
	}
	span := high.Sub(low)
	j.centre, j.fitted = low.Add(span.Scale(0.5)), true
	j.zoom = max(min(j.zoom, (area.W-2*margin)/max(span.X, 1), (area.H-2*margin)/max(span.Y, 1)), farthest)
}
