package itemview

import (
	"math"
	"strings"

	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/text"
	"hearthbond/gameplay/text/catalog"
)

// GearSlot names a place on the body.
func GearSlot(slot entity.GearSlot) text.Message {
	return text.Say([entity.GearSlots]text.Key{"$ui_slot_head", "$ui_slot_body", "$ui_slot_cloak", "$ui_slot_charm"}[slot])
}

// stats says what an item's figures are, a line to each.
func stats(defs *content.Registry, tr *catalog.Catalog, item entity.Item) string {
	kind := defs.Item(item)
	var parts []string
	add := func(key text.Key, args ...text.Message) { parts = append(parts, tr.Say(key, args...)) }
	if food := kind.Food; food != nil {
		add("$ui_trait_food", rounded(food.Health), rounded(food.Stamina), minutes(food.Lasts))
	}
	if draught := kind.Draught; draught != nil {
		if draught.Heals > 0 {
			add("$ui_trait_heals", rounded(draught.Heals))
		}
		if draught.Gift == (content.Gift{}) {
			add("$ui_trait_draught_wait", text.Duration(draught.Lasts.Duration()))
		} else {
			add("$ui_trait_draught", minutes(draught.Lasts), draught.Describe())
		}
	}
	if weapon := kind.Weapon; weapon != nil {
		add("$ui_trait_weapon", rounded(weapon.Damage), rounded(weapon.Stamina))
		if weapon.Harm != entity.Blow {
			add("$ui_trait_harm", text.Harm(weapon.Harm))
		}
	}
	if kind.Second != nil {
		second := defs.AttackOf(item, true)
		add("$ui_trait_second", text.Say(kind.Second.Label), rounded(second.Damage), rounded(second.Stamina))
	}
	if kind.Shield != nil {
		add("$ui_trait_guard", rounded(kind.Shield.Stops*100))
	}
	if kind.Gear != nil {
		add("$ui_trait_gear", GearSlot(kind.Gear.Slot), kind.Gear.Describe())
	}
	if kind.Light != nil {
		add("$ui_trait_light", rounded(kind.Light.Radius))
	}
	if kind.Value > 0 {
		add("$ui_trait_value", text.Count(kind.Value))
	}
	return strings.Join(parts, "\n")
}

func rounded(n float64) text.Message { return text.Number(math.Round(n)) }

func minutes(span clock.Tick) text.Message {
	return text.Count(max(int(math.Round(span.Seconds()/60)), 1))
}
