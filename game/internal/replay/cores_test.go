package replay

import (
	"fmt"
	"runtime"
	"testing"

	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/content/contenttest"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/intent"
	"hearthbond/gameplay/world"
	"hearthbond/physics"
)

// The crowd is large enough for every loop that can be to be shared among cores.
func TestARecordingMadeOnOneCoreReplaysOnMany(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	g := newGame(t, contenttest.Base())
	editor := world.Editor(g.Step)
	var whistles []intent.Request
	for i := range 70 {
		player := editor.Join(world.Arrival{Identity: entity.Identity{byte(i)}, Name: fmt.Sprint("Viking ", i)})
		whistles = append(whistles, intent.Request{Player: player, Intent: intent.Whistle{}})
	}
	kinds := []entity.Prefab{"Deer", "Greydwarf", "Boar", "Wolf", "Hen", "Skeleton", "Pine"}
	for i := range 2400 {
		placement := world.Placement{Prefab: kinds[i%len(kinds)], At: physics.Heading(float64(i)).Scale(4 + 18*g.rng.Float64())}
		if placement.Prefab == "Wolf" {
			placement.By = whistles[i/len(kinds)%len(whistles)].Player
		}
		must(editor.Place(placement))
	}
	g.Step(world.Input{Intents: whistles})
	g.play(2 * clock.Second)
	path := g.save()

	runtime.GOMAXPROCS(8)
	if checks := g.expectReplayed(path).Checks(); checks < 2 {
		t.Errorf("the replay's hash was checked %d times", checks)
	}
}
