package travel

import (
	"testing"

	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/content/contenttest"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/navigate"
	"hearthbond/physics"
)

// pen is a fire pit off to one side, inside a square of walls.
func pen(wall entity.Prefab, half float64) *homestead {
	return newHomestead("fire_pit", physics.V(-1, -1), 0).room(wall, physics.V(half, half))
}

func (h *homestead) search(l Landing) (physics.Vec, bool) {
	return Arrive(contenttest.Base(), navigate.NewPatch(contenttest.Base(), &h.terrain, l.Area(), h.things, h.bodies), l)
}

func TestAnEscapeEndsOnTheNearestGroundThatLeadsToOpenCountry(t *testing.T) {
	from := physics.V(1, 0)
	withDoor, withGap, withSlit := pen("woodwall", 3), pen("woodwall", 3), pen("woodwall", 3)
	withDoor.things[3].Prefab = "wood_door"
	withGap.things[3].At.X += 0.9
	withSlit.things[3].At.X += 0.7
	for name, c := range map[string]struct {
		ground      *homestead
		least, most float64 // metres moved
		found       bool
	}{
		"walls":                     {pen("woodwall", 3), 2.5, 3, true},
		"fences":                    {pen("wood_fence", 3), 2.5, 3, true},
		"a pen within a pen":        {pen("woodwall", 3).room("woodwall", physics.V(8, 8)), 7.5, 8, true},
		"a shut door":               {withDoor, 0, 0, true},
		"a gap that a player fits":  {withGap, 0, 0, true},
		"a gap that is too narrow":  {withSlit, 2.5, 3, true},
		"walls just within reach":   {pen("woodwall", 16), 15.5, 16, true},
		"walls just out of reach":   {pen("woodwall", 17), 0, 0, false},
		"walls round a whole field": {pen("woodwall", 30), 0, 0, false},
	} {
		at, found := c.ground.search(Escape(contenttest.Base(), from, nil, nil))
		if moved := at.Dist(from); found != c.found || found && (moved < c.least || moved > c.most) {
			t.Errorf("%s: found %v, %.2f m away", name, found, moved)
		}
	}
}

func TestAGraveIsLeftOutsideTheTrapHoweverWide(t *testing.T) {
	if at, found := pen("woodwall", 30).search(ReachableGrave(physics.V(1, 0))); !found || at.X < 30.5 || at.X > 31 {
		t.Errorf("found %v, at %v", found, at)
	}
}

func TestAStepFromABoatPassesNoBarrier(t *testing.T) {
	for barrier, want := range map[entity.Prefab]bool{"": true, "woodwall": false, "wood_fence": false, "wood_gate": false} {
		h := newHomestead("fire_pit", physics.V(9, -9), 0).shore(0)
		for x := -4.0; x <= 4 && barrier != ""; x += 2 {
			h.put(barrier, physics.V(x, -0.2), 0)
		}
		if at, found := h.search(StepOff(physics.V(0, 1.5), content.PlayerRadius)); found != want {
			t.Errorf("past %q: found %v, at %v", barrier, found, at)
		}
	}
}

func TestAWaitAndAnOfferBothNeedStandingStill(t *testing.T) {
	const said = 100
	here, nudged, away := physics.V(5, 5), physics.V(5.2, 5), physics.V(5.3, 5)
	for _, c := range []struct {
		stuck Stuck
		at    physics.Vec
		after clock.Tick
		want  StuckState
	}{
		{Stuck{}, here, 0, NotStuck},
		{Wait(here, said), nudged, 10*clock.Second - 1, Waiting},
		{Wait(here, said), nudged, 10 * clock.Second, Due},
		{Wait(here, said), away, 10 * clock.Second, Moved},
		{AskToWake(here, said), nudged, clock.Minute - 1, Asked},
		{AskToWake(here, said), here, clock.Minute, NotStuck},
		{AskToWake(here, said), away, 1, NotStuck},
	} {
		if got := c.stuck.State(c.at, said+c.after); got != c.want {
			t.Errorf("%+v: stage %d", c, got)
		}
	}
}
