package movement

import (
	"math"
	"testing"

	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/intent"
	"hearthbond/gameplay/terrain"
	"hearthbond/physics"
)

// coast is land where x is positive, and deep water elsewhere.
func coast() Land {
	land := Land{new(terrain.Terrain), physics.NewSpace()}
	for id := range terrain.ZonesIn(physics.Rect{Min: physics.V(0, -100), Max: physics.V(terrain.Extent, 100)}) {
		land.Terrain[id] = new(terrain.Ground)
	}
	return land
}

func steer(body entity.Body, can entity.Ability, stick physics.Vec, buttons intent.Buttons, ticks clock.Tick) entity.Body {
	land := coast()
	for range ticks {
		body = Step(body, can, intent.Steer(stick, 0, buttons), land)
	}
	return body
}

func rested(x float64) entity.Body {
	return entity.Body{At: physics.V(x, 0), Stamina: content.BaseStamina}
}

var south = physics.V(0, 1)

func TestSpeeds(t *testing.T) {
	for name, c := range map[string]struct {
		x       float64
		metal   int
		buttons intent.Buttons
		want    float64
	}{
		"sneaking": {10, 0, intent.Crouch, 2}, "walking": {10, 0, 0, 4}, "running": {10, 10, intent.Run, 7},
		"with eleven bars": {10, 11, intent.Run, 4}, "with thirty": {10, 30, 0, 4}, "with more": {10, 31, intent.Run, content.CrawlSpeed},
		"swimming": {-10, 0, intent.Run, content.SwimSpeed},
	} {
		if got := steer(rested(c.x), OnFoot(c.metal, 100), south, c.buttons, clock.Second).At.Y; math.Abs(got-c.want) > 1e-9 {
			t.Errorf("%s: %v m/s, want %v", name, got, c.want)
		}
	}
}

func TestADiagonalIsNoFaster(t *testing.T) {
	body := Step(rested(10), OnFoot(0, 100), intent.Move{X: 127, Y: -128}, coast())
	if speed := body.At.Dist(physics.V(10, 0)) * clock.TickRate; speed > content.WalkSpeed+1e-9 {
		t.Errorf("%v m/s", speed)
	}
}

func TestRunningAndSwimmingDrainStaminaAndRestRestoresIt(t *testing.T) {
	can := OnFoot(0, 100)
	if swum := steer(rested(-10), can, physics.Vec{}, 0, 30*clock.Second); swum.Stamina != 0 {
		t.Errorf("after a long swim: %+v", swum)
	}
	winded := steer(entity.Body{At: physics.V(10, 0), Stamina: 1}, can, south, intent.Run, clock.Second)
	if !winded.Winded || winded.At.Y > 5 {
		t.Errorf("a runner with no breath: %+v", winded)
	}
	still := steer(winded, can, physics.Vec{}, 0, 10*clock.Second)
	if still.Stamina != 100 || Step(still, can, intent.Move{}, coast()) != still {
		t.Errorf("after a rest: %+v", still)
	}
}

func TestARollCarriesOnByItselfAndCostsStamina(t *testing.T) {
	can := OnFoot(0, 100)
	body := steer(steer(rested(10), can, south, intent.Dodge, 1), can, physics.Vec{}, 0, clock.Second/2)
	if body.At.Y < 3 || body.Stamina >= 100 || body.Roll != 0 {
		t.Errorf("after a roll: %+v", body)
	}
}

func TestABoatGlidesAlongTheShoreAndNeverOntoIt(t *testing.T) {
	can := entity.Ability{Mode: entity.AtHelm, Radius: 1, Walk: 4, MaxStamina: 100}
	if at := steer(rested(-5), can, physics.V(1, 1), 0, 10*clock.Second).At; at.X >= 0 || at.Y < 15 {
		t.Errorf("the boat is at %v", at)
	}
}

func TestNobodyLeavesTheWorld(t *testing.T) {
	if at := steer(rested(terrain.Extent-2), OnFoot(0, 100), physics.V(1, 0), intent.Run, clock.Second).At; !terrain.Surface.Bounds().Contains(at) {
		t.Errorf("at %v", at)
	}
}

func TestACreatureStopsAtTheWatersEdge(t *testing.T) {
	if at, _ := StepCreature(coast(), entity.Presence{At: physics.V(0.1, 0), Radius: 0.4}, physics.V(-0.2, 0.2), physics.Vec{}, false); at != physics.V(0.1, 0.2) {
		t.Errorf("at %v", at)
	}
}

func TestReachEndsAtItsDistanceAndAtWalls(t *testing.T) {
	space := physics.NewSpace()
	wall := physics.Box(physics.V(0, 1), physics.V(1, 0.15), 0)
	space.Insert(physics.Collider{Shape: wall, Layer: physics.Wall, Owner: 1})
	for at, want := range map[physics.Vec]bool{{X: 4}: true, {X: 4.1}: false, {Y: 2}: false} {
		if got := InReach(space, physics.Vec{}, content.PlayerRadius, 2, physics.Circle(at, 0.5)); got != want {
			t.Errorf("at %v: %v", at, got)
		}
	}
	if !InReach(space, physics.Vec{}, content.PlayerRadius, 1, wall) {
		t.Error("a wall hides itself")
	}
}
