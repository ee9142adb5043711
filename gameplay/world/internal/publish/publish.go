// Package publish derives what clients are shown from the state, and raises the
// revision of whatever differs. So no system has to remember to announce a change.
package publish

import (
	"slices"

	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/combat"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/parallel"
	"hearthbond/gameplay/travel"
	"hearthbond/gameplay/view"
	"hearthbond/gameplay/world/internal/bodies"
	"hearthbond/gameplay/world/internal/items"
	"hearthbond/gameplay/world/internal/progress"
	"hearthbond/gameplay/world/internal/store"
)

// playersPerBatch is how many players a core takes at a time.
const playersPerBatch = 8

// Step brings up to date what is shown of every player, and of every creature that may have changed.
func Step(s *store.Store) {
	updateCreatures(s)
	parallel.Each(s, s.Online(), playersPerBatch, func(s *store.Store, p **store.Player) { updatePlayer(s, *p) })
}

// updatePlayer writes to nobody else.
func updatePlayer(s *store.Store, p *store.Player) {
	published := &p.Published
	if published.TamesStale || s.Every(2*clock.Second, p.ID) {
		updateTameNotes(s, p)
	}
	if profile := s.PlayerProfile(p); profile != published.Profile {
		published.Profile = profile
		published.ProfileRevision++
	}
	self := Self(s, p)
	switch open := s.Thing(p.Opened); {
	case !s.Content.Item(self.Held()).Hammer && (open == nil || !open.Kind().Station):
		self.Stock = nil
	case published.StockStale || s.Every(2*clock.Second, p.ID):
		self.Stock = items.Stock(s, p)
	}
	published.StockStale = false
	if self.Equal(&published.Self) {
		return
	}
	self.Meals, self.Deep = slices.Clone(self.Meals), slices.Clone(self.Deep)
	published.Self = self
	published.SelfRevision++
	bodies.UpdateAbility(s, p)
	progress.LearnItems(p)
}

// Self returns what a player carries and is, as of now. Its meals and deep bonds are the player's own slices.
func Self(s *store.Store, p *store.Player) view.Self {
	self := view.Self{
		ID: p.ID, Admin: p.Admin, Pack: p.Pack, Hand: p.Hand, Sheathed: p.Sheathed,
		MaxHealth: combat.VitalsOf(s.Content, p.Meals).MaxHealth, Meals: p.Meals, RestsUntil: p.Caster.RestsUntil,
		Opened: p.Opened, Contents: p.Published.Self.Contents, Bonds: p.Published.Bonds, Deep: p.Deep, Bring: p.Bring,
		Gift: s.Gift(p), Condition: p.Condition, Fall: p.Fall, Stock: p.Published.Self.Stock, TrustedBy: p.TrustedBy,
	}
	if contents := s.Slots(p.Opened); !contents.Equal(self.Contents) {
		self.Contents = contents.Clone()
	}
	if bed := s.Thing(p.Bed); bed != nil {
		self.Bed, self.BedAt = bed.ID(), bed.At()
	}
	return self
}

// Journal returns a copy of what a player has learnt and won, without the items and kinds that
// the content lacks.
func Journal(s *store.Store, p store.PlayerRef) view.Journal {
	shown := p.Record().Journal
	shown.Known = slices.DeleteFunc(shown.Known, func(item entity.Item) bool { return !s.Content.IsItem(item) })
	shown.Given = slices.DeleteFunc(shown.Given, func(note view.GivenNote) bool { return s.Content.Creature(note.Prefab) == nil })
	shown.Tames = slices.Clone(p.Published().Tames)
	return shown
}

// Globals returns what every player is told.
func Globals(s *store.Store) view.Globals {
	globals := view.Globals{
		Keys: slices.Clone(s.Keys), Landmarks: s.Landmarks, NoBuild: s.NoBuild, BossAwake: s.BossAwake(),
		Dungeons: slices.Clone(s.Dungeons), Difficulty: s.Spec.Difficulty, Waystones: Waystones(s),
	}
	for i := range globals.Dungeons { // it changes with no new revision, and no client asks
		globals.Dungeons[i].Visited = 0
	}
	if s.Raid.Kind != "" { // when the next comes is a secret
		globals.Raid = s.Raid
	}

	for _, p := range s.Casters() {
		if door := p.Caster().Door; door.ID != 0 {
			globals.Doors = append(globals.Doors, door)
		}
	}
	for _, portal := range s.WoodPortals() {
		if tag := portal.Visible().Label; !travel.Blank(tag) {
			globals.Portals = append(globals.Portals, view.Marker{Kind: view.MarkWoodPortal, At: portal.At(), Label: tag})
		}
	}
	return globals
}

// Waystones lists the waystones as clients know them.
func Waystones(s *store.Store) (all []view.Waystone) {
	for _, t := range s.Waystones() {
		all = append(all, view.Waystone{ID: t.ID(), At: t.At(), Label: t.Visible().Label, Owner: t.Visible().Owner})
	}
	return all
}
