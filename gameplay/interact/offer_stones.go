package interact

import (
	"slices"

	"hearthbond/gameplay/bond"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/intent"
	"hearthbond/gameplay/text"
)

// sacrifices lists the animals that the stone would kill, were the player to agree.
func (s *Situation) sacrifices() (ids []entity.ID) {
	if shrine, _ := s.Rules.Bond.Shrine(s.Content, s.Thing, s.Keys); shrine.Sacrifice {
		for _, animal := range s.Rules.Bond.Candidates(shrine, s.Player, s.Bonds, s.Near(s.Thing.At, s.Rules.Bond.Radius)) {
			ids = append(ids, animal.ID)
		}
	}
	return ids
}

// bond offers every bond that the stone can make, and kills no animal but the agreed ones.
func (s *Situation) bond(agreed []entity.ID) Offer {
	shrine, silent := s.Rules.Bond.Shrine(s.Content, s.Thing, s.Keys)
	animals := s.Rules.Bond.Candidates(shrine, s.Player, s.Bonds, shrine.Consented(s.Near(s.Thing.At, s.Rules.Bond.Radius), agreed))
	kinds := make([]entity.Prefab, len(animals))
	for i, animal := range animals {
		kinds[i] = animal.Prefab
	}
	o := offer(Bond, "$offer_bond", text.Names(kinds)).unless(silent)
	o.Animals, o.Sacrifice = animals, shrine.Sacrifice
	if len(animals) == 0 {
		return o.unless(shrine.Wants(s.Bonds))
	}
	if shrine.Sacrifice {
		o.Question = text.Say("$question_bond", namesOf(animals))
	}
	return o
}

func namesOf(animals []entity.Actor) text.Message {
	names := make([]text.Message, len(animals))
	for i, animal := range animals {
		names[i] = text.Called(animal.Prefab, animal.Name)
	}
	return text.List(names...)
}

// deepenings lists the bonds that could deepen at the stone, with or without an animal for it.
func (s *Situation) deepenings(near []entity.Actor) []bond.Deepening {
	shrine, _ := s.Rules.Bond.Shrine(s.Content, s.Thing, s.Keys)
	return s.Rules.Bond.Deepenings(shrine, s.Player, s.Bonds, s.Deep, near)
}

func (s *Situation) stoneCandidates() []candidate {
	stone := s.Thing.ID
	list := []candidate{{OnUse, intent.Use{Target: stone}}, {OnAltUse, intent.Use{Target: stone, Alt: true, Sacrifices: s.sacrifices()}}}
	for _, next := range s.deepenings(s.Near(s.Thing.At, s.Rules.Bond.Radius)) {
		if next.Animal != nil {
			list = append(list, candidate{OnWheel, intent.Deepen{Target: stone, Animal: next.Animal.ID}})
		}
	}
	return list
}

// deepen offers the next rank of a bond for one animal, and takes no other.
func (s *Situation) deepen(animal entity.ID) Offer {
	shrine, silent := s.Rules.Bond.Shrine(s.Content, s.Thing, s.Keys)
	if kind := s.Content.KindOf(s.Thing); !kind.StartingStone && !kind.BondStone {
		silent = text.Say("$msg_stone_silent")
	}
	named := slices.DeleteFunc(s.Near(s.Thing.At, s.Rules.Bond.Radius), func(a entity.Actor) bool { return a.ID != animal })
	for _, next := range s.deepenings(named) {
		if next.Animal != nil {
			name, rank := namesOf(named), text.Count(int(next.Rank))
			o := offer(Deepen, "$offer_deepen", text.Name(next.Kind), rank).unless(silent)
			o.Animals, o.Sacrifice = named, shrine.Sacrifice
			o.Question = text.Say(either(shrine.Sacrifice, "$question_deepen", "$question_deepen_spared"), name, rank, text.Number(int(next.Animal.Stars)))
			return o
		}
	}
	return Offer{Action: Deepen}.unless(silent, text.Say("$msg_deepen_needs"))
}
