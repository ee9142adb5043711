// Package publish derives what clients are shown from the state, and raises the
// revision of whatever differs. So no system has to remember to announce a change.
package publish

import (
	"math"
	"slices"

	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/combat"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/travel"
	"hearthbond/gameplay/view"
	"hearthbond/gameplay/world/internal/bodies"
	"hearthbond/gameplay/world/internal/progress"
	"hearthbond/gameplay/world/internal/store"
	"hearthbond/physics"
)

// Step brings up to date what is shown of every player, and of every creature that may have changed.
func Step(s *store.Store) {
	for _, c := range s.Awake() {
		updateCreature(s, c)
	}
	for _, c := range s.TakeEdited() {
		updateCreature(s, c)
	}
	for _, p := range s.Online() {
		updatePlayer(s, p)
		if p.Published.TamesStale || s.Every(2*clock.Second, p.ID) {
			updateTameNotes(p)
		}
	}
}

func updateCreature(s *store.Store, c *store.Creature) {
	if c.Removed() || c.Untouched && c.Driver == nil {
		return
	}
	profile, old := s.Profile(c.Ref()), &c.Published
	c.Untouched = profile == entity.Profile{ID: c.ID, Prefab: c.Prefab, Stars: c.Stars, Coat: profile.Coat}
	if profile == *old {
		return
	}
	if profile.Keeper != old.Keeper || profile.Care.Tamed != old.Care.Tamed || profile.Name != old.Name || profile.Care.Order != old.Care.Order {
		s.IndexKeeper(c)
	}
	c.Published = profile
	c.ProfileRevision++
}

func updatePlayer(s *store.Store, p *store.Player) {
	published := &p.Published
	if profile := s.PlayerProfile(p); profile != published.Profile {
		published.Profile = profile
		published.ProfileRevision++
	}
	self := Self(s, p)
	if self.Equal(&published.Self) {
		return
	}
	self.Meals = slices.Clone(self.Meals)
	published.Self = self
	published.SelfRevision++
	bodies.UpdateAbility(s, p)
	progress.LearnItems(p)
}

// Self returns what a player carries and is, as of now. Its meals are the player's own slice.
func Self(s *store.Store, p *store.Player) view.Self {
	self := view.Self{
		ID: p.ID, Admin: p.Admin, Pack: p.Pack, Hand: p.Hand, Sheathed: p.Sheathed,
		MaxHealth: combat.VitalsOf(s.Content, p.Meals).MaxHealth, Meals: p.Meals, RestsUntil: p.Caster.RestsUntil,
		Opened: p.Opened, Contents: p.Published.Self.Contents, Bonds: p.Published.Bonds, Bring: p.Bring,
	}
	if contents := s.Slots(p.Opened); !contents.Equal(self.Contents) {
		self.Contents = contents.Clone()
	}
	if bed := s.Thing(p.Bed); bed != nil {
		self.Bed, self.BedAt = bed.ID(), bed.At()
	}
	return self
}

func updateTameNotes(p *store.Player) {
	published := &p.Published
	published.TamesStale = false
	if slices.EqualFunc(p.Tames, published.Tames, func(c store.CreatureRef, note view.TameNote) bool { return noteOn(c) == note }) {
		return
	}
	published.Tames = published.Tames[:0]
	for _, c := range p.Tames {
		published.Tames = append(published.Tames, noteOn(c))
	}
	published.JournalRevision++
}

func noteOn(c store.CreatureRef) view.TameNote {
	const grain = 2 // metres; a map shows nothing finer
	at, profile := physics.V(math.Round(c.At().X/grain), math.Round(c.At().Y/grain)).Scale(grain), c.Published()
	return view.TameNote{ID: profile.ID, Prefab: profile.Prefab, Name: profile.Name, At: at, Care: profile.Care}
}

// Journal returns a copy of what a player has learnt and won, without the items that
// the content lacks.
func Journal(s *store.Store, p store.PlayerRef) view.Journal {
	shown := p.Record().Journal
	shown.Known = slices.DeleteFunc(shown.Known, func(item entity.Item) bool { return !s.Content.IsItem(item) })
	shown.Tames = slices.Clone(p.Published().Tames)
	return shown
}

// Globals returns what every player is told.
func Globals(s *store.Store) view.Globals {
	globals := view.Globals{Keys: slices.Clone(s.Keys), Landmarks: s.Landmarks, NoBuild: s.NoBuild, BossAwake: s.BossAwake()}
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
