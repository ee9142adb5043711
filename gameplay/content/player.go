package content

import "hearthbond/gameplay/entity"

// A player's measures, in metres and metres a second.
const (
	PlayerRadius = 0.4
	SneakSpeed   = 2
	WalkSpeed    = 4
	RunSpeed     = 7
	SwimSpeed    = 2.2
	CrawlSpeed   = 1.2
	// Reach is how far a player can use things, and BuildReach place them.
	Reach      = 3.5
	BuildReach = 8
	// GleanRange is how near a player picks up loose things unasked.
	GleanRange = 2
	// PileRange is how near a loose stack must lie to be added to.
	PileRange = 1.5
	// PileRadius is the room that a loose stack keeps from anything solid.
	PileRadius = 0.3
	// StationRange is how far from a workbench its pieces can be built.
	StationRange = 20
)

// A player's health and stamina on an empty stomach.
const (
	BaseHealth  = 50
	BaseStamina = 100
)

// Loads of ore and bars.
const (
	MostToRun  = 10
	MostToWalk = 30
)

// QuickStartKit is what each player begins with in a Quick start world.
func QuickStartKit() []entity.Stack {
	return stacks(amounts{
		{Tome, 1}, {Hammer, 1}, {"AxeFlint", 1}, {"Raspberry", 20}, {"RawMeat", 10}, {"Cloudberry", 10},
		{Brush, 1}, {"Wood", 100}, {"Stone", 10}, {"FineWood", 40}, {"GreydwarfEye", 20}, {"SurtlingCore", 4},
	})
}

// QuickStartChest is what the chest at a Quick start world's temple holds:
// the makings of a boar's bond stone.
func QuickStartChest() []entity.Stack {
	return stacks(amounts{{"TrophyBoar", 3}, {"LeatherScraps", 20}, {"Copper", 5}})
}
