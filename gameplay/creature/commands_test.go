package creature

import (
	"strings"
	"testing"

	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/text"
)

func TestAWhistleCallsUnlessAllFollow(t *testing.T) {
	for tames, want := range map[[2]int]Command{{0, 0}: NoCommand, {2, 0}: Follow, {2, 1}: Follow, {2, 2}: Stay} {
		if got := Whistle(tames[0], tames[1]); got != want {
			t.Errorf("%d hear and %d follow: command %d", tames[0], tames[1], got)
		}
	}
}

func TestOnlyItsOwnerNamesATame(t *testing.T) {
	tame := entity.Profile{Keeper: 1, Care: entity.Care{Tamed: true}}
	for _, c := range []struct {
		player entity.ID
		name   string
		want   text.Key
	}{{1, "Gullin", ""}, {2, "Gullin", "$msg_not_yours"}, {1, strings.Repeat("x", text.MaxName+1), "$msg_text_too_long"}} {
		if got := MayName(tame, c.player, c.name); got.Key != c.want {
			t.Errorf("%+v: %q", c, got.Key)
		}
	}
}

func TestAMountTakesAReturningRiderBack(t *testing.T) {
	const rider = 1
	saddled := entity.Care{Tamed: true, Saddled: true}
	for name, c := range map[string]struct {
		animal entity.Profile
		gap    float64
		want   bool
	}{
		"their tame":      {entity.Profile{Keeper: rider, Care: saddled}, 1, true},
		"not yet tame":    {entity.Profile{Keeper: rider, Care: entity.Care{Saddled: true}}, 1, true},
		"another's claim": {entity.Profile{Keeper: 2, Care: entity.Care{Saddled: true}}, 1, false},
		"strayed":         {entity.Profile{Keeper: rider, Care: saddled}, 4, false},
		"unsaddled":       {entity.Profile{Keeper: rider, Care: entity.Care{Tamed: true}}, 1, false},
		"another's now":   {entity.Profile{Keeper: 2, Care: saddled}, 1, false},
		"under a new one": {entity.Profile{Driver: 2, Care: entity.Care{Saddled: true}}, 1, false},
		"aboard a boat":   {entity.Profile{Keeper: rider, Mount: 3, Care: saddled}, 1, false},
	} {
		if got := MayResumeRide(c.animal, rider, c.gap); got != c.want {
			t.Errorf("%s: %v", name, got)
		}
	}
}
