package world

import (
	"math"
	"slices"
	"testing"

	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/combat"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/intent"
	"hearthbond/gameplay/world/internal/store"
	"hearthbond/physics"
)

// outfit is what the goals have given a player by the time that they meet a foe. The weapon comes first.
type outfit []entity.Item

var (
	copperOutfit = outfit{"SwordCopper", "TunicLeather", "HelmLeather", "CookedMeat", "Mushroom", "Raspberry"}
	silverOutfit = outfit{"SwordSilver", "MailBronze", "HelmBronze", "CloakWolf", "BoarStew", "CaveCapSoup", "CookedMeat"}
	ironOutfit   = outfit{"SwordIron", "MailIron", "HelmIron", "CloakLeech", "LoxPie", "BoarStew", "Bread"}
	deepOutfit   = outfit{"SwordDeep", "MailDeep", "HelmDeep", "CloakScale", "LoxPie", "OnionSausage", "Bread"}
)

// duel is one player against some foes. The player only walks and makes first attacks: they never run, roll, block or drink.
type duel struct {
	*fixture
	player *store.Player
	foes   []entity.ID
	// heeds is set if the player leaves marked ground, once they have had time to notice it.
	heeds bool
	seen  map[clock.Tick]clock.Tick // when the marks that land at each tick appeared
}

func newDuel(t *testing.T, gear outfit, foe entity.Prefab, count int, heeds bool) *duel {
	t.Helper()
	d := &duel{fixture: flatFixture(t), heeds: heeds, seen: map[clock.Tick]clock.Tick{}}
	var stacks []entity.Stack
	for _, item := range gear {
		stacks = append(stacks, some(item, 1))
	}
	d.player = d.join("Astrid", 100, 100, stacks...)
	for _, item := range gear {
		if food := d.store.Content.Item(item).Food; food != nil {
			d.player.Meals = append(d.player.Meals, entity.Meal{Item: item, Until: d.Tick() + food.Lasts})
		}
	}
	d.player.Health = combat.VitalsOf(d.store.Content, d.player.Meals).MaxHealth
	for i := range count {
		d.foes = append(d.foes, d.place(foe, 109, 100+float64(i), nil))
	}
	return d
}

// threatened reports whether a mark that the player has noticed covers a place.
func (d *duel) threatened(at physics.Vec) bool {
	const reaction, margin = clock.Second / 3, 0.2
	return d.heeds && slices.ContainsFunc(d.store.Hazards, func(h combat.Hazard) bool {
		return d.Tick() >= d.seen[h.Lands]+reaction && h.Blow.From.Dist(at) < h.Radius+content.PlayerRadius+margin
	})
}

// escape returns the shortest way off the marked ground that does not lead into a body.
func (d *duel) escape(body physics.Shape) physics.Vec {
	for far := 0.25; far < 8; far += 0.25 {
		for i := range 16 {
			way := physics.Heading(float64(i) * math.Pi / 8)
			if to := d.player.Body.At.Add(way.Scale(far)); !d.threatened(to) && body.Distance(to) > content.PlayerRadius {
				return way
			}
		}
	}
	return physics.Vec{}
}

func (d *duel) act() {
	p := d.player
	for _, h := range d.store.Hazards {
		if d.seen[h.Lands] == 0 {
			d.seen[h.Lands] = d.Tick()
		}
	}
	var foe entity.Presence
	for _, c := range d.store.CreaturesNear(p.Body.At, 100, nil) {
		if !c.Allegiance().Tame {
			foe = entity.Nearer(p.Body.At, foe, c.Presence())
		}
	}
	toward, body := foe.At.Sub(p.Body.At).Unit(), physics.Circle(foe.At, foe.Radius)
	var stick physics.Vec
	var requests []intent.Request
	switch {
	case d.threatened(p.Body.At):
		stick = d.escape(body)
	case body.Distance(p.Body.At) < d.store.Content.WeaponOf(p.Held()).Reach:
		requests = []intent.Request{{Player: p.ID, Intent: intent.Attack{Aim: toward.Angle()}}}
	case !d.threatened(p.Body.At.Add(toward.Scale(0.3))):
		stick = toward
	}
	d.step([]intent.MoveCommand{{Player: p.ID, Move: intent.Steer(stick, toward.Angle(), 0)}}, requests)
}

// fight plays until one side is dead, and returns the least share of their health that the player had.
func (d *duel) fight() (won bool, lowest float64) {
	full := d.player.Health
	for lowest = 1; d.Tick() < 10*clock.Minute; d.act() {
		if d.player.Fall.Fallen() {
			return false, 0
		}
		lowest = min(lowest, d.player.Health/full)
		if !slices.ContainsFunc(d.foes, func(id entity.ID) bool { return d.store.EditCreature(id) != nil }) {
			return true, lowest
		}
	}
	return false, lowest
}

var encounters = []struct {
	foe   entity.Prefab
	count int
	gear  outfit
}{
	{"GraveRat", 5, copperOutfit}, {"BoneArcher", 2, copperOutfit}, {"Shieldwight", 2, copperOutfit}, {"MoundKing", 1, copperOutfit},
	{"gd_king", 1, copperOutfit},
	{"FrostBat", 4, silverOutfit}, {"IceCrawler", 2, silverOutfit}, {"HoarWitch", 2, silverOutfit}, {"IceTroll", 1, silverOutfit},
	{"RimeWyrm", 1, silverOutfit},
	{"Leech", 4, silverOutfit}, {"BogLurker", 1, silverOutfit}, {"SpitToad", 2, silverOutfit}, {"Drowned", 2, silverOutfit},
	{"DrownedJarl", 1, ironOutfit}, {"MireMother", 1, ironOutfit},
	{"CinderHound", 3, deepOutfit}, {"EmberImp", 2, deepOutfit}, {"SlagGolem", 1, deepOutfit}, {"Salamander", 1, deepOutfit},
	{"ForgeGiant", 1, deepOutfit},
}

func TestOnePlayerWhoHeedsTheTellsBeatsEachFoeInTheGearOfItsLand(t *testing.T) {
	for _, e := range encounters {
		if won, _ := newDuel(t, e.gear, e.foe, e.count, true).fight(); !won {
			t.Errorf("%s was not beaten", e.foe)
		}
	}
}

func TestNoChampionIsBeatenByStandingAndSwinging(t *testing.T) {
	for _, e := range encounters {
		d := newDuel(t, e.gear, e.foe, e.count, false)
		if d.store.Content.Creature(e.foe).Champion == nil {
			continue
		}
		if won, _ := d.fight(); won {
			t.Errorf("%s was beaten", e.foe)
		}
	}
}
