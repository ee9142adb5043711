package vehicle

import (
	"testing"

	"hearthbond/gameplay/content/contenttest"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/text"
)

func TestWhatUsingACartOrBoatComesTo(t *testing.T) {
	const player, other = 1, 2
	for _, c := range []struct {
		prefab  entity.Prefab
		driver  entity.ID
		aboard  bool
		want    Action
		refusal text.Key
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
		if got, why := ActionFor(contenttest.Base(), entity.Profile{Prefab: c.prefab, Driver: c.driver}, player, c.aboard); got != c.want || why.Key != c.refusal {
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

func TestATameLeavesItsBoatOnlyToFollowAnOwnerOnLandNearby(t *testing.T) {
	for _, c := range []struct {
		following, ownerOnLand bool
		gap                    float64
		want                   bool
	}{
		{true, true, 30, true},
		{true, true, 30.1, false},
		{true, false, 2, false},
		{false, true, 2, false},
	} {
		if got := FollowsAshore(c.following, c.ownerOnLand, c.gap); got != c.want {
			t.Errorf("%+v: %v", c, got)
		}
	}
}
