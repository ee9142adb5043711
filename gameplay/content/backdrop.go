package content

import "hearthbond/gameplay/entity"

// Backdrop is the camp behind the title screen. Its places are in metres from the middle of the window.
type Backdrop struct {
	Player    [2]float64         `toml:"player" range:"-16 16"`
	Things    []BackdropThing    `toml:"things"`
	Creatures []BackdropCreature `toml:"creatures"`
}

// BackdropThing is a thing in the backdrop.
type BackdropThing struct {
	Prefab entity.Prefab `toml:"thing" required:"true" ref:"thing"`
	At     [2]float64    `toml:"at" required:"true" range:"-16 16"`
}

// BackdropCreature is a tame in the backdrop.
type BackdropCreature struct {
	Prefab    entity.Prefab `toml:"creature" required:"true" ref:"creature"`
	At        [2]float64    `toml:"at" required:"true" range:"-16 16"`
	FacesWest bool          `toml:"faces_west"`
	Eating    bool          `toml:"eating"`
}
