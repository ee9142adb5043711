// Package intent holds all that a player can ask of a host: a move on every tick,
// and intents.
package intent

import (
	"hearthbond/gameplay/entity"
	"hearthbond/physics"
)

// Intent is something that a player asks to do. The host checks every one,
// and answers one that it refuses with a notice.
type Intent interface{ intent() }

// MoveCommand is a move and the player who made it.
type MoveCommand struct {
	Player entity.ID
	Move   Move
}

// Kinds returns the zero value of every kind of intent. A kind's index is
// its number on the wire, so new kinds go at the end.
func Kinds() []Intent {
	return []Intent{
		OpenDoor{}, Use{}, Apply{}, Tend{}, Label{}, Dismount{}, Whistle{},
		Hold{}, Sheathe{}, PickUp{}, Drop{}, MoveStack{}, QuickMove{}, TakeAll{}, Sort{}, Close{}, Eat{},
		Craft{}, Buy{}, Sell{}, Build{}, Dismantle{}, Repair{}, Attack{},
		Pin{}, Console{}, Chat{}, AskTrace{}, Order{}, SetBring{},
		Rename{}, AllowBreeding{}, Deepen{}, Call{}, Wear{}, MovePiece{}, Stow{}, Journey{}, GiveUp{}, Lock{},
		Ping{}, ShareMap{},
	}
}

// MaxCraft bounds Craft.Times.
const MaxCraft = 100

// Slot is one place in the player's pack, or in the container they have open.
type Slot struct {
	InContainer bool
	Index       int
}

// TendAction is something that an owner does with a tame.
type TendAction uint8

// The actions.
const (
	Ride TendAction = iota
	Unsaddle
	GiveAway // to Tend.To
	Slaughter
	OpenPanniers
	RemovePanniers
	Pet
	Hitch // the cart Tend.Target to the animal Tend.To
	Unhitch
)

type (
	// OpenDoor reads the Tome of Town Portal.
	OpenDoor struct{}
	// Use does the usual thing with a target, or with Alt the other thing.
	Use struct {
		Target entity.ID
		Alt    bool
		// Sacrifices are the animals that the player was shown would die. The
		// host takes no other.
		Sacrifices []entity.ID
	}
	// Apply gives an item from the pack to a target: food, brush, saddle or panniers.
	Apply struct {
		Target entity.ID
		Item   entity.Item
		Force  bool // feeds an animal that is full
	}
	// Tend does something with a tame, or its cart, that takes no item.
	Tend struct {
		Target entity.ID
		Action TendAction
		To     entity.ID
	}
	// Label sets a wood portal's tag, a tame's name, or what is written on a sign, chest or waystone.
	Label struct {
		Target entity.ID
		Text   string
	}
	// Dismount leaves a mount, boat, cart or bed.
	Dismount struct{}
	// Order tells some of the player's tames what to do. Each that can hear and obey
	// does so, and the refusal is for the first that cannot.
	Order struct {
		Animals []entity.ID
		Order   entity.Order
	}
	// Whistle calls the player's tames, or halts them if all follow. One for All only calls, and
	// those that roam, guard or work come too.
	Whistle struct{ All bool }
	// Hold takes a hotbar slot in hand.
	Hold struct{ Index int }
	// Sheathe puts away what is in hand, or draws it again.
	Sheathe struct{}
	// PickUp takes every loose item within reach.
	PickUp struct{}
	// Drop lays items at the player's feet. A Count of 0 is the whole stack.
	Drop struct {
		From  Slot
		Count int
	}
	// MoveStack moves, merges or swaps stacks. A Count of 0 is the whole stack.
	MoveStack struct {
		From, To Slot
		Count    int
	}
	// QuickMove sends a stack to the other side: between pack and container,
	// or with none open between hotbar and pack.
	QuickMove struct{ From Slot }
	// TakeAll empties the open container into the pack, as far as it fits.
	TakeAll struct{}
	// Sort tidies the open container, or the pack below the hotbar. The client
	// gives the Order, since only it knows the items' names.
	Sort struct {
		Container bool
		Order     []entity.Item
	}
	// Close shuts the open container, station or shop.
	Close struct{}
	// Eat eats one from a slot of the pack.
	Eat struct{ Index int }
	// Craft makes an item from its recipe, so many Times as far as the materials go. Zero is once.
	Craft struct {
		Item  entity.Item
		Times int
	}
	// Buy buys one lot from a trader within reach.
	Buy struct{ Item entity.Item }
	// Sell sells all of a valuable to a trader within reach.
	Sell struct{ Item entity.Item }
	// Build places a piece with the hammer.
	Build struct {
		Piece entity.Prefab
		At    physics.Vec
		Yaw   float64
		// Drag, unless it is zero, goes on with a row of walls or an area of floors, as far as this from At.
		Drag physics.Vec
	}
	// MovePiece stands an empty piece of the player's own somewhere else, at no cost.
	MovePiece struct {
		Target entity.ID
		At     physics.Vec
		Yaw    float64
	}
	// Lock sets who may open a chest, door or gate of the player's own.
	Lock struct {
		Target entity.ID
		Access entity.Access
	}
	// Ping points a place out to everyone, for a few seconds.
	Ping struct{ At physics.Vec }
	// ShareMap gives everyone who is on what the player has explored, and their pins.
	ShareMap struct{}
	// Dismantle takes a piece down with the hammer.
	Dismantle struct{ Target entity.ID }
	// Repair mends a piece with the hammer.
	Repair struct{ Target entity.ID }
	// Attack swings or shoots what is in hand, or casts a rod and pulls it in.
	Attack struct {
		Aim    float64
		Second bool
	}
	// Pin puts a pin on the player's map, in place of any at that very spot, or takes the nearest one off.
	Pin struct {
		At     physics.Vec
		Text   string
		Icon   entity.Item
		Remove bool
	}
	// Console is a line typed at the console.
	Console struct{ Line string }
	// Chat is a line said to everyone.
	Chat struct{ Line string }
	// AskTrace asks for the search behind the player's last door or refusal.
	AskTrace struct{}
	// SetBring chooses the tames that come along on the player's trips.
	SetBring struct{ Bring entity.Bring }
	// Rename names one of the player's tames, wherever it is.
	Rename struct {
		Animal entity.ID
		Name   string
	}
	// AllowBreeding says with whom some of the player's tames may breed, wherever they are.
	AllowBreeding struct {
		Animals  []entity.ID
		Breeding entity.Breeding
	}
	// Deepen gives an animal at a stone, for the next rank of the bond with its kind.
	Deepen struct{ Target, Animal entity.ID }
	// Call brings one of the player's tames to them from anywhere.
	Call struct{ Animal entity.ID }
	// Wear puts on a piece of gear from the pack, in place of what was in its slot.
	Wear struct{ Item entity.Item }
	// Stow moves what lies below the hotbar into the nearby chests that hold some of it already.
	Stow struct{}
	// Journey travels from a waystone within reach To another.
	Journey struct{ Target, To entity.ID }
	// GiveUp has a player who is downed wait for help no longer.
	GiveUp struct{}
)

func (OpenDoor) intent()      {}
func (Use) intent()           {}
func (Apply) intent()         {}
func (Tend) intent()          {}
func (Label) intent()         {}
func (Dismount) intent()      {}
func (Order) intent()         {}
func (Whistle) intent()       {}
func (Hold) intent()          {}
func (Sheathe) intent()       {}
func (PickUp) intent()        {}
func (Drop) intent()          {}
func (MoveStack) intent()     {}
func (QuickMove) intent()     {}
func (TakeAll) intent()       {}
func (Sort) intent()          {}
func (Close) intent()         {}
func (Eat) intent()           {}
func (Craft) intent()         {}
func (Buy) intent()           {}
func (Sell) intent()          {}
func (Build) intent()         {}
func (Dismantle) intent()     {}
func (Repair) intent()        {}
func (Attack) intent()        {}
func (Pin) intent()           {}
func (Console) intent()       {}
func (Chat) intent()          {}
func (AskTrace) intent()      {}
func (SetBring) intent()      {}
func (Rename) intent()        {}
func (AllowBreeding) intent() {}
func (Deepen) intent()        {}
func (Call) intent()          {}
func (Wear) intent()          {}
func (MovePiece) intent()     {}
func (Lock) intent()          {}
func (Ping) intent()          {}
func (ShareMap) intent()      {}
func (Stow) intent()          {}
func (Journey) intent()       {}
func (GiveUp) intent()        {}
