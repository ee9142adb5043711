// Package overlay shows why a town portal opens where it does. It draws the
// traces that the game's own search returns, and has no search of its own.
package overlay

import (
	"reflect"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/placementcase"
	"hearthbond/gameplay/terrain"
	"hearthbond/gameplay/text"
	"hearthbond/gameplay/townportal"
	"hearthbond/gameplay/view"
	"hearthbond/physics"
	"hearthbond/render"
	"hearthbond/scenes/internal/ui"
)

// Overlay is the overlay in a running game: the search as it would go now,
// drawn on the world, and small pictures of the player's last real one and of
// home. The zero value shows nothing until it is updated.
type Overlay struct {
	diagram Diagram
	live    placementcase.Outcome
	party   []entity.Presence
	// due is when the live search may next be run, in seconds.
	due float64

	hostTrace  townportal.Trace
	last, home Thumbnail
}

// Caster is the player whose search is shown.
type Caster interface {
	Case() townportal.Case
	// Party returns the animals that would come along on foot.
	Party() []entity.Presence
}

// Update brings the live search up to the player's present case. A wide search
// is run less often, so that it takes the same share of the time at any radius.
func (o *Overlay) Update(view *view.View, player Caster, r townportal.Rules, seconds float64) {
	const secondsPerSquareMetre = 1.0 / 30 / (6 * 6)
	if seconds < o.due {
		return
	}
	o.due = seconds + 0.9*secondsPerSquareMetre*r.SearchRadius*r.SearchRadius
	c, party, shown := player.Case(), player.Party(), &o.live.Trace
	if shown.Radius != r.SearchRadius || shown.YawOffset != r.YawOffset || !slices.Equal(party, o.party) || !reflect.DeepEqual(c, shown.Case) {
		s := placementcase.OfView(view, &c, r)
		s.Party, o.party = party, party
		o.live = s.Follow(townportal.Search(view.Content, c, r))
	}
}

// SetHostTrace takes the host's answer to [intent.AskTrace]. It ignores one that no
// search could have made, which might take for ever to draw.
func (o *Overlay) SetHostTrace(defs *content.Registry, trace *townportal.Trace) {
	if !plausible(trace) {
		return
	}
	if trace.Home.ID != 0 && !reflect.DeepEqual(trace.Home, o.hostTrace.Home) {
		const radius = 3
		s := placementcase.OfHome(defs, &trace.Home)
		s.Party = o.party
		if home := s.Thing(s.Home); home != nil {
			o.home.Set(s, s.HomeEnd(), home.At, radius)
		}
	}
	if trace.Searched() && (!reflect.DeepEqual(trace.Case, o.hostTrace.Case) || trace.Radius != o.hostTrace.Radius || trace.Yaw != o.hostTrace.Yaw) {
		s := placementcase.OfTrace(defs, trace)
		s.Party = o.party
		radius := trace.Radius
		if trace.Found {
			radius = min(radius, trace.At.Dist(s.Caster.At)+content.PortalDisc)
		}
		o.last.Set(s, s.Follow(*trace), s.Caster.At, radius)
	}
	o.hostTrace = *trace
}

func plausible(trace *townportal.Trace) bool {
	const widest = 128 // metres: well past the widest search that the settings allow
	small := func(area physics.Rect) bool {
		return terrain.LayerOf(area.Min).Bounds().Grow(widest).Contains(area.Min) && physics.Around(area.Min, widest).Contains(area.Max)
	}
	area, caster := trace.Case.Patch.Area, trace.Case.Caster
	return small(trace.Home.Patch.Area) && small(area) && area.Contains(caster.At) && area.Contains(caster.At.Add(physics.V(trace.Radius, 0))) &&
		trace.Radius >= 0 && caster.Radius < widest && (!trace.Found || area.Contains(trace.At))
}

// Scenario returns the player's last real search as a scenario file, or the
// live one if they have yet to read the tome.
func (o *Overlay) Scenario(defs *content.Registry) string {
	if o.hostTrace.Searched() {
		return placementcase.Scenario(defs, o.hostTrace)
	}
	return placementcase.Scenario(defs, o.live.Trace)
}

// Draw draws the live search on a picture of the world.
func (o *Overlay) Draw(defs *content.Registry, dst *ebiten.Image, camera render.Camera) {
	o.diagram.Draw(defs, dst, camera, &o.live)
}

// Layout lays out the legend at the top left of area, the live summary at the top,
// and the pictures at the bottom right. save says how to save the case. It
// returns the height that the legend takes.
func (o *Overlay) Layout(c *ui.Canvas, area ui.Rect, save ui.Hint) (height float64) {
	const gap, statusHeight = 6, 32
	top, left := area.Y, area.CutLeft(LegendWidth, gap)
	Legend(c, left.CutTop(LegendHeight, gap))
	if len(save.Glyph.Names) > 0 {
		row := left.CutTop(36, gap)
		c.Box(row, ui.Card)
		c.Hint(row.Inset(10, 0), save, ui.Cream)
	}

	width := min(thumbnailWidth, area.W/4)
	row := area.CutBottom(width+2*thumbnailCaption, 0)
	if o.hostTrace.Searched() {
		summary, colour := Summary(c.Catalog, &o.hostTrace)
		o.last.Layout(c, row.CutRight(width, gap), c.Catalog.Say("$place_last"), summary, colour)
	}
	if !o.home.empty() {
		at := row.CutRight(width, gap)
		o.home.Layout(c, at.CutBottom(width+thumbnailCaption, 0), c.Catalog.Say("$place_home"), "", ui.Cream)
	}

	area.CutRight(LegendWidth, gap)
	if o.live.Trace.Searched() {
		summary, colour := Summary(c.Catalog, &o.live.Trace)
		StatusLine(c, area.CutTop(statusHeight, 0), c.Catalog.Say("$place_now", text.Verbatim(summary)), colour)
	}
	return left.Y - top
}

// StatusLine sets one line on a card in the middle of r.
func StatusLine(c *ui.Canvas, r ui.Rect, line string, colour ui.Colour) {
	style := ui.Body.Coloured(colour).Aligned(ui.Centre)
	r = r.Centred(min(ui.Width(line, style)+32, r.W), r.H)
	c.Box(r, ui.Card)
	c.Label(r.Inset(10, 0), line, style)
}
