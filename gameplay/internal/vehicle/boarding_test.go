package vehicle

import (
	"testing"
)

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
