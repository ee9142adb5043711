package entity

// Temperament is the nature that an animal settles into when it is tamed.
type Temperament uint8

// The temperaments. An animal that is not tame has none.
const (
	NoTemperament Temperament = iota
	Steady
	Rider
	Ornery
	Pudgy
)

// Care is how an animal stands with people.
type Care struct {
	Hunger        float64     `cbor:"1,keyasint,omitempty"` // 1 is a full belly
	Obedience     float64     `cbor:"2,keyasint,omitempty"`
	Domestication float64     `cbor:"3,keyasint,omitempty"`
	Tamed         bool        `cbor:"4,keyasint,omitempty"`
	Ready         bool        `cbor:"5,keyasint,omitempty"` // the next meal tames it
	Order         Order       `cbor:"6,keyasint,omitempty"` // Follow too while it trails whoever is taming it
	Saddled       bool        `cbor:"7,keyasint,omitempty"`
	Brushed       bool        `cbor:"8,keyasint,omitempty"` // within the last day
	Temperament   Temperament `cbor:"9,keyasint,omitempty"`
	Stall         Stall       `cbor:"10,keyasint,omitempty"`
	Breeding      Breeding    `cbor:"11,keyasint,omitempty"`
	Mating        Mating      `cbor:"12,keyasint,omitempty"`
	BirthIn       uint8       `cbor:"13,keyasint,omitempty"` // minutes, while it is Courting
	Yields        uint8       `cbor:"14,keyasint,omitempty"` // those that it still carries
}

// Following reports whether the animal goes after its keeper.
func (c Care) Following() bool { return c.Order == Follow }

// Stall is why the taming of an animal stands still.
type Stall uint8

// The reasons.
const (
	NoStall Stall = iota
	StalledByHunger
	StalledByAlarm
	StalledAlone
)
