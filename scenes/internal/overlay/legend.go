package overlay

import (
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"hearthbond/gameplay/text"
	"hearthbond/gameplay/text/catalog"
	"hearthbond/gameplay/townportal"
	"hearthbond/physics"
	"hearthbond/scenes/internal/ui"
)

func rgb(hex uint32) ui.Colour { return ui.Colour{RGB: hex, Opacity: 1} }

var (
	// searchAreaColour lies over the searched ground, to set the symbols off from it.
	searchAreaColour = ui.Black.Faded(0.22)
	radiusColour     = ui.White
	doorColour       = rgb(0x5cf2ff)
	fieldColour      = rgb(0xaab4ff)
	shoreColour      = rgb(0x3f8cff)
)

// legendEntry is one row of the legend. With the symbol stroke it is an outline.
type legendEntry struct {
	label  text.Key
	symbol symbol
	colour ui.Colour
}

// The marks of the landings.
var (
	homeLanding   = legendEntry{"$place_landing_home", house, rgb(0xfff05a)}
	doorLanding   = legendEntry{"$place_landing_door", arch, rgb(0xfff05a)}
	wayLanding    = legendEntry{"$place_landing_way", plus, rgb(0xfff05a)}
	animalLanding = legendEntry{"$place_landing_animal", paw, rgb(0xfff8d8)}
)

var verdictEntries = [...]legendEntry{
	townportal.SpotSolid:       {"$place_spot_solid", cross, rgb(0xff6a55).Faded(0.85)},
	townportal.SpotWet:         {"$place_spot_wet", diamond, rgb(0x9ad4ff).Faded(0.85)},
	townportal.SpotUnreachable: {"$place_spot_unreachable", ring, rgb(0xdcb0ff).Faded(0.85)},
	townportal.SpotOccupied:    {"$place_spot_occupied", triangle, rgb(0xffb030).Faded(0.9)},
	townportal.SpotBehindWall:  {"$place_spot_hidden", square, rgb(0xd8e6c8).Faded(0.55)},
	townportal.SpotClear:       {"$place_spot_clear", dot, rgb(0x8dff6a)},
}

var layerEntries = [...]struct {
	layers physics.Layer
	legendEntry
}{
	{physics.Static, legendEntry{"$place_layer_static", stroke, rgb(0xffd9b8)}},
	{physics.Piece, legendEntry{"$place_layer_piece", stroke, rgb(0xffb8d0)}},
	{physics.Wall, legendEntry{"$place_layer_wall", stroke, rgb(0xff4df0)}},
	{physics.Body, legendEntry{"$place_layer_body", stroke, rgb(0xffa020)}},
	{physics.PieceNonsolid | physics.Item, legendEntry{"$place_layer_nonsolid", stroke, rgb(0xc4ccc4).Faded(0.55)}},
}

func layerColour(layer physics.Layer) ui.Colour {
	for _, entry := range layerEntries {
		if entry.layers&layer != 0 {
			return entry.colour
		}
	}
	return ui.White
}

type legendSection struct {
	heading text.Key
	entries []legendEntry
}

func legendSections() []legendSection {
	var colliders []legendEntry
	for _, entry := range layerEntries {
		colliders = append(colliders, entry.legendEntry)
	}
	return []legendSection{
		{"$place_legend_answer", []legendEntry{
			{"$place_sign_radius", stroke, radiusColour}, {"$place_sign_door", stroke, doorColour},
			{"$place_sign_field", stroke, fieldColour}, homeLanding, doorLanding, wayLanding, animalLanding,
		}},
		{"$place_legend_spots", verdictEntries[:]},
		{"$place_legend_colliders", append(colliders, legendEntry{"$place_sign_shore", stroke, shoreColour})},
	}
}

// The size of the legend, in points.
const (
	LegendWidth  = 232
	LegendHeight = 22*legendRow + 2*legendGap + 2*legendMargin

	legendRow, legendGap, legendMargin = 19, 5, 10
)

// Legend lays out the key to a [Diagram] on a card.
func Legend(c *ui.Canvas, r ui.Rect) {
	c.Box(r, ui.Card)
	r = r.Inset(12, legendMargin)
	lines := lineBatch{weight: c.Scale()}
	for _, section := range legendSections() {
		c.Label(r.CutTop(legendRow, 0), c.Catalog.Say(section.heading), ui.Heading.Sized(15).Coloured(ui.Gold))
		for _, s := range section.entries {
			row := r.CutTop(legendRow, 0)
			at := row.CutLeft(18, 8).Centre().Scale(c.Scale())
			if s.symbol == stroke {
				lines.circle(at, 6*c.Scale(), thin, 1, s.colour)
			} else {
				lines.symbol(at, 14*c.Scale(), s.symbol, s.colour)
			}
			c.Label(row, c.Catalog.Say(s.label), ui.Body.Sized(15))
		}
		r.CutTop(legendGap, 0)
	}
	c.Custom(func(dst *ebiten.Image) {
		again := lines // a canvas may be drawn many times for one layout
		again.flush(dst)
	})
}

// Summary says in one line what a search found, and in what colour to say it.
func Summary(tr *catalog.Catalog, trace *townportal.Trace) (string, ui.Colour) {
	switch {
	case trace.Found:
		distance, yaw := trace.At.Dist(trace.Case.Caster.At), int(math.Round(trace.Yaw*180/math.Pi))
		metres := text.Number(math.Round(100*distance) / 100)
		if trace.BehindWall {
			return tr.Say("$place_opens_hidden", metres), ui.Gold
		}
		return tr.Say("$place_opens", metres, text.Number(yaw)), ui.Good
	case trace.Cause == townportal.Water:
		return tr.Say("$place_refused_water"), ui.Bad
	case trace.Cause == townportal.Crowd:
		return tr.Say("$place_refused_crowd"), ui.Bad
	default:
		return tr.Say("$place_refused_walls"), ui.Bad
	}
}
