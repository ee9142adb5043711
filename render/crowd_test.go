package render

import (
	"testing"

	"hearthbond/gameplay/content/contenttest"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/townportal"
	"hearthbond/physics"
)

func TestWhoMustBeSeenShowsThroughWhatStandsBefore(t *testing.T) {
	for name, c := range map[string]struct {
		who   entity.Prefab
		act   entity.Act
		cover func(*scene)
		least float64 // of the contrast that they have in the open
	}{
		"a player, behind a bear":         {entity.Player, entity.Upright, func(s *scene) { s.spawn("Bear", 0, 0.3) }, 0.6},
		"a foe's tell, behind a bear":     {"Skeleton", entity.WindingUp, func(s *scene) { s.spawn("Bear", 0, 0.3) }, 0.6},
		"a player, behind their field":    {entity.Player, entity.Upright, func(s *scene) { s.put(townportal.FieldPrefab, 0, 0.6) }, 0.7},
		"a far boss, behind a tree":       {"MireMother", entity.Upright, func(s *scene) { s.put("Beech", 0, 1.8) }, 0.5},
		"a far foe's tell, behind a tree": {"Skeleton", entity.WindingUp, func(s *scene) { s.put("Beech", 0, 1.8) }, 0.5},
	} {
		s, body := landOf(contenttest.Biome("Mountains")), patch(0, -0.7, 0.2)
		s.Motion.Body.At = physics.V(-12, 0)
		// What they add to the picture is measured by how much a change of their colour changes it.
		contrast := func(id entity.ID) float64 {
			f := s.frame()
			plain := screenshotOf(t, f).mean(body)
			f.Hammered = id
			return float64(gap(plain, screenshotOf(t, f).mean(body)))
		}
		actor := s.spawn(c.who, 0, 0)
		actor.Act = c.act
		id := actor.ID
		open := contrast(id)
		c.cover(s)
		if covered := contrast(id); open == 0 || covered < c.least*open {
			t.Errorf("%s: a contrast of %v is left of %v", name, covered, open)
		}
	}
}
