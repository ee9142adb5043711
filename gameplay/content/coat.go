package content

import (
	"slices"

	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/text"
)

// Pattern is how a coat's markings lie on an animal.
type Pattern uint8

// The patterns.
const (
	PatternSolid   Pattern = iota // no markings
	PatternSpots                  // many, small and round
	PatternPatches                // few and large
	PatternStripes
	PatternMantle // over the back
	PatternPoints // on the legs, tail and face
)

// Coat is one way that a kind of animal can look.
type Coat struct {
	ID entity.Coat
	// Colour takes the place of the definition's tint, unless it is zero.
	Colour   entity.Tint `toml:"colour"`
	Pattern  Pattern     `toml:"pattern" oneof:"solid spots patches stripes mantle points"`
	Markings entity.Tint `toml:"markings"` // the pattern's colour
	// Share is the weight of its gene among wild animals.
	Share int `toml:"share" default:"1" range:"0 1000"`
	// Bred is set if wild animals carry it and never show it.
	Bred bool `toml:"bred"`
}

// Name returns what players call the coat.
func (c Coat) Name() text.Message { return text.Say(c.nameKey()) }

func (c Coat) nameKey() text.Key { return "$" + text.Key("coat_"+c.ID) }

// Coats are those of one kind. Each is dominant over all that follow it.
type Coats []Coat

// Coats returns the coats of a kind of creature, which may have none. A young one has those of its adult.
func (r *Registry) Coats(prefab entity.Prefab) Coats {
	switch kind := r.Creature(prefab); {
	case kind == nil:
		return nil
	case kind.Adult != "":
		return r.Creature(kind.Adult).Coats
	default:
		return kind.Coats
	}
}

// Index returns a coat's place in the list, which for one that is not there is the first.
func (cs Coats) Index(id entity.Coat) int {
	return max(slices.IndexFunc(cs, func(c Coat) bool { return c.ID == id }), 0)
}

// Find returns the coat that a name stands for. With no coats it is zero, which leaves the art as it is.
func (cs Coats) Find(id entity.Coat) Coat {
	if len(cs) == 0 {
		return Coat{}
	}
	return cs[cs.Index(id)]
}

// Shown returns the name of the dominant one of two genes.
func (cs Coats) Shown(genes entity.Genes) entity.Coat {
	if len(cs) == 0 {
		return ""
	}
	return cs[min(cs.Index(genes[0]), cs.Index(genes[1]))].ID
}

func (cs Coats) check(c checker) {
	for i, coat := range cs {
		key := string(coat.ID)
		c.require(identifier.MatchString(key), key, identifierRule)
		c.require(c.Text == nil || c.Text.Has(coat.nameKey()), key, `it has no name: add coat_%s = "..." to text/en.toml`, key)
		c.require(coat.Pattern == PatternSolid || coat.Markings != 0, key, "a pattern needs the colour of its markings")
		c.require(i > 0 || !coat.Bred && coat.Share > 0, key, "the first coat is the common one, so it needs a share and cannot be bred")
	}
}
