package manager_test

import (
	"image"
	"testing"

	"hearthbond/config"
	"hearthbond/scenes/internal/menus"
	"hearthbond/scenes/internal/scenetest"
	"hearthbond/scenes/internal/ui"
)

func auditHandheld(r *scenetest.Rig) {
	r.Helper()
	const leastPixels = 12
	audit(r, noText)
	check := func(c *ui.Canvas) {
		if small := c.TextUnder(leastPixels); small != nil {
			r.Errorf("%q are under %d pixels high", small, leastPixels)
		}
		if c.ShowsKey() {
			r.Error("a hint names a key")
		}
	}
	if check(&r.UI.Canvas); r.Scene != nil {
		check(r.Scene.LayoutHUD())
		check(r.Scene.LayoutAlerts())
	}
}

func TestOnAHandheldAPadAloneOpensReadsAndLeavesEveryScreen(t *testing.T) {
	all := routes("Astrid")
	all["lab"] = func(r *scenetest.Rig) { r.Click("Placement lab") }
	for screen, open := range all {
		t.Run(screen, func(t *testing.T) {
			r := scenetest.AtTitle(t)
			r.PadOnly = true
			r.Resize(image.Pt(1280, 800))
			r.Pad(config.PadL3)
			fillLists(r, "Astrid")
			open(r)
			r.Idle(2)
			auditHandheld(r)
			for _, button := range browsing(screen) {
				if r.Pad(button); !t.Failed() {
					auditHandheld(r)
				}
			}
			for range 6 {
				if _, atTitle := r.Top().(*menus.Title); atTitle || r.Top() == nil {
					return
				}
				r.Pad(config.PadB)
			}
			t.Errorf("B does not lead out of %T", r.Top())
		})
	}
}
