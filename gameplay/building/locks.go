package building

import (
	"slices"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/text"
)

// Lockable reports whether a thing is a chest, door or gate that somebody built.
func Lockable(kind *content.ThingKind, t *entity.Thing) bool {
	return t.Builder != 0 && !t.Fixed && (kind.Gate || kind.Stores())
}

// MayOpen says why a thing's lock keeps a player out, or nothing. TrustedBy are those who trust that player.
func MayOpen(t *entity.Thing, player entity.ID, trustedBy []entity.ID) text.Message {
	if t.Access == entity.Everyone || t.Builder == player || t.Access == entity.Trusted && slices.Contains(trustedBy, t.Builder) {
		return text.Message{}
	}
	return text.Say("$msg_builder_locked")
}
