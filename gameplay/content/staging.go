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

// PlacementProps are what the placement lab and its named cases are built from.
type PlacementProps struct {
	Rock          entity.Prefab   `toml:"rock" required:"true" ref:"thing"`
	Cliff         entity.Prefab   `toml:"cliff" required:"true" ref:"thing"`
	Trees         []entity.Prefab `toml:"trees" required:"true" ref:"thing"`
	Wall          entity.Prefab   `toml:"wall" required:"true" ref:"thing"`
	Door          entity.Prefab   `toml:"door" required:"true" ref:"thing"`
	Portal        entity.Prefab   `toml:"portal" required:"true" ref:"thing"`
	Bed           entity.Prefab   `toml:"bed" required:"true" ref:"thing"`
	StartingStone entity.Prefab   `toml:"starting_stone" required:"true" ref:"thing"`
	StandingStone entity.Prefab   `toml:"standing_stone" required:"true" ref:"thing"`
	Animals       []entity.Prefab `toml:"animals" required:"true" ref:"creature"`
	Mount         entity.Prefab   `toml:"mount" required:"true" ref:"creature"`
}
