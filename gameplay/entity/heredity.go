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
