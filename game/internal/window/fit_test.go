package window

import (
	"image"
	"testing"
)

func TestTheFirstWindowSuitsItsMonitor(t *testing.T) {
	for name, test := range map[string]struct {
		monitor, want image.Point
		maximised     bool
	}{
		"a handheld":      {image.Pt(1280, 800), image.Pt(1280, 720), false},
		"a small laptop":  {image.Pt(1366, 768), image.Pt(1280, 720), true},
		"1080p at 175%":   {image.Pt(1097, 617), image.Pt(1097, 617), true},
		"4K at 200%":      {image.Pt(1920, 1080), image.Pt(1440, 810), false},
		"4K at 100%":      {image.Pt(3840, 2160), image.Pt(2880, 1620), false},
		"an ultrawide":    {image.Pt(5120, 1440), image.Pt(1920, 1080), false},
		"one on its side": {image.Pt(1080, 1920), image.Pt(1080, 720), true},
		"none known":      {image.Point{}, image.Pt(1280, 720), false},
	} {
		if size, maximised := fit(firstSize(test.monitor), test.monitor); size != test.want || maximised != test.maximised {
			t.Errorf("%s: %v, maximised %v", name, size, maximised)
		}
	}
}
