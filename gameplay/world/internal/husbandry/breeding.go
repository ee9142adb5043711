package husbandry

import (
	"cmp"
	"slices"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/creature"
	"hearthbond/gameplay/cue"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/navigate"
	"hearthbond/gameplay/text"
	"hearthbond/gameplay/travel"
	"hearthbond/gameplay/view"
	"hearthbond/gameplay/world/internal/bodies"
	"hearthbond/gameplay/world/internal/progress"
	"hearthbond/gameplay/world/internal/senses"
	"hearthbond/gameplay/world/internal/spawning"
	"hearthbond/gameplay/world/internal/spots"
	"hearthbond/gameplay/world/internal/store"
	"hearthbond/physics"
)

// mateBudget is the most nodes that the way to a mate is searched in.
const mateBudget = 400

// breed passes creature.CourtEvery of an animal's courtship, which may end in a birth.
func breed(s *store.Store, finder *navigate.Finder, c *store.Creature) {
	mating := c.Taming.Fitness(c.Kind)
	var mate *store.Creature
	if mating == entity.Courting {
		mate, mating = findMate(s, finder, c)
	}
	if mate == nil {
		c.Taming.StopCourting(mating)
	} else if c.Taming.Court(&mate.Taming) {
		giveBirth(s, c, mate)
	}
}

// findMate returns the mate that has courted longest of those that an animal can walk to, or else why it has none.
func findMate(s *store.Store, finder *navigate.Finder, c *store.Creature) (*store.Creature, entity.Mating) {
	var room [creature.MaxHerd]*store.Creature
	suitors, herd := room[:0], 1
	for neighbour := range senses.Neighbours(s, c, creature.HerdRange) {
		prefab, gap := neighbour.Presence().Prefab, neighbour.At().Dist(c.At)
		if boat, _ := neighbour.Seat(); boat != 0 || gap > creature.HerdRange || prefab != c.Prefab && prefab != c.Kind.Young() {
			continue
		}
		if herd++; herd >= creature.MaxHerd {
			return nil, entity.HerdFull
		}
		if other := s.Edit(neighbour); prefab == c.Prefab && c.Taming.Suits(c.Kind, &other.Taming, gap) {
			suitors = append(suitors, other)
		}
	}
	slices.SortStableFunc(suitors, func(a, b *store.Creature) int { return cmp.Compare(b.Taming.Courted, a.Taming.Courted) })
	for _, other := range suitors {
		if walksTo(s, finder, c, other) {
			return other, entity.Courting
		}
	}
	if len(suitors) > 0 {
		return nil, entity.MateOutOfReach
	}
	return nil, entity.NoMate
}

func walksTo(s *store.Store, finder *navigate.Finder, c, other *store.Creature) bool {
	if c.Aboard != 0 || s.Land.Terrain.At(c.At).Wet() || s.Land.Terrain.At(other.At).Wet() {
		return false
	}
	var room [16]physics.Vec
	options := navigate.Options{Radius: c.Kind.Radius, Within: c.Kind.Radius, Budget: mateBudget}
	_, reached, _ := finder.Find(s.Land, c.At, other.At, options, room[:0])
	return reached
}

// giveBirth draws the young one by the elder parent's count of litters, so nothing that a player does after a reload changes it.
func giveBirth(s *store.Store, elder, other *store.Creature) {
	if other.ID < elder.ID {
		elder, other = other, elder
	}
	parent := func(c *store.Creature) creature.Parent {
		return creature.Parent{Stars: c.Stars, Genes: c.Genes, Brushed: c.Taming.Care(s.Time).Brushed}
	}
	elder.Taming.Litters++
	young := spawning.Spawn(s, elder.Kind.Young(), elder.At, physics.Heading(elder.Facing).Perp())
	young.Stars, young.Genes = creature.Pair{parent(elder), parent(other)}.Inherit(s.Random(elder.ID, store.ForBirth, int64(elder.Taming.Litters)))
	young.Pedigree = entity.Pedigree{Parents: [2]entity.ID{elder.ID, other.ID}, Names: [2]string{elder.Name, other.Name}}
	Adopt(s, young, elder.Taming.Keeper)
	if elder.Taming.Bell != 0 {
		young.Taming.Order, young.Taming.Bell = entity.Roam, elder.Taming.Bell
	}
	progress.Count(s.EditPlayer(young.Taming.Keeper), content.Bred, elder.Prefab)
	s.CueOn(cue.Hearts, young)
	s.Tell(young.Taming.Keeper, view.Feed, text.Say("$msg_born", young.Called()))
	if young.Stars > max(elder.Stars, other.Stars) {
		s.Tell(young.Taming.Keeper, view.Banner, text.Say("$msg_born_finer", young.Called(), text.Count(int(young.Stars))))
	}
}

// growUp makes a young animal an adult, which joins its parent at work, and moves it if it has outgrown its place.
func growUp(s *store.Store, c *store.Creature) {
	s.SetPrefab(c, c.Kind.Adult)
	if parent, alive := s.Creature(c.Pedigree.Parents[0]); alive && c.Taming.Order == entity.Roam && parent.Care(s.Time).Order == entity.Work {
		c.Taming.Order = entity.Work
	}
	if !c.Free() {
		return
	}
	if spot, _ := spots.Find(s, travel.Here(c.At, c.Kind.Radius), c.ID); spot != c.At {
		bodies.PutDown(s, c, spot)
	}
}
