package control

import (
	"math"

	"hearthbond/config"
	"hearthbond/game/input"
	"hearthbond/gameplay/interact"
	"hearthbond/physics"
	"hearthbond/scenes/internal/ui"
)

// wheel lists all that can be done with a thing. Pointing toward an offer and
// letting go of Use takes it; letting go without pointing leaves the wheel open.
type wheel struct {
	take  func(interact.Hover, interact.Offer)
	hover interact.Hover
	// centred is set once the stick has been at rest, so that the walk up to a
	// thing chooses nothing.
	centred, pointed bool
	scroll           ui.Scroll
}

// maxWheelOffers is the most offers that fit on the rim. More than that make a list.
const maxWheelOffers = 8

// openWheel leaves Use unconsumed, since its release is the choice.
func (c *Controller) openWheel(hover interact.Hover) {
	c.deps.Screens.PushKeepingInput(&wheel{take: c.take, hover: hover})
}

func (w *wheel) Update(u *ui.Context) {
	offer := func(i int, at ui.Rect) {
		released := u.In.Released(config.Use) && w.pointed && u.Focused() == at
		if u.Button(at, u.Catalog.Words(w.hover.Offers[i].Label)) || released {
			u.Screens.Pop()
			w.take(w.hover, w.hover.Offers[i])
		}
	}
	u.DefaultFooter()
	if len(w.hover.Offers) > maxWheelOffers {
		u.List(u.CentredWindow(u.Catalog.Words(w.hover.Title), 460, 560), &w.scroll, len(w.hover.Offers), ui.RowHeight, offer)
		return
	}
	centre := u.Bounds().Centre()
	u.ColouredBox(ui.Around(centre, 1000, 640), ui.SoftShadow, ui.Black.Faded(0.7))
	u.Icon(ui.Around(centre, 310, 310), "ui/wheel", ui.White)
	u.Label(ui.Around(centre, 200, 30), u.Catalog.Words(w.hover.Title), ui.Heading.Sized(22).Coloured(ui.Gold).Aligned(ui.Centre))
	direction := w.direction(u)
	for i := range w.hover.Offers {
		heading := physics.Heading(2*math.Pi*float64(i)/float64(len(w.hover.Offers)) - math.Pi/2)
		at := ui.Around(centre.Add(physics.V(heading.X*270, heading.Y*175)), 224, 44)
		if direction != (physics.Vec{}) && direction.Unit().Dot(heading) > math.Cos(math.Pi/float64(max(len(w.hover.Offers), 2))) {
			w.pointed = true
			u.FocusOn(at)
		}
		offer(i, at)
	}
	if u.Triggered(input.Back) || u.In.Mouse().RightClicked {
		u.Screens.Pop()
	}
}

// direction returns the way in which the player points, or zero.
func (w *wheel) direction(u *ui.Context) physics.Vec {
	if away := u.Pointer().Sub(u.Bounds().Centre()); u.In.Mouse().Moved && away.Len() > 70 {
		return away
	}
	direction := u.In.HeldDirection()
	w.centred = w.centred || direction == physics.Vec{}
	if !u.In.Held(config.Use) {
		return physics.Vec{} // with Use let go, the offers are walked like any buttons
	}
	if u.TakeDirection(); !w.centred || direction.Len() < 0.5 {
		return physics.Vec{}
	}
	return direction
}
