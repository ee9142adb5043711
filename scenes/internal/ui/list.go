package ui

import "math"

// RowGap is the room between two rows of a list.
const RowGap = 6

// Scroll is how far a list has been scrolled, in rows.
type Scroll struct{ First int }

// List lays out the rows that fit in r out of count, each of a height. The
// list scrolls by wheel, by its bar, and as the focus walks off either end.
func (u *Context) List(r Rect, scroll *Scroll, count int, height float64, row func(i int, at Rect)) {
	shown := max(int((r.H+RowGap)/(height+RowGap)), 1)
	hidden := max(count-shown, 0)
	if hidden > 0 {
		r.H = float64(shown)*(height+RowGap) - RowGap
		if !u.disabled {
			u.scrollList(r, scroll, hidden, height+RowGap, shown)
		}
		u.scrollBar(r.CutRight(10, 8), scroll, hidden, float64(shown)/float64(count))
	}
	scroll.First = min(max(scroll.First, 0), hidden)
	for i := scroll.First; i < min(scroll.First+shown, count); i++ {
		row(i, r.CutTop(height, RowGap))
	}
}

func (u *Context) scrollList(r Rect, scroll *Scroll, hidden int, pitch float64, shown int) {
	if r.Contains(u.Pointer()) {
		scroll.First -= u.In.Mouse().WheelSteps
	}
	focus := u.focus.at.Centre()
	if !r.Contains(focus) {
		return
	}
	row := int((focus.Y - r.Y) / pitch)
	if u.direction.Y < 0 && row == 0 && scroll.First > 0 || u.direction.Y > 0 && row == shown-1 && scroll.First < hidden {
		scroll.First += u.TakeDirection().Y
	}
}

func (u *Context) scrollBar(track Rect, scroll *Scroll, hidden int, fraction float64) {
	thumb := track
	thumb.H = max(track.H*fraction, 24)
	if !u.disabled && u.In.Mouse().Down && track.Inset(-6, 0).Contains(u.Pointer()) {
		scroll.First = int(math.Round((u.Pointer().Y - track.Y - thumb.H/2) / (track.H - thumb.H) * float64(hidden)))
	}
	thumb.Y += (track.H - thumb.H) * min(max(float64(scroll.First)/float64(hidden), 0), 1)
	u.ColouredBox(track, Solid, Black.Faded(0.7))
	u.ColouredBox(thumb.Inset(1, 1), Solid, Colour{0xb08a4a, 1})
}
