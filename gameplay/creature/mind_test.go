package creature

import (
	"math/rand/v2"
	"testing"

	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/content/contenttest"
	"hearthbond/gameplay/entity"
	"hearthbond/physics"
)

func TestWhatACreatureDecides(t *testing.T) {
	player := entity.Presence{ID: 1, At: physics.V(6, 0), Radius: content.PlayerRadius}
	berries, farOff := entity.Presence{ID: 2, At: physics.V(3, 0)}, entity.Presence{ID: 1, At: physics.V(100, 0)}
	defs := contenttest.With(t, "[creature.Sow]\ninherits = 'Boar'\nnature = 'timid'", "name_Sow = 'Sow'")
	for name, c := range map[string]struct {
		prefab entity.Prefab
		senses Senses
		want   PlanKind
	}{
		"a deer flees a stranger":              {"Deer", Senses{Stranger: player}, Flee},
		"so does a timid one that could bite":  {"Sow", Senses{Stranger: player}, Flee},
		"a wolf charges one":                   {"Wolf", Senses{Stranger: player}, Fight},
		"danger comes before food":             {"Boar", Senses{Stranger: player, Food: berries}, Fight},
		"food comes before the keeper":         {"Boar", Senses{Food: berries, Keeper: player, Tame: true, Following: true}, Eat},
		"a foe is remembered out of sight":     {"Wolf", Senses{Foe: player}, Fight},
		"but not against a hand with its food": {"Wolf", Senses{Foe: player, Hand: player}, Seek},
		"a follower goes after its keeper":     {"Wolf", Senses{Keeper: player, Tame: true, Following: true}, Seek},
		"but waits for one who is far away":    {"Wolf", Senses{Keeper: farOff, Tame: true, Following: true}, Rest},
		"one told to stay leaves food and foe": {"Wolf", Senses{Food: berries, Stranger: player, Tame: true}, Rest},
	} {
		mind := Mind{Foe: c.senses.Foe.ID, FoeUntil: 10, Until: 10}
		c.senses.Kind = defs.Creature(c.prefab)
		if mind.Decide(&c.senses, rand.New(rand.NewPCG(1, 1))); mind.Plan.Kind != c.want {
			t.Errorf("%s: the plan is %d, want %d", name, mind.Plan.Kind, c.want)
		}
	}
}

func TestABoarThatCameForFoodWaitsAndThenWalksOffWhenItIsPutAway(t *testing.T) {
	player := entity.Presence{ID: 1, Prefab: entity.Player, At: physics.V(2, 0)}
	var mind Mind
	rng := rand.New(rand.NewPCG(1, 1))
	mind.Decide(&Senses{Kind: contenttest.Base().Creature("Boar"), Hand: player}, rng)
	mind.Decide(&Senses{Kind: contenttest.Base().Creature("Boar"), Stranger: player, Now: clock.Minute}, rng)
	if mind.Plan.Kind > Graze || !mind.Calm() {
		t.Errorf("it does not wait: its plan is %+v", mind.Plan)
	}
	mind.Decide(&Senses{Kind: contenttest.Base().Creature("Boar"), Stranger: player, Now: lureLasts - clock.Second}, rng)
	if mind.Plan.Kind != Stroll || mind.Plan.To.X >= 0 {
		t.Errorf("its plan is %+v", mind.Plan)
	}
}
