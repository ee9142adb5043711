package render

import (
	"math"
	"testing"

	"hearthbond/gameplay/content/contenttest"
	"hearthbond/gameplay/entity"
)

func TestABoxThatIsAWallFadesForAPlayerBehindIt(t *testing.T) {
	for prefab, fades := range map[entity.Prefab]bool{"log_wall": true, "stone_wall": true, "shelf": false} {
		s, legs := landOf(contenttest.Biome("Meadows")), patch(0, 0.95, 0.15)
		s.put(prefab, 0, 2)
		alone := screenshotOf(t, s.frame())
		s.spawn(entity.Player, 0, 1.3)
		if n := screenshotOf(t, s.frame()).changed(alone, legs); (n >= 40) != fades {
			t.Errorf("behind a %s, %d pixels of a player's legs show", prefab, n)
		}
	}
}

func TestTheBackOfAChairSeenEndOnIsNoLongerThanTheChair(t *testing.T) {
	s := landOf(contenttest.Biome("Meadows"))
	bare := screenshotOf(t, s.frame())
	s.put("chair", 0, 0).Yaw = math.Pi / 2
	shot := screenshotOf(t, s.frame())
	if on, beyond := shot.changed(bare, patch(0.3, -0.8, 0.05)), shot.changed(bare, patch(0.3, -1.15, 0.03)); on == 0 || beyond > 0 {
		t.Errorf("its rail has %d pixels over the seat and %d beyond it", on, beyond)
	}
}

func TestAPortalsFrameIsMadeOfItsOwnPictures(t *testing.T) {
	for prefab, timber := range map[entity.Prefab]bool{"portal_wood": true, "portal_stone": false} {
		s := landOf(contenttest.Biome("Meadows"))
		s.put(prefab, 0, 0)
		if c := screenshotOf(t, s.frame()).mean(patch(0.45, -2.45, 0.1)); (int(c.R) > int(c.B)+20) != timber {
			t.Errorf("the lintel of %s is %v", prefab, c)
		}
	}
}

func TestAProwStandsAtTheEndOfItsHull(t *testing.T) {
	for prefab, bow := range map[entity.Prefab]float64{"Karve": 2, "Longship": 4} {
		s := landOf(contenttest.Biome("Meadows"))
		bare := screenshotOf(t, s.frame())
		s.spawn(prefab, -bow, 0)
		if n := screenshotOf(t, s.frame()).changed(bare, patch(0.1, -1.2, 0.15)); n < 40 {
			t.Errorf("only %d pixels stand over the bow of a %s", n, prefab)
		}
	}
}
