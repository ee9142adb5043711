package creature

import (
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
)

// Standing is the side that a creature is on.
type Standing struct {
	ID     entity.ID
	Nature content.Nature
	Keeper entity.ID
	Tame   bool
	Foe    entity.ID
}

// Opposes reports whether one creature attacks another on sight. The hostile
// go for tames. One with a keeper goes for the hostile, and for any beast that
// is after its keeper or itself.
func Opposes(a, b Standing) bool {
	hostile := func(s Standing) bool { return s.Nature == content.Hostile }
	if hostile(a) {
		return b.Tame
	}
	threatens := b.Nature == content.Territorial && b.Keeper == 0 && (b.Foe == a.Keeper || b.Foe == a.ID)
	return a.Keeper != 0 && (hostile(b) || threatens)
}

// Threatens reports whether any tame can oppose a wild creature.
func Threatens(nature content.Nature, calm bool) bool {
	return nature == content.Hostile || nature == content.Territorial && !calm
}

// AtPeace reports whether two creatures drop any quarrel: both have keepers.
func AtPeace(a, b Standing) bool { return a.Keeper != 0 && b.Keeper != 0 }
