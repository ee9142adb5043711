package entity

// Stack is a number of one item, all in the same state. The zero Stack is an empty slot.
type Stack struct {
	Item  Item      `cbor:"1,keyasint,omitempty"`
	Count int       `cbor:"2,keyasint,omitempty"`
	State ItemState `cbor:"3,keyasint,omitzero"`
}

// ItemState is what sets an item apart from others of its kind. It goes wherever
// the item goes. The zero ItemState is that of an ordinary item. Its fields must
// stay comparable with ==.
type ItemState struct {
	// Quality is how many grades better than ordinary the item is.
	Quality uint8 `cbor:"1,keyasint,omitempty"`
}

// Matches reports whether two stacks may be merged: they are of one item, in one state.
func (s Stack) Matches(other Stack) bool { return s.Item == other.Item && s.State == other.State }
