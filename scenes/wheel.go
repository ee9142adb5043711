package scenes

import (
	"math"

	"hearthbond/config"
	"hearthbond/game/client/sight"
	"hearthbond/game/input"
	"hearthbond/physics"
	"hearthbond/scenes/internal/kit"
)

// wheel lists all that can be done with a thing. Leaning toward an offer and
// letting go of Use takes it; letting go without leaning leaves the wheel open.
type wheel struct {
	hover sight.Hover
	// centred is set once the stick has been at rest, so that the walk up to a
	// thing chooses nothing.
	centred, leant bool
	scroll         kit.Scroll
}

// spokes is the most offers that fit on the rim. More than that make a list.
const spokes = 8

// openWheel leaves Use unconsumed, since its release is the choice.
func openWheel(s *Stage, hover sight.Hover) {
	s.pages = append(s.pages, &page{screen: &wheel{hover: hover}})
}

func (w *wheel) lay(s *Stage, ui *kit.UI) {
	offer := func(i int, at kit.Rect) {
		released := s.controls.Released(config.Use) && w.leant && ui.Focused() == at
		if ui.Button(at, w.hover.Offers[i].Label) || released {
			s.back()
			s.take(w.hover, w.hover.Offers[i])
		}
	}
	usualFooter(ui)
	if len(w.hover.Offers) > spokes {
		ui.List(s.window(w.hover.Title, 460, 560), &w.scroll, len(w.hover.Offers), kit.RowHeight, offer)
		return
	}
	hub := ui.Bounds().Middle()
	ui.Tinted(kit.Around(hub, 1000, 640), kit.Haze, kit.Night.Faded(0.7))
	ui.Icon(kit.Around(hub, 310, 310), "ui/wheel", kit.White)
	ui.Label(kit.Around(hub, 200, 30), w.hover.Title, kit.Heading.Sized(22).In(kit.Gold).At(kit.Centre))
	lean := w.lean(ui)
	for i := range w.hover.Offers {
		way := physics.Heading(2*math.Pi*float64(i)/float64(len(w.hover.Offers)) - math.Pi/2)
		at := kit.Around(hub.Add(physics.V(way.X*270, way.Y*175)), 224, 44)
		if lean != (physics.Vec{}) && lean.Unit().Dot(way) > math.Cos(math.Pi/float64(max(len(w.hover.Offers), 2))) {
			w.leant = true
			ui.FocusOn(at)
		}
		offer(i, at)
	}
	if ui.Asked(input.Back) || ui.In.Mouse().RightClicked {
		s.back()
	}
}

// lean returns the way in which the player points, or zero.
func (w *wheel) lean(ui *kit.UI) physics.Vec {
	if away := ui.Pointer().Sub(ui.Bounds().Middle()); ui.In.Mouse().Moved && away.Len() > 70 {
		return away
	}
	lean := ui.In.Lean()
	w.centred = w.centred || lean == physics.Vec{}
	if !ui.In.Held(config.Use) {
		return physics.Vec{} // with Use let go, the offers are walked like any buttons
	}
	if ui.TakeStep(); !w.centred || lean.Len() < 0.5 {
		return physics.Vec{}
	}
	return lean
}
