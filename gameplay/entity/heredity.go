package entity

// Stars is how fine an animal is, from 0 to MaxStars.
type Stars uint8

// MaxStars is the most that an animal can have.
const MaxStars Stars = 3

// Factor returns what the stars multiply an animal's health, damage and produce by.
func (s Stars) Factor() float64 { return 1 + float64(0.25*float64(s)) }

// Coat names one of the coats of a kind of animal. One that the kind lacks, such as "", stands for its first.
type Coat string

// Genes are an animal's two genes for its coat, one from each parent.
type Genes [2]Coat

// Pedigree is whom an animal was born to. That of a wild one is zero.
type Pedigree struct {
	Parents [2]ID `cbor:"1,keyasint"`
	// Names are those that the parents had then. Either may be empty.
	Names [2]string `cbor:"2,keyasint"`
}

// Breeding is with whom an owner lets a tame breed.
type Breeding uint8

// The choices.
const (
	BreedsInHerd Breeding = iota // with its owner's other tames
	BreedsWithAny
	BreedsNever
)

// Breedings lists every choice.
func Breedings() []Breeding { return []Breeding{BreedsInHerd, BreedsWithAny, BreedsNever} }

// Mating says whether a tame is courting, and if not, why not.
type Mating uint8

// The states. Barren is that of the wild, the young, and kinds that have no young.
const (
	Barren Mating = iota
	Courting
	MatingForbidden
	TooHungryToMate
	NoMate
	MateOutOfReach
	HerdFull
)
