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
		Chest    entity.Prefab   `toml:"chest"`
	} `toml:"camp"`
	Vehicles struct {
		Cart     entity.Prefab   `toml:"cart"`
		Panniers entity.Item     `toml:"panniers"`
		Ships    []entity.Prefab `toml:"ships"`
		Raft     entity.Prefab   `toml:"raft"`
	} `toml:"vehicles"`
	Recovery struct {
		Items []content.Lot `toml:"items"`
	} `toml:"recovery"`
	Book struct {
		Chests        []entity.Prefab `toml:"chests"`
		SearchMinutes int             `toml:"search_minutes"`
		Trader        entity.Prefab   `toml:"trader"`
		SoldAfter     entity.Prefab   `toml:"sold_after"`
	} `toml:"book"`
	Goals []plannedGoal `toml:"goal"`
}

type plannedGoal struct {
	Title      string          `toml:"title"`
	Task       string          `toml:"task"`
	Creature   entity.Prefab   `toml:"creature"`
	With       entity.Prefab   `toml:"with"`
	AnyOf      []entity.Prefab `toml:"any_of"`
	Items      []entity.Item   `toml:"items"`
	Pieces     []entity.Prefab `toml:"pieces"`
	Rank       entity.Rank     `toml:"rank"`
	Food       []content.Lot   `toml:"food"`
	GathersFor []string        `toml:"gathers_for"`
	Ore        entity.Item     `toml:"ore"`
	SetOut     bool            `toml:"set_out"`
	Long       bool            `toml:"long"`
	BondStones *bool           `toml:"bond_stones"`
}
