package interact

import (
	"slices"
	"testing"

	"hearthbond/gameplay/terrain"
	"hearthbond/gameplay/townportal"
	"hearthbond/gameplay/view"
	"hearthbond/gameplay/worldkey"
	"hearthbond/physics"
)

func TestALandmarkShowsWhenItsSiteSays(t *testing.T) {
	camp, arena := physics.V(300, 0), physics.V(0, 500)
	for name, c := range map[string]struct {
		learn func(*view.View)
		want  []string
	}{
		"at first":             {func(*view.View) {}, []string{"Temple"}},
		"both found":           {func(v *view.View) { v.Journal.Explored.Add(camp); v.Journal.Explored.Add(arena) }, []string{"Temple", "Haldor"}},
		"told by a stone":      {func(v *view.View) { v.Journal.Pins = []view.Marker{{Kind: view.MarkBoss, At: arena}} }, []string{"Temple", "The Elder"}},
		"with the world's key": {func(v *view.View) { v.Globals.Keys = worldkey.Set{townportal.ElderDefeated} }, []string{"Temple", "Haldor"}},
		"on another layer":     {func(v *view.View) { v.Motion.Body.At = terrain.Layer(1).Bounds().Min }, nil},
	} {
		p := looking(nil)
		p.view.Globals.Landmarks = []terrain.Landmark{{Site: "Temple"}, {Site: "TraderCamp", At: camp}, {Site: "ElderArena", At: arena}, {Site: "OfAPackThatHasGone"}}
		c.learn(p.view)
		var labels []string
		for _, marker := range p.Markers() {
			labels = append(labels, p.view.Content.Text.Words(marker.Label))
		}
		if !slices.Equal(labels, c.want) {
			t.Errorf("%s: the map shows %q, want %q", name, labels, c.want)
		}
	}
}
