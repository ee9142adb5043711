package render

import (
	"testing"

	"hearthbond/gameplay/content/contenttest"
	"hearthbond/gameplay/entity"
)

func TestASignShowsItsLabelAndSoDoesAChestThatIsNear(t *testing.T) {
	defs := contenttest.With(t, `thing.Board = { radius = 0.3, sign = true }`, "name_Board = 'Board'")
	for _, c := range []struct {
		prefab   entity.Prefab
		distance float64
		shows    bool
	}{{"Board", 12, true}, {"piece_chest_wood", 2, true}, {"piece_chest_wood", 12, false}, {"Gravestone", 2, false}, {"bed", 2, false}} {
		s, r := meadow(), New()
		s.Content, s.Motion.Body.At.X = defs, c.distance
		thing := s.put(c.prefab, 0, 0)
		blank := screenshotWith(t, r, s.frame())
		thing.Label = "Mead hall"
		if n := screenshotWith(t, r, s.frame()).changed(blank, everywhere); n > 200 != c.shows {
			t.Errorf("from %v m, the label of a %s shows on %d pixels", c.distance, c.prefab, n)
		}
	}
}
