package playthrough

import (
	_ "embed"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
)

//go:embed plan.toml
var planFile string

// plan is the form of plan.toml, which describes each key.
type plan struct {
	Camp struct {
		Stations []entity.Prefab `toml:"stations"`
		Bed      entity.Prefab   `toml:"bed"`
		Smelter  entity.Prefab   `toml:"smelter"`
		Chest    entity.Prefab   `toml:"chest"`
	} `toml:"camp"`
	Vehicles struct {
		Cart entity.Prefab `toml:"cart"`
		Ship entity.Prefab `toml:"ship"`
		Raft entity.Prefab `toml:"raft"`
	} `toml:"vehicles"`
	Inventory struct {
		Food       []content.Lot               `toml:"food"`
		Clutter    []entity.Item               `toml:"clutter"`
		ReplacedBy map[entity.Item]entity.Item `toml:"replaced_by"`
	} `toml:"inventory"`
	Book struct {
		Chests        []entity.Prefab `toml:"chests"`
		SearchMinutes int             `toml:"search_minutes"`
		Trader        entity.Prefab   `toml:"trader"`
	} `toml:"book"`
	Ore struct {
		Pickaxe entity.Item `toml:"pickaxe"`
		ByCart  content.Lot `toml:"by_cart"`
		ByBoat  content.Lot `toml:"by_boat"`
	} `toml:"ore"`
	Boss struct {
		Altar entity.Prefab `toml:"altar"`
		Gear  []entity.Item `toml:"gear"`
	} `toml:"boss"`
	Goals []plannedGoal `toml:"goal"`
}

type plannedGoal struct {
	Title      string        `toml:"title"`
	Task       string        `toml:"task"`
	Creature   entity.Prefab `toml:"creature"`
	Items      []entity.Item `toml:"items"`
	Rank       entity.Rank   `toml:"rank"`
	Long       bool          `toml:"long"`
	PackFood   bool          `toml:"pack_food"`
	MineFirst  bool          `toml:"mine_first"`
	BondStones *bool         `toml:"bond_stones"`
}
