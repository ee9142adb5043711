package control

import (
	"math"

	"hearthbond/config"
	"hearthbond/game/client/sight"
	"hearthbond/game/input"
	"hearthbond/physics"
	"hearthbond/scenes/internal/ui"
)

// wheel lists all that can be done with a thing. Leaning toward an offer and
// letting go of Use takes it; letting go without leaning leaves the wheel open.
type wheel struct {
	take  func(sight.Hover, sight.Offer)
	hover sight.Hover
	// centred is set once the stick has been at rest, so that the walk up to a
	// thing chooses nothing.
	centred, leant bool
	scroll         ui.Scroll
}

// spokes is the most offers that fit on the rim. More than that make a list.
const spokes = 8

// openWheel leaves Use unconsumed, since its release is the choice.
func (c *Controller) openWheel(hover sight.Hover) {
	c.deps.Screens.PushKeepingInput(&wheel{take: c.take, hover: hover})
}

func (w *wheel) Update(u *ui.Context) {
	offer := func(i int, at ui.Rect) {
		released := u.In.Released(config.Use) && w.leant && u.Focused() == at
		if u.Button(at, w.hover.Offers[i].Label) || released {
			u.Screens.Pop()
			w.take(w.hover, w.hover.Offers[i])
		}
	}
	u.DefaultFooter()
	if len(w.hover.Offers) > spokes {
		u.List(u.CentredWindow(w.hover.Title, 460, 560), &w.scroll, len(w.hover.Offers), ui.RowHeight, offer)
		return
	}
	hub := u.Bounds().Middle()
	u.Tinted(ui.Around(hub, 1000, 640), ui.Haze, ui.Night.Faded(0.7))
	u.Icon(ui.Around(hub, 310, 310), "ui/wheel", ui.White)
	u.Label(ui.Around(hub, 200, 30), w.hover.Title, ui.Heading.Sized(22).In(ui.Gold).At(ui.Centre))
	lean := w.lean(u)
	for i := range w.hover.Offers {
		way := physics.Heading(2*math.Pi*float64(i)/float64(len(w.hover.Offers)) - math.Pi/2)
		at := ui.Around(hub.Add(physics.V(way.X*270, way.Y*175)), 224, 44)
		if lean != (physics.Vec{}) && lean.Unit().Dot(way) > math.Cos(math.Pi/float64(max(len(w.hover.Offers), 2))) {
			w.leant = true
			u.FocusOn(at)
		}
		offer(i, at)
	}
	if u.Asked(input.Back) || u.In.Mouse().RightClicked {
		u.Screens.Pop()
	}
}

// lean returns the way in which the player points, or zero.
func (w *wheel) lean(u *ui.Context) physics.Vec {
	if away := u.Pointer().Sub(u.Bounds().Middle()); u.In.Mouse().Moved && away.Len() > 70 {
		return away
	}
	lean := u.In.Lean()
	w.centred = w.centred || lean == physics.Vec{}
	if !u.In.Held(config.Use) {
		return physics.Vec{} // with Use let go, the offers are walked like any buttons
	}
	if u.TakeStep(); !w.centred || lean.Len() < 0.5 {
		return physics.Vec{}
	}
	return lean
}
