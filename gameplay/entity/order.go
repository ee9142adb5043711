package entity

// Order is what a tame has been told to do.
type Order uint8

// The orders.
const (
	Stay   Order = iota // where it stands
	Follow              // its keeper
	Roam                // round a bell
	Guard               // the herd round a bell
	Work                // round a bell if there is one, or else round where it stands
)

// Orders lists every order.
func Orders() []Order { return []Order{Stay, Follow, Roam, Guard, Work} }

// Pastured reports whether the order keeps a tame at a place of its own, where
// neither a whistle nor a trip disturbs it.
func (o Order) Pastured() bool { return o == Roam || o == Guard || o == Work }

// NeedsBell reports whether the order can be given only near a bell.
func (o Order) NeedsBell() bool { return o == Roam || o == Guard }
