package main

import (
	"math"
	"slices"
	"testing"

	"hearthbond/assets/internal/index"
)

// FuzzSplit holds that each drawing from a file has an area and finite figures, and splits into itself.
func FuzzSplit(f *testing.F) {
	f.Add(source(`<circle r="2"/>`).SVG)
	f.Add(source(`<defs/><g data-part="body"><rect/></g><!-- --><g data-part="head" data-pivot="3 -4" transform="translate(20,0)"/>`).SVG)
	f.Add([]byte(`<svg viewBox="0 0 NaN 1"/>`))
	f.Add([]byte(`<svg viewBox="0 0 0 1"/>`))
	f.Fuzz(func(t *testing.T, svg []byte) {
		drawings, _ := split(index.Source{Name: "X", SVG: svg})
		for _, d := range drawings {
			figures := slices.Concat(d.viewBox[:], d.origin[:], d.pivot[:])
			if slices.ContainsFunc(figures, func(n float64) bool { return math.IsNaN(n) || math.IsInf(n, 0) }) || min(d.viewBox[2], d.viewBox[3]) <= 0 {
				t.Errorf("%s has the figures %v", d.name, figures)
			}
			if again, err := split(index.Source{Name: "X", SVG: d.svg}); err != nil || len(again) != 1 || again[0].name != d.name {
				t.Errorf("%s, which is %q, splits into %d: %v", d.name, d.svg, len(again), err)
			}
		}
	})
}
