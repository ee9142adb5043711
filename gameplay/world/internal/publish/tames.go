package publish

import (
	"math"

	"hearthbond/gameplay/view"
	"hearthbond/gameplay/world/internal/store"
	"hearthbond/physics"
)

// updateTameNotes brings up to date the notes on a player's tames, and then on the animals that they are taming.
func updateTameNotes(s *store.Store, p *store.Player) {
	published, count, changed := &p.Published, 0, false
	put := func(c store.CreatureRef) {
		if note := noteOn(c); count == len(published.Tames) {
			published.Tames, changed = append(published.Tames, note), true
		} else if published.Tames[count] != note {
			published.Tames[count], changed = note, true
		}
		count++
	}
	for _, c := range p.Tames {
		put(c)
	}
	for _, c := range s.Claimed() {
		if c.Allegiance().Keeper == p.ID {
			put(c)
		}
	}
	if changed || count < len(published.Tames) {
		published.TamesRevision++
	}
	published.Tames, published.TamesStale = published.Tames[:count], false
}

func noteOn(c store.CreatureRef) view.TameNote {
	const grain = 2 // metres; a map shows nothing finer
	at, profile := physics.V(math.Round(c.At().X/grain), math.Round(c.At().Y/grain)).Scale(grain), c.Published()
	genes, pedigree := c.Heredity()
	return view.TameNote{
		ID: profile.ID, Prefab: profile.Prefab, Name: profile.Name, At: at, Care: profile.Care,
		Stars: profile.Stars, Genes: genes, Pedigree: pedigree, Panniers: profile.Panniers,
	}
}
