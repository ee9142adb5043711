package creature

import (
	"testing"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/content/contenttest"
	"hearthbond/gameplay/entity"
	"hearthbond/physics"
)

func TestWhatACreatureMakesOfAPlayer(t *testing.T) {
	boar, skeleton := contenttest.Base().Creature("Boar"), contenttest.Base().Creature("Skeleton")
	for name, c := range map[string]struct {
		kind           *content.CreatureKind
		gap            float64
		passer         NearbyPlayer
		night          bool
		stranger, hand bool
	}{
		"near enough to notice":            {kind: boar, gap: boar.Notices, stranger: true},
		"too far":                          {kind: boar, gap: boar.Notices + 0.1},
		"crouching":                        {kind: boar, gap: boar.Notices / 2, passer: NearbyPlayer{Crouching: true}},
		"trusted":                          {kind: boar, gap: 1, passer: NearbyPlayer{Trusted: true}},
		"holding its food":                 {kind: boar, gap: LureRange, passer: NearbyPlayer{Holds: boar.Foods()[0]}, hand: true},
		"holding its food, too far":        {kind: boar, gap: LureRange + 0.1, passer: NearbyPlayer{Holds: boar.Foods()[0]}},
		"the hostile see further at night": {kind: skeleton, gap: skeleton.Notices * 1.4, night: true, stranger: true},
		"and others do not":                {kind: boar, gap: boar.Notices + 0.1, night: true},
	} {
		s := Senses{Kind: c.kind, Night: c.night}
		c.passer.Presence = entity.Presence{ID: 1, At: physics.V(c.gap, 0)}
		if s.MayNotice(c.passer.At) {
			s.NoticePlayer(c.passer)
		}
		if stranger, hand := s.Stranger.ID != 0, s.Hand.ID != 0; stranger != c.stranger || hand != c.hand {
			t.Errorf("%s: a stranger %v, a hand %v", name, stranger, hand)
		}
	}
}

func TestAWildAnimalSmellsOnlyTheNearestFoodThatAPlayerLaidOut(t *testing.T) {
	s := Senses{Kind: contenttest.Base().Creature("Boar")}
	food := entity.Stack{Item: s.Kind.Foods()[0], Count: 1}
	for _, loose := range []entity.Thing{
		{ID: 1, At: physics.V(1, 0), Stack: food},
		{ID: 2, At: physics.V(2, 0), Stack: entity.Stack{Item: "SaddleLox", Count: 1}, Owner: 9},
		{ID: 3, At: physics.V(5, 0), Stack: food, Owner: 9},
		{ID: 4, At: physics.V(3, 0), Stack: food, Owner: 9},
		{ID: 5, At: physics.V(4, 0), Stack: food, Owner: 9},
	} {
		s.NoticeFood(&loose, new(TamingState), 0)
	}
	if s.Food.ID != 4 {
		t.Errorf("it goes for stack %d", s.Food.ID)
	}
}
