package creature

import (
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
)

// Allegiance is the side that a creature is on.
type Allegiance struct {
	ID     entity.ID
	Nature content.Nature
	Keeper entity.ID
	Tame   bool
	Foe    entity.ID
}

// Opposes reports whether one creature attacks another on sight. The hostile
// go for tames. One with a keeper goes for the hostile, and for any beast that
// is after its keeper or itself.
func Opposes(a, b Allegiance) bool {
	hostile := func(s Allegiance) bool { return s.Nature == content.Hostile }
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
func AtPeace(a, b Allegiance) bool { return a.Keeper != 0 && b.Keeper != 0 }
