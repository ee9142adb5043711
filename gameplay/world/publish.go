package world

import (
	"math"
	"slices"

	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/combat"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/internal/crafting"
	"hearthbond/gameplay/view"
	"hearthbond/physics"
)

// shown is what a player's client was last offered, and the revisions by which
// the host knows that it changed.
type shown struct {
	self       view.Self
	selfRev    uint64
	tames      []view.TameNote
	journalRev uint64
	profile    entity.Profile
	profileRev uint32
	bonds      []entity.Bond
	// tamesStale is set when the notes on tames must not wait for their turn.
	tamesStale bool
}

// publish derives what clients are shown from the state, and raises the
// revision of whatever differs. No rule has to remember to announce a change.
func (w *World) publish() {
	for _, b := range w.active {
		if !b.gone {
			w.publishBeast(b)
		}
	}
	for _, p := range w.online {
		w.publishPlayer(p)
		if p.shown.tamesStale || w.every(2*clock.Second, p.ID) {
			w.publishJournal(p)
		}
	}
}

func (w *World) publishBeast(b *beast) {
	// An animal that nobody has touched has the profile that it always had.
	if b.plain && b.driver == nil {
		return
	}
	profile := w.profileOf(b)
	b.plain = profile == entity.Profile{ID: b.ID, Prefab: b.Prefab}
	if profile == b.profile {
		return
	}
	var owner *player
	if profile.Care.Tamed {
		owner = w.players[profile.Keeper]
	}
	if owner != b.keeper || profile.Name != b.profile.Name || profile.Care.Following != b.profile.Care.Following {
		w.listTame(b, owner)
	}
	b.profile = profile
	b.profileRev++
}

// listTame moves an animal to the lists of its owner and its zone, or with nil off any list.
func (w *World) listTame(b *beast, owner *player) {
	if b.keeper != nil {
		remove(&b.keeper.tames, b)
		remove(&w.zoneAt(b.At).tames, b)
		b.keeper.shown.tamesStale = true
	}
	if b.keeper = owner; owner != nil {
		add(&owner.tames, b)
		add(&w.zoneAt(b.At).tames, b)
		owner.shown.tamesStale = true
	}
}

func (w *World) profileOf(b *beast) entity.Profile {
	profile := entity.Profile{
		ID: b.ID, Prefab: b.Prefab, Name: b.Name, Keeper: b.Taming.Keeper, Mount: b.Aboard, Care: b.Taming.Care(w.head.Time),
	}
	// Hundredths keep the profile from changing every second. Rounding up
	// keeps "fed" and "full" as they are.
	profile.Care.Hunger = math.Ceil(profile.Care.Hunger*100-1e-9) / 100
	if keeper := w.players[profile.Keeper]; keeper != nil {
		profile.KeeperName = keeper.Name
	}
	if b.driver != nil {
		profile.Driver = b.driver.ID
	}
	return profile
}

func (p *player) profile(defs *content.Registry) entity.Profile {
	return entity.Profile{
		ID: p.ID, Prefab: entity.Player, Name: p.Name, Looks: p.Looks, Held: p.held(), Shield: combat.Shield(defs, p.Pack[:]), Mount: p.Mount,
	}
}

func (w *World) publishPlayer(p *player) {
	s := &p.shown
	if profile := p.profile(w.content); profile != s.profile {
		s.profile = profile
		s.profileRev++
	}
	self := w.selfOf(p)
	if self.Equal(&s.self) {
		return
	}
	self.Meals, self.Contents = slices.Clone(self.Meals), slices.Clone(self.Contents)
	s.self, p.ability = self, w.abilityOf(p)
	s.selfRev++
	p.learn()
}

// learn notes in the journal what the pack holds for the first time.
func (p *player) learn() {
	known := len(p.Journal.Known)
	if p.Journal.Known = crafting.Learn(p.Journal.Known, p.Pack[:]); len(p.Journal.Known) != known {
		p.shown.journalRev++
	}
}

// selfOf returns a player's Self. Its slices are the world's own.
func (w *World) selfOf(p *player) view.Self {
	self := view.Self{
		ID: p.ID, Admin: p.admin, Pack: p.Pack, Hand: p.Hand, Sheathed: p.Sheathed,
		MaxHealth: combat.Nourished(w.content, p.Meals).MaxHealth, Meals: p.Meals, RestsUntil: p.Caster.RestsUntil,
		Opened: p.opened, Contents: w.slotsOf(p.opened), Bonds: p.shown.bonds,
	}
	if bed := w.things[p.Bed]; bed != nil {
		self.Bed, self.BedAt = bed.ID, bed.At
	}
	return self
}

func (w *World) publishJournal(p *player) {
	s := &p.shown
	s.tamesStale = false
	if slices.EqualFunc(p.tames, s.tames, func(b *beast, note view.TameNote) bool { return b.note() == note }) {
		return
	}
	s.tames = s.tames[:0]
	for _, b := range p.tames {
		s.tames = append(s.tames, b.note())
	}
	s.journalRev++
}

func (b *beast) note() view.TameNote {
	const grain = 2 // metres; a map shows nothing finer
	at := physics.V(math.Round(b.At.X/grain), math.Round(b.At.Y/grain)).Scale(grain)
	return view.TameNote{ID: b.ID, Prefab: b.Prefab, Name: b.Name, At: at, Care: b.profile.Care}
}
