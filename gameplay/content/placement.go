package content

import (
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/terrain"
)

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

	// Dungeon gives the cases below ground their floor, rock and gate.
	Dungeon terrain.DungeonID `toml:"dungeon" required:"true" ref:"dungeon"`
	Pillar  entity.Prefab     `toml:"pillar" required:"true" ref:"thing"`
	Light   entity.Prefab     `toml:"light" required:"true" ref:"thing"`
	Stairs  entity.Prefab     `toml:"stairs" required:"true" ref:"thing"`
}
