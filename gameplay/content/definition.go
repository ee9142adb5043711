package content

import (
	"slices"

	"hearthbond/gameplay/entity"
)

// Definition is what every item, thing and creature has.
type Definition struct {
	// Inherits names the definition that this one starts from.
	Inherits string `toml:"inherits"`
	// Tint is the colour that the art's main one is turned into, unless it is zero.
	Tint entity.Tint `toml:"tint"`
	// Icon is the nearest "icon/ID" along its lineage, or else its main picture.
	Icon Picture

	lineage []string
	// order rises through the packs, their files and their lines.
	order int
}

// Lineage lists the definition's identifier and then those of its ancestors,
// nearest first. Art is looked up along it.
func (d *Definition) Lineage() []string { return d.lineage }

func (d *Definition) definition() *Definition { return d }

// table holds the definitions of one section of the packs.
type table[ID ~string, Kind any] struct {
	byID map[ID]*Kind
	// written is in the order of definition, and sorted by identifier.
	written, sorted []ID
}

func (t *table[ID, Kind]) add(id ID, kind *Kind) {
	if t.byID == nil {
		t.byID = map[ID]*Kind{}
	}
	t.byID[id] = kind
	t.written = append(t.written, id)
	at, _ := slices.BinarySearch(t.sorted, id)
	t.sorted = slices.Insert(t.sorted, at, id)
}
