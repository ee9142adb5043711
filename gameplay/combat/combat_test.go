package combat

import (
	"math"
	"math/rand/v2"
	"testing"

	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/content/contenttest"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/text"
	"hearthbond/physics"
)

func TestASwingReachesWhatIsNearAndAhead(t *testing.T) {
	from, club := entity.Presence{Radius: 0.4}, contenttest.Base().WeaponOf("Club")
	for at, want := range map[physics.Vec]bool{{X: 2.4}: true, {X: 2.6}: false, {X: 1, Y: 1}: true, {X: -1.5}: false, {Y: 1.5}: false} {
		if got := (Swing{}).Reaches(from, club, physics.Circle(at, 0.5)); got != want {
			t.Errorf("at %v: %v", at, got)
		}
	}
}

func TestWhatGetsThroughToAPlayer(t *testing.T) {
	shield := contenttest.Base().Item("ShieldWood").Shield
	for name, c := range map[string]struct {
		body   entity.Body
		shield *content.Shield
		want   float64
	}{
		"standing":             {entity.Body{Stamina: 50}, shield, 10},
		"rolling":              {entity.Body{Roll: 3}, nil, 0},
		"blocking bare-handed": {entity.Body{Act: entity.Blocking, Stamina: 50}, nil, 6},
		"behind a shield":      {entity.Body{Act: entity.Blocking, Stamina: 50}, shield, 3},
		"facing away":          {entity.Body{Act: entity.Blocking, Stamina: 50, Facing: math.Pi}, shield, 10},
		"out of breath":        {entity.Body{Act: entity.Blocking, Stamina: 1}, shield, 10},
	} {
		if got, _ := (Blow{From: physics.V(1, 0), Damage: 10}).OnPlayer(&c.body, Stance{Shield: c.shield}); math.Abs(got-c.want) > 1e-9 {
			t.Errorf("%s: %v, want %v", name, got, c.want)
		}
	}
}

func TestToolsComeInTiers(t *testing.T) {
	for _, c := range []struct {
		tool     entity.Item
		resource entity.Prefab
		want     text.Key
	}{
		{"", "Beech", "$msg_need_axe"}, {"AxeStone", "Beech", ""}, {"AxeStone", "Birch", "$msg_tool_too_weak"},
		{"AxeCopper", "Rock", "$msg_need_pickaxe"}, {"PickaxeFlint", "CopperVein", ""},
		{"PickaxeFlint", "SilverVein", "$msg_tool_too_weak"}, {"PickaxeCopper", "SilverVein", ""},
	} {
		kind, _ := contenttest.Base().Thing(c.resource)
		if got := MayHarvest(contenttest.Base().WeaponOf(c.tool), kind.Resource).Key; got != c.want {
			t.Errorf("%s on %s: %q", c.tool, c.resource, got)
		}
	}
}

func TestThreeDifferentMealsRaiseHealthAndStamina(t *testing.T) {
	var meals []entity.Meal
	for _, c := range []struct {
		item entity.Item
		at   clock.Tick
		want text.Key
	}{
		{"Wood", 0, "$msg_inedible"}, {"Raspberry", 0, ""}, {"Raspberry", clock.Minute, "$msg_sated"}, {"Mushroom", 0, ""},
		{"CookedMeat", 0, ""}, {"Cloudberry", 0, "$msg_sated"}, {"Raspberry", 6 * clock.Minute, ""},
	} {
		var why text.Message
		if meals, why = Eat(contenttest.Base(), meals, c.item, content.Gift{}, c.at); why.Key != c.want {
			t.Errorf("%s at tick %d: %q", c.item, c.at, why.Key)
		}
	}
	if fed, fasting := VitalsOf(contenttest.Base(), meals), VitalsOf(contenttest.Base(), nil); len(meals) != 3 || fed.MaxHealth <= fasting.MaxHealth || fed.MaxStamina <= fasting.MaxStamina {
		t.Errorf("%v gives %+v", meals, fed)
	}
}

func TestTheElderHasThreeAttacksThatCanEachBeWalkedOutOf(t *testing.T) {
	rng, tells := rand.New(rand.NewPCG(1, 1)), map[entity.Act]bool{}
	elder := entity.Presence{Radius: contenttest.Base().Radius("gd_king")}
	for i := range 100 {
		foe := entity.Presence{At: physics.V(elder.Radius+content.PlayerRadius+float64(i%10), 0)}
		attack, _ := ChooseAttack(contenttest.Base().Creature("gd_king").Attacks, elder, foe, 1, 0, rng)
		tells[attack.Tell] = true
		for _, hazard := range attack.Hazards {
			way := hazard.Radius + content.PlayerRadius - foe.At.Dist(hazard.Blow.From)
			if way > content.WalkSpeed*hazard.Lands.Seconds() {
				t.Fatalf("%+v cannot be walked out of from %v", hazard, foe.At)
			}
		}
	}
	if len(tells) != 3 {
		t.Errorf("his tells are %v", tells)
	}
}

func TestAPacksCreatureThrowsItsVolleyOnlyAtTheDistanceThatItNames(t *testing.T) {
	attacks := contenttest.With(t, `
[creature.Slinger]
inherits = "Skeleton"
attacks.near = 3
attacks.moves = [{ when_far = 1, wind_up = "1s", recover = "1s", damage = 7, volley = { count = 2, spread = 180, speed = 10, reach = 20 } }]
`, `name_Slinger = "Slinger"`).Creature("Slinger").Attacks
	rng := rand.New(rand.NewPCG(1, 1))
	if _, chosen := ChooseAttack(attacks, entity.Presence{}, entity.Presence{At: physics.V(2, 0)}, 1, 0, rng); chosen {
		t.Error("it slings at a foe who is near")
	}
	attack, _ := ChooseAttack(attacks, entity.Presence{}, entity.Presence{At: physics.V(9, 0)}, 1, 0, rng)
	_, stones := attack.Swing.Volley(attacks, entity.Presence{})
	if len(stones) != 2 || stones[0].Blow.Damage != 7 || stones[0].Velocity.Dist(physics.V(0, -10)) > 1e-9 || stones[1].Velocity.Dist(physics.V(0, 10)) > 1e-9 {
		t.Errorf("it throws %+v", stones)
	}
}
