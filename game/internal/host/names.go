package host

import (
	"encoding/hex"
	"strings"

	"hearthbond/gameplay/entity"
)

// shortKey is how many digits of an identity are shown, and are enough to name it.
const shortKey = 8

// identify returns the candidates whom some words name, by their name or the
// start of their key. A whole key names anyone at all.
func (h *Host) identify(words string, candidates []entity.Identity) []entity.Identity {
	if key, err := hex.DecodeString(words); err == nil && len(key) == len(entity.Identity{}) {
		return []entity.Identity{entity.Identity(key)}
	}
	var byKey, byName []entity.Identity
	for _, who := range candidates {
		if len(words) >= shortKey && strings.HasPrefix(who.String(), strings.ToLower(words)) {
			byKey = append(byKey, who)
		}
		if strings.EqualFold(strings.Join(strings.Fields(h.nameOf(who)), " "), words) {
			byName = append(byName, who)
		}
	}
	if len(byKey) > 0 { // a key comes first, so that nobody can hide behind another's as a name
		return byKey
	}
	return byName
}

// nameOf returns a character's name, or the start of their key if they have never played here.
func (h *Host) nameOf(who entity.Identity) string {
	if name, known := h.world.NameOf(who); known {
		return name
	}
	return who.String()[:shortKey]
}
