package travel

import (
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/text"
)

// MayUseWaystone says why a traveller cannot come or go by a waystone with some owner, or nothing.
func MayUseWaystone(owner, traveller entity.ID) text.Message {
	if owner != 0 && owner != traveller {
		return text.Say("$msg_private_stone")
	}
	return text.Message{}
}
