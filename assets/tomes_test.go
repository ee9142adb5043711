package assets

import "testing"

func TestTheTomeIsRedWithCyanRunesAndTheRuinedOneGrey(t *testing.T) {
	atlas := Base().Pixels()
	// shares returns how much of an icon's ink is red-brown, and how much cyan.
	shares := func(name string) (red, cyan float64) {
		sprite, ok := Base().Find(name)
		if !ok {
			t.Fatalf("there is no sprite %s", name)
		}
		ink := 0.0
		for y := sprite.Rect.Min.Y; y < sprite.Rect.Max.Y; y++ {
			for x := sprite.Rect.Min.X; x < sprite.Rect.Max.X; x++ {
				c := atlas.RGBAAt(x, y)
				if c.A < 255 {
					continue
				}
				ink++
				if r, g, b := int(c.R), int(c.G), int(c.B); r > g+50 && r > b+50 {
					red++
				} else if g > r+50 && b > r+50 {
					cyan++
				}
			}
		}
		return red / ink, cyan / ink
	}
	if red, cyan := shares("icon/TownPortal_Tome"); red < 0.25 || cyan < 0.03 {
		t.Errorf("the tome is %.0f%% red and %.0f%% cyan", 100*red, 100*cyan)
	}
	if red, cyan := shares("icon/TownPortal_MysteriousTome"); red > 0.05 || cyan > 0.01 {
		t.Errorf("the ruined book is %.0f%% red and %.0f%% cyan", 100*red, 100*cyan)
	}
}
