package combat

import (
	"slices"

	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/text"
)

// maxMeals is how many different foods a player is the stronger for at once.
const maxMeals = 3

// Eat returns a player's meals after eating an item, or says why they cannot.
// A food can be eaten again once it is half gone. A draught is kept among the meals, and takes no place of theirs.
func Eat(defs *content.Registry, meals []entity.Meal, item entity.Item, gift content.Gift, now clock.Tick) ([]entity.Meal, text.Message) {
	food, draught := defs.Item(item).Food, defs.Item(item).Draught
	i := slices.IndexFunc(meals, func(m entity.Meal) bool { return m.Item == item })
	switch {
	case draught != nil && i >= 0:
		return meals, text.Say("$msg_draught_works", text.Name(item))
	case draught != nil:
		return append(meals, entity.Meal{Item: item, Until: now + draught.Lasts}), text.Message{}
	case food == nil:
		return meals, text.Say("$msg_inedible", text.Name(item))
	}
	lasts := clock.Tick(float64(food.Lasts) * (1 + gift.Appetite))
	meal := entity.Meal{Item: item, Until: now + lasts}
	foods := 0
	for _, eaten := range meals {
		if defs.Item(eaten.Item).Draught == nil {
			foods++
		}
	}
	switch {
	case i < 0 && foods < maxMeals:
		return append(meals, meal), text.Message{}
	case i < 0 || meals[i].Until-now > lasts/2:
		return meals, text.Say("$msg_sated")
	}
	meals[i] = meal
	return meals, text.Message{}
}

// Vitals is what a player's meals make of them.
type Vitals struct {
	MaxHealth, MaxStamina float64
	// healing is in health a second.
	healing float64
}

// VitalsOf returns the vitals of a player with these meals in them.
func VitalsOf(defs *content.Registry, meals []entity.Meal) Vitals {
	vitals := Vitals{content.BaseHealth, content.BaseStamina, 0.25}
	for _, meal := range meals {
		food := defs.Item(meal.Item).Food
		if food == nil {
			continue // it is a draught, or its pack has gone
		}
		vitals.MaxHealth += food.Health
		vitals.MaxStamina += food.Stamina
		vitals.healing += food.Health / 50
	}
	return vitals
}

// Digest returns a player's meals and health after a second has passed, in which they heal by a factor.
func Digest(defs *content.Registry, meals []entity.Meal, health, healing float64, now clock.Tick) ([]entity.Meal, float64) {
	meals = slices.DeleteFunc(meals, func(meal entity.Meal) bool { return meal.Until <= now })
	vitals := VitalsOf(defs, meals)
	return meals, min(health+float64(vitals.healing*healing), vitals.MaxHealth)
}

// Drowning returns the health that the water takes from a player in a second:
// none, unless they swim by themselves and have no stamina left.
func Drowning(body entity.Body, carried bool) float64 {
	if body.Act == entity.Swimming && body.Stamina == 0 && !carried {
		return 3
	}
	return 0
}

// HealthAfterEating returns a player's health just after eating an item, the last of
// their meals. They gain at once what a draught heals, or half of what a food adds to their most.
func HealthAfterEating(defs *content.Registry, health float64, item entity.Item, meals []entity.Meal) float64 {
	if kind := defs.Item(item); kind.Draught != nil {
		health += kind.Draught.Heals
	} else {
		health += float64(kind.Food.Health / 2)
	}
	return min(health, VitalsOf(defs, meals).MaxHealth)
}
