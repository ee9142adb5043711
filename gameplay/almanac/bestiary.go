package almanac

import (
	"cmp"
	"math"
	"slices"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/text"
	"hearthbond/gameplay/view"
)

// Beasts lists every grown creature that has a mind, from the frailest.
func (a *Almanac) Beasts() []entity.Prefab {
	beasts := slices.DeleteFunc(a.defs.Creatures(), func(prefab entity.Prefab) bool {
		kind := a.defs.Creature(prefab)
		return kind.Vehicle() || kind.Adult != ""
	})
	slices.SortStableFunc(beasts, func(x, y entity.Prefab) int { return cmp.Compare(a.defs.Creature(x).Health, a.defs.Creature(y).Health) })
	return beasts
}

// Met lists those of the beasts that a player has killed, tamed or fed.
func (a *Almanac) Met(journal *view.Journal) []entity.Prefab {
	return slices.DeleteFunc(a.Beasts(), func(prefab entity.Prefab) bool {
		return journal.Times(content.Killed, prefab)+journal.Times(content.Tamed, prefab)+journal.Times(content.Fed, prefab) == 0
	})
}

// Haunts is [Almanac.Places] for a creature, with raids last if it comes in any.
func (a *Almanac) Haunts(prefab entity.Prefab) []text.Message {
	for _, id := range a.defs.Raids() {
		for _, wave := range a.defs.Raid(id).Waves {
			if slices.ContainsFunc(wave.Foes, func(brood content.Brood) bool { return brood.Creature == prefab }) {
				return append(a.Places(prefab), text.Say("$almanac_raids"))
			}
		}
	}
	return a.Places(prefab)
}

var natureWords = [...]text.Key{content.Timid: "$almanac_timid", content.Territorial: "$almanac_territorial", content.Hostile: "$almanac_hostile"}

// Habits tells how a creature fights, in sentences.
func Habits(kind *content.CreatureKind) []text.Message {
	habits := []text.Message{text.Say(natureWords[kind.Nature], text.Number(kind.Health))}
	add := func(does bool, key text.Key, args ...text.Message) {
		if does {
			habits = append(habits, text.Say(key, args...))
		}
	}
	moves := movesOf(kind)
	damage, harms := blowsOf(kind)
	add(damage > 0, "$almanac_damage", text.Number(damage))
	add(len(harms) > 0, "$almanac_harms", text.List(harms...))
	add(kind.Ambushes, "$almanac_ambushes")
	add(kind.Rallies > 0, "$almanac_rallies")
	add(kind.KeepsAway > 0, "$almanac_keeps_away")
	add(kind.KeepsAway == 0 && slices.ContainsFunc(moves, func(move content.Attack) bool { return move.Volley != nil }), "$almanac_volleys")
	add(slices.ContainsFunc(moves, func(move content.Attack) bool { return move.Area != nil }), "$almanac_marks_ground")
	add(slices.ContainsFunc(moves, func(move content.Attack) bool { return move.Summons != nil }), "$almanac_summons")
	if guard := kind.Guard; guard != nil {
		add(guard.AllRound, "$almanac_hide", percent(guard.Stops))
		add(!guard.AllRound, "$almanac_guard", percent(guard.Stops))
	}
	if kind.Attacks != nil {
		add(len(kind.Attacks.Phases) > 0, "$almanac_phases", text.Number(len(kind.Attacks.Phases)+1))
	}
	return habits
}

// Weaknesses tells what hurts a creature more than usual and what less, in sentences.
func Weaknesses(kind *content.CreatureKind) (lines []text.Message) {
	for harm := range entity.Harm(entity.HarmCount) {
		if ward := kind.Wards.Against(harm); ward < 0 {
			lines = append(lines, text.Say("$almanac_weak", text.Harm(harm), percent(-ward)))
		} else if ward > 0 {
			lines = append(lines, text.Say("$almanac_warded", text.Harm(harm), percent(ward)))
		}
	}
	if kind.Guard != nil {
		lines = append(lines, text.Say("$almanac_guard_breaks"))
		if kind.Guard.TamesBreak {
			lines = append(lines, text.Say("$almanac_tames_break"))
		}
	}
	return lines
}

func movesOf(kind *content.CreatureKind) []content.Attack {
	if kind.Attacks == nil {
		return nil
	}
	return kind.Attacks.Moves
}

// blowsOf returns the most damage that a creature deals at once, and names its harms besides blows.
func blowsOf(kind *content.CreatureKind) (damage float64, harms []text.Message) {
	var deals [entity.HarmCount]bool
	if kind.Weapon != nil {
		damage, deals[kind.Weapon.Harm] = kind.Weapon.Damage, true
	}
	for _, move := range movesOf(kind) {
		damage, deals[move.Harm] = max(damage, move.Damage), true
	}
	for harm := entity.Blow + 1; harm < entity.HarmCount; harm++ {
		if deals[harm] {
			harms = append(harms, text.Harm(harm))
		}
	}
	return damage, harms
}

func percent(share float64) text.Message { return text.Number(math.Round(100 * share)) }
