package content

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
	// AutoPickUpRange is how near a player picks up loose things unasked.
	AutoPickUpRange = 2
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
