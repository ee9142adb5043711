package manager_test

import (
	"errors"
	"testing"

	"hearthbond/config"
	"hearthbond/game/client"
	"hearthbond/game/input"
	"hearthbond/scenes/internal/scenetest"
)

func TestAWindowRestsInAMenuOrWithoutTheFocusAndWakesAtATouch(t *testing.T) {
	unfocused := input.Snapshot{Unfocused: true}
	for name, c := range map[string]struct {
		begin func(*scenetest.Rig)
		held  input.Snapshot
		rests bool
	}{
		"at the title":         {begin: func(*scenetest.Rig) {}, rests: true},
		"in a world":           {begin: func(r *scenetest.Rig) { r.Join() }},
		"paused":               {begin: func(r *scenetest.Rig) { r.Join().Key("Escape") }, rests: true},
		"in a guest's menu":    {begin: func(r *scenetest.Rig) { r.Guest = true; r.Join().Key("Escape") }},
		"while joining":        {begin: func(r *scenetest.Rig) { r.ClientState = client.Joining; r.Join() }},
		"unfocused in a world": {begin: func(r *scenetest.Rig) { r.Join() }, held: unfocused, rests: true},
	} {
		r := scenetest.AtTitle(t)
		c.begin(r)
		if r.Hold(6*60, c.held); r.Manager.Rest() > 0 != c.rests {
			t.Errorf("%s: resting is %v", name, !c.rests)
		}
		c.held.Pad = scenetest.PadDown(config.PadL2).Pad
		if r.Hold(1, c.held); r.Manager.Rest() > 0 {
			t.Errorf("%s: a button did not wake the window", name)
		}
	}
}

func TestAnErrorWakesAWindowAtRest(t *testing.T) {
	r := scenetest.AtTitle(t)
	r.Idle(6 * 60)
	r.Manager.ShowError(errors.New("the disk is full"))
	if r.Idle(1); r.Manager.Rest() > 0 {
		t.Error("the window still rests")
	}
}

func TestEffectsStepDownUnlessThePlayerHasChosen(t *testing.T) {
	for choice, want := range map[config.AutoSwitch][2]bool{config.Automatic: {false, true}, config.Off: {false, false}, config.On: {true, true}} {
		r := scenetest.AtTitle(t)
		r.Config.Player.Video.LowEffects = choice
		r.Idle(1)
		before := r.Manager.RenderOptions().LowEffects
		r.Manager.StepDown()
		if got := [2]bool{before, r.Manager.RenderOptions().LowEffects}; got != want {
			t.Errorf("with %q, low effects before and after are %v", choice, got)
		}
	}
}
