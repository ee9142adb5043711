package manager_test

import (
	"image"
	"slices"
	"testing"

	"hearthbond/game/input"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/intent"
	"hearthbond/physics"
)

// TestMotionIsEvenOnEveryDisplay keeps Ebitengine's order: 60 updates a second, each just before a
// frame and at its moment. The player and a friend walk side by side, on a real host.
func TestMotionIsEvenOnEveryDisplay(t *testing.T) {
	r, w := onRealWorld(t)
	for _, label := range []string{"Play", "Create", "Quick start", "Set sail"} {
		r.Choose(label)
	}
	friend := w.join("Friend")
	w.clients = append(w.clients, friend)
	for range 30 {
		r.Idle(1)
		friend.Poll()
	}
	r.World = w.clients[0].View()
	walkTo(r, physics.V(0, 12), 0.5)
	ui, scene := r.Manager.Inspect(0)
	began, south := ui.Seconds, physics.V(0, 1)
	walking := input.Reading{Pads: []input.Pad{{Left: physics.V(1, 0)}}}
	for range 90 { // clear of the temple
		friend.Poll()
		friend.Steer(intent.Steer(south, 0, 0))
		w.stepHost()
	}
	for _, hertz := range []int{60, 120, 144} {
		const seconds, settling = 4, 3
		paths := map[string][]physics.Vec{}
		for frame, updates := 1, 0; frame <= seconds*hertz; frame++ {
			now := began + float64(frame)/float64(hertz)
			for ; updates < frame*60/hertz; updates++ {
				if w.tick(); updates%2 == 0 {
					friend.Poll()
					friend.Steer(intent.Steer(walking.Pads[0].Left, 0, 0))
				}
				r.Manager.Step(walking, image.Pt(1280, 720), now)
			}
			if scene.Interpolate(now); frame > settling*hertz {
				paths["the player"] = append(paths["the player"], r.World.Actor(r.World.Self.ID).At)
				paths["the friend"] = append(paths["the friend"], r.World.Actor(friend.View().Self.ID).At)
				paths["the camera"] = append(paths["the camera"], scene.Camera().Centre)
			}
		}
		began += seconds
		for name, path := range paths {
			var steps []float64
			for i, at := range path[1:] {
				steps = append(steps, at.Dist(path[i])*float64(hertz)/content.WalkSpeed)
			}
			t.Logf("at %d Hz %s moves by %.3f to %.3f of an even step", hertz, name, slices.Min(steps), slices.Max(steps))
			// Others' places arrive rounded to 1/64 m, which is 6% of a walk between two snapshots.
			if slices.Min(steps) < 0.97 || slices.Max(steps) > 1.07 {
				t.Fail()
			}
		}
	}
}
