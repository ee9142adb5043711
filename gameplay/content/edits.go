package content

import "hearthbond/gameplay/content/internal/schema"

// Edit is what a pack writes under one heading.
type Edit struct {
	// Heading is as it is written, such as "creature.Boar" or "game".
	Heading string
	// Adds is set if no earlier pack has the heading.
	Adds bool
	Keys []string
}

// Edits lists what one of the registry's packs adds and changes, in the order of its files.
func (r *Registry) Edits(pack *Pack) []Edit { return r.edits[pack] }

func (l *loader) noteEdit(pack *Pack, heading string, table *schema.Node, adds bool) {
	edit := Edit{Heading: heading, Adds: adds}
	for _, key := range table.Children {
		edit.Keys = append(edit.Keys, key.Name)
	}
	l.edits[pack] = append(l.edits[pack], edit)
}
