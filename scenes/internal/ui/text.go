package ui

import (
	"sort"
	"strings"

	"github.com/hajimehoshi/ebiten/v2/text/v2"

	"hearthbond/render"
)

const ellipsis = "…"

// Width returns the room that one line of text takes.
func Width(s string, style Style) float64 {
	// Letters grow in proportion, so one face measures every size.
	const reference = 64
	return text.AdvanceAt(s, len(s), render.Face(reference, style.Bold)) * style.Size / reference
}

// Label sets one line in r. A line that is too long is set a little smaller,
// and if that is not enough it is cut short.
func (c *Canvas) Label(r Rect, s string, style Style) {
	if s == "" {
		return
	}
	width, cut := Width(s, style), false
	for smallest := style.Size * 0.8; width > r.W+0.01 && style.Size-1 >= smallest; {
		style.Size--
		width = Width(s, style)
	}
	if width > r.W+0.01 {
		s, cut = fittingPrefix(s, r.W-Width(ellipsis, style), style)+ellipsis, true
		width = Width(s, style)
	}
	bounds := Rect{r.X + (r.W-width)*float64(style.Align), r.Y + (r.H-style.Size)/2, width, style.Size}
	c.top().lines = append(c.top().lines, line{s, bounds, style, cut})
}

// Paragraph sets wrapped text at the top of r, and takes the room that it
// used and a gap off r. What does not fit is cut short.
func (c *Canvas) Paragraph(r *Rect, s string, style Style, gap float64) {
	lines := Wrap(s, r.W, style)
	if maxLines := max(int(r.H/style.LineHeight()+0.01), 1); len(lines) > maxLines {
		lines = append(lines[:maxLines-1], strings.Join(lines[maxLines-1:], " "))
	}
	for _, l := range lines {
		c.Label(r.CutTop(style.LineHeight(), 0), l, style)
	}
	if len(lines) > 0 {
		r.CutTop(gap, 0)
	}
}

// Height returns the room that Paragraph needs.
func Height(s string, width float64, style Style) float64 {
	return float64(len(Wrap(s, width, style))) * style.LineHeight()
}

// Wrap breaks text into lines of a width, at spaces where it can.
func Wrap(s string, width float64, style Style) []string {
	var lines []string
	for rest := range strings.Lines(s) {
		rest = strings.TrimRight(rest, "\r\n")
		for Width(rest, style) > width+0.01 {
			first := fittingPrefix(rest, width, style)
			if space := strings.LastIndexByte(rest[:min(len(first)+1, len(rest))], ' '); space > 0 {
				first = rest[:space]
			}
			lines, rest = append(lines, first), strings.TrimLeft(rest[len(first):], " ")
		}
		lines = append(lines, rest)
	}
	return lines
}

// fittingPrefix returns the longest start of s that fits a width, and at least one letter.
func fittingPrefix(s string, width float64, style Style) string {
	var ends []int
	for i := range s {
		if i > 0 {
			ends = append(ends, i)
		}
	}
	ends = append(ends, len(s))
	fitting := sort.Search(len(ends), func(n int) bool { return Width(s[:ends[n]], style) > width })
	return s[:ends[max(fitting-1, 0)]]
}
