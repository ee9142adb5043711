package almanac

import (
	"slices"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/text"
)

var deedWords = map[content.Event]text.Key{
	content.Fed: "$deed_feed", content.Tamed: "$deed_tame", content.Bred: "$deed_breed", content.Tended: "$deed_tend",
	content.Killed: "$deed_kill", content.Parried: "$deed_parry", content.Built: "$deed_build", content.Crafted: "$deed_craft",
	content.Harvested: "$deed_harvest", content.Fished: "$deed_fish", content.Sailed: "$deed_sail", content.Rested: "$deed_rest",
	content.Repelled: "$deed_repel", content.Read: "$deed_read", content.Descended: "$deed_descend", content.Unlocked: "$deed_unlock",
	content.ClaimedBed: "$deed_claim_bed", content.OpenedDoor: "$deed_open_door", content.ReturnedToDoor: "$deed_return_to_door",
	content.BroughtTame: "$deed_bring_tame", content.LeftTame: "$deed_leave_tame",
}

// Deeds lists what a skill grows by. A deed that counts only with some kinds names them.
func Deeds(skill *content.Skill) text.Message {
	var deeds []text.Message
	for i, first := range skill.Grows {
		same := func(practice content.Practice) bool { return practice.Did == first.Did }
		if slices.IndexFunc(skill.Grows, same) < i {
			continue
		}
		var kinds []text.Message
		for _, practice := range skill.Grows {
			if same(practice) {
				kinds = append(kinds, text.Name(practice.Of))
			}
		}
		deed := text.Say(deedWords[first.Did])
		if !slices.ContainsFunc(skill.Grows, func(practice content.Practice) bool { return same(practice) && practice.Of == "" }) {
			deed = text.Say("$deed_with", deed, text.List(kinds...))
		}
		deeds = append(deeds, deed)
	}
	return text.List(deeds...)
}
