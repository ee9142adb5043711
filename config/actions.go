package config

// Action is something that a player does by pressing a key or a button.
type Action uint8

// The actions. Hotbar1 to Hotbar8 are consecutive.
const (
	MoveUp Action = iota
	MoveDown
	MoveLeft
	MoveRight
	Run
	Crouch
	Use
	AltUse
	Attack
	SecondAttack
	Block
	Dodge
	Sheathe
	TownPortal
	Whistle
	Eat
	BuildMenu
	TurnPiece
	PickPiece
	MovePiece
	Dismantle
	Stow
	Ping
	HotbarNext
	HotbarPrevious
	Hotbar1
	Hotbar2
	Hotbar3
	Hotbar4
	Hotbar5
	Hotbar6
	Hotbar7
	Hotbar8
	ZoomIn
	ZoomOut
	Inventory
	Map
	Journal
	PlayerList
	Menu
	Chat
	Console
	PlacementOverlay
	SavePlacement
	// NumActions counts the actions.
	NumActions
)

// String returns the action's key in player.toml.
func (a Action) String() string { return actions[a].name }

func keys(press Key, held ...Key) KeyChord            { return KeyChord{press, held} }
func pad(press PadButton, held ...PadButton) PadChord { return PadChord{press, held} }

var actions = [NumActions]struct {
	name string
	keys KeyChord
	pad  PadChord
	does string
}{
	MoveUp:           {"MoveUp", keys("W"), PadChord{}, "Walks north."},
	MoveDown:         {"MoveDown", keys("S"), PadChord{}, "Walks south."},
	MoveLeft:         {"MoveLeft", keys("A"), PadChord{}, "Walks west."},
	MoveRight:        {"MoveRight", keys("D"), PadChord{}, "Walks east."},
	Run:              {"Run", keys(LeftShift), pad(PadL3), "Runs."},
	Crouch:           {"Crouch", keys(LeftControl), pad(PadR3), "Crouches."},
	Use:              {"Use", keys("E"), pad(PadA), "Uses what you face. Hold it for the wheel."},
	AltUse:           {"AltUse", keys("E", LeftShift), pad(PadA, PadL1), "Uses a thing in its second way, such as bonding at a stone."},
	Attack:           {"Attack", keys(MouseLeft), pad(PadR2), "Strikes, fishes, or places a piece."},
	SecondAttack:     {"SecondAttack", keys("C"), pad(PadR2, PadL1), "Makes the second attack of a weapon. With the hammer or a rod it does what Attack does."},
	Block:            {"Block", keys(MouseRight), pad(PadR1), "Blocks. A block at the last moment parries."},
	Dodge:            {"Dodge", keys("Space"), pad(PadB), "Dodges."},
	Sheathe:          {"Sheathe", keys("R"), pad(PadL2), "Puts away what is in your hand."},
	TownPortal:       {"TownPortal", keys("H", LeftAlt), pad(PadR3, PadL2), "Opens a town portal."},
	Whistle:          {"Whistle", keys("Q"), pad(PadX), "Calls or halts your tames. Held, it also calls those that roam, guard or work."},
	Eat:              {"Eat", keys("F"), pad(PadY, PadL1), "Eats."},
	BuildMenu:        {"BuildMenu", keys("B"), pad(PadUp), "Opens the hammer's menu."},
	TurnPiece:        {"TurnPiece", keys("T"), pad(PadDown), "Turns the piece that you are placing."},
	PickPiece:        {"PickPiece", keys("V"), pad(PadLeft, PadL1), "Chooses the piece that you point at, to build another."},
	MovePiece:        {"MovePiece", keys("G"), pad(PadRight, PadL1), "Lifts an empty piece of your own, to stand it elsewhere."},
	Dismantle:        {"Dismantle", keys("X"), pad(PadX, PadL1), "Takes down a piece."},
	Stow:             {"Stow", keys("Z"), pad(PadY, PadL2), "Stacks your pack into the chests near you."},
	Ping:             {"Ping", keys(MouseMiddle), pad(PadX, PadL2), "Points out a place to your friends."},
	HotbarNext:       {"HotbarNext", keys(WheelDown), pad(PadRight), "Takes the next hotbar slot in hand."},
	HotbarPrevious:   {"HotbarPrevious", keys(WheelUp), pad(PadLeft), "Takes the previous hotbar slot in hand."},
	Hotbar1:          {"Hotbar1", keys("Digit1"), PadChord{}, "Takes hotbar slot 1 in hand."},
	Hotbar2:          {"Hotbar2", keys("Digit2"), PadChord{}, "Takes hotbar slot 2 in hand."},
	Hotbar3:          {"Hotbar3", keys("Digit3"), PadChord{}, "Takes hotbar slot 3 in hand."},
	Hotbar4:          {"Hotbar4", keys("Digit4"), PadChord{}, "Takes hotbar slot 4 in hand."},
	Hotbar5:          {"Hotbar5", keys("Digit5"), PadChord{}, "Takes hotbar slot 5 in hand."},
	Hotbar6:          {"Hotbar6", keys("Digit6"), PadChord{}, "Takes hotbar slot 6 in hand."},
	Hotbar7:          {"Hotbar7", keys("Digit7"), PadChord{}, "Takes hotbar slot 7 in hand."},
	Hotbar8:          {"Hotbar8", keys("Digit8"), PadChord{}, "Takes hotbar slot 8 in hand."},
	ZoomIn:           {"ZoomIn", keys("Equal"), pad(PadUp, PadL1), "Brings the camera closer."},
	ZoomOut:          {"ZoomOut", keys("Minus"), pad(PadDown, PadL1), "Takes the camera further off."},
	Inventory:        {"Inventory", keys("Tab"), pad(PadY), "Opens the inventory."},
	Map:              {"Map", keys("M"), pad(PadSelect), "Opens the map."},
	Journal:          {"Journal", keys("J"), pad(PadSelect, PadL1), "Opens the journal."},
	PlayerList:       {"PlayerList", keys("P"), pad(PadStart, PadL1), "Lists who is playing."},
	Menu:             {"Menu", keys("Escape"), pad(PadStart), "Opens the menu. It cannot be left unbound."},
	Chat:             {"Chat", keys("Enter"), PadChord{}, "Opens the chat."},
	Console:          {"Console", keys("F5"), PadChord{}, "Opens the console."},
	PlacementOverlay: {"PlacementOverlay", keys("F3"), PadChord{}, "Shows where a door would open, and why the last one did."},
	SavePlacement:    {"SavePlacement", keys("F4"), PadChord{}, "Saves the placement overlay's case as a scenario file."},
}
