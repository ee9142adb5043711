package ui

import (
	"math"
	"sort"
	"strings"

	"github.com/hajimehoshi/ebiten/v2/text/v2"

	"hearthbond/render"
)

const (
	ellipsis = "…"
	// legible is the least size to which text is shrunk.
	legible = 12
)

// Width returns the room that one line of text takes.
func Width(s string, style Style) float64 {
	// Letters grow in proportion, so one face measures every size.
	const reference = 64
	return text.AdvanceAt(s, len(s), render.Face(s, reference, style.Bold)) * style.Size / reference
}

// smallest is the size down to which text that is too long may shrink.
func (s Style) smallest() float64 {
	return min(s.Size, max(math.Ceil(s.Size*0.8), legible))
}

// Label sets one line in r. A line that is too long is set a little smaller, or else in
// two rows if r is tall enough. If that is not enough either, it is cut short.
func (c *Canvas) Label(r Rect, s string, style Style) {
	if s == "" {
		return
	}
	l := fit(r, s, style)
	width, height := 0.0, l.style.Size
	for _, row := range l.rows() {
		width = max(width, Width(row, l.style))
	}
	if l.breakAt > 0 {
		height *= 2
	}
	l.bounds = Rect{r.X + (r.W-width)*float64(style.Align), r.Y + (r.H-height)/2, width, height}
	c.top().lines = append(c.top().lines, l)
}

// fit returns a text as it will go into r.
func fit(r Rect, s string, style Style) line {
	smallest := style.smallest()
	for ; style.Size >= smallest; style.Size-- {
		if Width(s, style) <= r.W+0.01 {
			return line{text: s, style: style}
		}
	}
	for small := style.Sized(min(smallest, math.Floor(r.H/2))); small.Size >= min(smallest, legible); small.Size-- {
		if rows := Wrap(s, r.W, small); len(rows) == 2 && s[len(rows[0])] == ' ' {
			return line{text: s, style: small, breakAt: len(rows[0])}
		}
	}
	style.Size = smallest
	return line{text: fittingPrefix(s, r.W-Width(ellipsis, style), style) + ellipsis, style: style, truncated: true}
}

// Paragraph sets wrapped text at the top of r, and takes the room that it used and a gap
// off r. Text that is too long is set a little smaller, and what still does not fit is cut short.
func (c *Canvas) Paragraph(r *Rect, s string, style Style, gap float64) {
	maxLines := func() int { return max(int(r.H/style.LineHeight()+0.01), 1) }
	lines := Wrap(s, r.W, style)
	for smallest := style.smallest(); len(lines) > maxLines() && style.Size-1 >= smallest; {
		style.Size--
		lines = Wrap(s, r.W, style)
	}
	if last := maxLines() - 1; len(lines) > last+1 {
		lines = append(lines[:last], strings.Join(lines[last:], " "))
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
