package vehicle

import (
	"testing"

	"hearthbond/gameplay/core"
)

func TestWhatUsingACartOrBoatComesTo(t *testing.T) {
	const player, other = 1, 2
	for _, c := range []struct {
		prefab  core.Prefab
		driver  core.ID
		aboard  bool
		want    Action
		refusal core.Key
	}{
		{"Raft", 0, false, TakeHelm, ""},
		{"Raft", 0, true, TakeHelm, ""},
		{"Raft", other, false, TakeSeat, ""},
		{"Raft", other, true, GetOff, ""},
		{"Raft", player, true, GetOff, ""},
		{"Cart", 0, false, Pull, ""},
		{"Cart", player, false, GetOff, ""},
		{"Cart", other, false, NoAction, "$msg_occupied"},
	} {
		if got, why := ActionFor(core.Profile{Prefab: c.prefab, Driver: c.driver}, player, c.aboard); got != c.want || why.Key != c.refusal {
			t.Errorf("%+v: action %d, %q", c, got, why.Key)
		}
	}
}

func TestAFollowerOrAMountNearbyComesAboard(t *testing.T) {
	for _, c := range []struct {
		following, ridden bool
		gap               float64
		want              bool
	}{{true, false, 12, true}, {true, false, 13, false}, {false, true, 0, true}, {false, false, 1, false}} {
		if got := Boards(c.following, c.ridden, c.gap); got != c.want {
			t.Errorf("%+v: %v", c, got)
		}
	}
}

func TestAShoreIsSteppedOntoFromSixMetres(t *testing.T) {
	for gap, want := range map[float64]bool{6: true, 6.1: false} {
		if StepsAshore(gap) != want {
			t.Errorf("from %v m: %v", gap, !want)
		}
	}
}
