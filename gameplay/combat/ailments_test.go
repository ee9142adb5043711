package combat

import (
	"slices"
	"testing"

	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
)

// exposed returns the damage of each of some seconds in a fiery land, from tick zero on.
func exposed(ailments entity.Ailments, wards content.Wards, seconds int) []float64 {
	damage := make([]float64, seconds)
	for i := range damage {
		now := clock.Tick(i) * clock.Second
		ailments = Expose(ailments, &content.Hazard{Harm: entity.Fire, Damage: 1}, wards, false, false, now)
		ailments, damage[i], _ = Ail(ailments, now)
	}
	return damage
}

func TestAHazardDoesNotProlongABlowsAilment(t *testing.T) {
	burning := Afflict(entity.Ailments{}, entity.Fire, 50, content.Wards{}, 0)
	if got, want := exposed(burning, content.Wards{}, 8), []float64{4, 4, 4, 4, 4, 1, 1, 1}; !slices.Equal(got, want) {
		t.Errorf("it does %v, want %v", got, want)
	}
}

func TestAWardThatIsPutOnInAHazardSoonLessensIt(t *testing.T) {
	unwarded := Expose(entity.Ailments{}, &content.Hazard{Harm: entity.Fire, Damage: 1}, content.Wards{}, false, false, -clock.Second)
	if got, want := exposed(unwarded, content.Wards{Fire: 0.25}, 3), []float64{1, 0.5, 0.5}; !slices.Equal(got, want) {
		t.Errorf("it does %v, want %v", got, want)
	}
}
