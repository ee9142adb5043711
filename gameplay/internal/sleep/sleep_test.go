package sleep

import (
	"testing"

	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/entity"
)

const midnight, noon = clock.Day, clock.Day / 2

func TestTheNightPassesWhenHalfThePlayersSleep(t *testing.T) {
	for _, c := range []struct {
		now               clock.WorldTime
		sleepers, players int
		want              bool
	}{{midnight, 1, 2, true}, {midnight, 1, 3, false}, {midnight, 0, 0, false}, {noon, 1, 1, false}} {
		if got := NightPasses(c.now, c.sleepers, c.players); got != c.want {
			t.Errorf("%+v: %v", c, got)
		}
	}
}

func TestOnlyAnEmptyBedAtNightIsSleptIn(t *testing.T) {
	if !MayLieDown(midnight, "bed", false).Empty() || MayLieDown(midnight, "bed", true).Empty() || MayLieDown(noon, "bed", false).Empty() {
		t.Error("a bed is slept in by day or by two, or not at all")
	}
}

func TestThePlainUseOfABedThatIsNotOnesOwnClaimsIt(t *testing.T) {
	for _, c := range []struct {
		owner     entity.ID
		alt, want bool
	}{{0, false, true}, {2, false, true}, {1, false, false}, {0, true, false}} {
		if got := Claims(&entity.Thing{Owner: c.owner}, 1, c.alt); got != c.want {
			t.Errorf("%+v: %v", c, got)
		}
	}
}
