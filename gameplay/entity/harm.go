package entity

// Harm is a way of being hurt. Gear and draughts ward off each by itself.
type Harm uint8

// The harms.
const (
	Blow Harm = iota
	Cold
	Poison
	Fire
	// HarmCount is the number of harms.
	HarmCount = iota
)

// String returns the harm as packs spell it.
func (h Harm) String() string {
	return [HarmCount]string{"blow", "cold", "poison", "fire"}[min(h, Fire)]
}
