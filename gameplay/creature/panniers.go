package creature

import (
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/text"
)

func mayFitPanniers(kind *content.CreatureKind, animal entity.Profile, player entity.ID) text.Message {
	switch why := May(player, UsePanniers, animal); {
	case !kind.PackAnimal:
		return text.Say("$msg_no_pack_animal", called(animal))
	case !why.Empty():
		return why
	case animal.Panniers != "":
		return text.Say("$msg_has_panniers", called(animal))
	}
	return text.Message{}
}

// MayUsePanniers says why a player cannot open an animal's panniers or take them off, or nothing.
func MayUsePanniers(animal entity.Profile, player entity.ID) text.Message {
	if why := May(player, UsePanniers, animal); !why.Empty() || animal.Panniers != "" {
		return why
	}
	return text.Say("$msg_no_panniers", called(animal))
}
