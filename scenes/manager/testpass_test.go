package manager_test

import (
	"slices"
	"strings"
	"testing"

	"hearthbond/config"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/interact"
	"hearthbond/gameplay/text"
	"hearthbond/gameplay/view"
	"hearthbond/gameplay/world"
	"hearthbond/physics"
	"hearthbond/scenes/internal/scenetest"
)

const tome, ruinedTome entity.Item = "TownPortal_Tome", "TownPortal_MysteriousTome"

// padPlayer is a player of a real world, who does everything by pad.
type padPlayer struct {
	*scenetest.Rig
	query func() interact.Player
}

func (w *realWorld) player(r *scenetest.Rig, seat int) padPlayer {
	c := w.clients[seat]
	r.Idle(30)
	r.Fake = &scenetest.Fake{World: c.View()}
	return padPlayer{r, func() interact.Player { return interact.Of(c.View(), c.Rules()) }}
}

func (p padPlayer) expect(holds bool, what string) {
	p.Helper()
	if !holds {
		p.Fatalf("expected that %s; the player is at %v", what, p.World.Motion.Body.At)
	}
}

func (p padPlayer) console(lines ...string) {
	p.Helper()
	p.Pad(config.PadStart)
	p.Choose("Console")
	for _, line := range lines {
		p.Spell(line)
	}
	p.Pad(config.PadB)
	p.Idle(10)
}

func (p padPlayer) readTome() {
	p.Hold(5, scenetest.PadDown(config.PadL2))
	p.Hold(5, scenetest.PadDown(config.PadL2, config.PadR3))
	p.Idle(20)
}

func (p padPlayer) use(at physics.Vec) {
	p.Helper()
	p.face(at)
	p.Pad(config.PadA)
	p.Idle(20)
}

// face walks up to a place from the east.
func (p padPlayer) face(at physics.Vec) {
	p.Helper()
	walkTo(p.Rig, at.Add(physics.V(3, 0)), 0.3)
	walkTo(p.Rig, at, 1.7)
}

func (p padPlayer) door() physics.Vec { return p.World.Globals.Doors[0].At }

func (p padPlayer) near(at physics.Vec) bool { return p.World.Motion.Body.At.Dist(at) < 6 }

func (p padPlayer) sees(prefab entity.Prefab) *entity.Thing {
	for _, thing := range p.World.Things {
		if thing.Prefab == prefab {
			return thing
		}
	}
	return nil
}

func (p padPlayer) buff(title string) (countdown string) {
	for _, buff := range p.query().Buffs() {
		if words := p.World.Content.Text.Words; words(buff.Title) == title {
			return words(text.Duration(buff.Left))
		}
	}
	return ""
}

// The steps are those of the Town Portal's test pass. The ninth comes early, since the third needs it.
func TestTwoPadsPlayTheTownPortalsTestPassInOneWindow(t *testing.T) {
	r, w := onRealWorld(t)
	w.Config.Rules.Portal.DropChance = 1
	for _, label := range []string{"Play", "Create", "Set sail"} {
		r.Choose(label)
	}
	friend := r.Friend()
	caster := w.player(r, 0)
	friend.Pad(config.PadStart)
	friend.Spell("Ulf")
	friend.Choose("Create")
	visitor := w.player(friend, 1)
	place := func(prefab entity.Prefab, at physics.Vec, by entity.ID) physics.Vec {
		if _, err := w.editor.Place(world.Placement{Prefab: prefab, At: at, By: by}); err != nil {
			t.Fatal(err)
		}
		return at
	}
	home, hut, wilds := place("bed", physics.V(-25, 30), caster.World.Self.ID), place("bed", physics.V(-25, 15), visitor.World.Self.ID), physics.V(0, 50)
	walkTo(caster.Rig, physics.V(0, 30), 1)
	caster.use(home)
	walkTo(visitor.Rig, physics.V(0, 15), 1)
	visitor.use(hut)
	walkTo(visitor.Rig, wilds.Add(physics.V(8, 0)), 1)
	walkTo(caster.Rig, wilds, 1)

	t.Log("1: the tome opens a door beside the caster")
	caster.console("devcommands", "spawn TownPortal_Tome 1", "spawn TownPortal_MysteriousTome 1")
	caster.Pad(config.PadA, config.PadA)
	caster.Idle(60)
	caster.expect(caster.query().Have(tome) == 1 && caster.query().Have(ruinedTome) == 1, "both books were picked up")
	caster.readTome()
	caster.expect(len(visitor.World.Globals.Doors) == 1 && caster.near(caster.door()), "a door opened, which the visitor sees too")

	t.Log("2: it leads to the bed, where the field counts down with the buff")
	walkTo(caster.Rig, caster.door(), 0)
	caster.expect(caster.near(home) && caster.sees("TownPortal_Field") != nil, "the caster is at their bed, by the field")
	field := caster.sees("TownPortal_Field").At
	caster.face(field)
	hover, _ := caster.query().Hover(caster.sees("TownPortal_Field").ID)
	caster.expect(slices.ContainsFunc(hover.Lines, func(l interact.Line) bool {
		return strings.Contains(caster.World.Content.Text.Words(l.Text), caster.buff("Nowhere Like Home"))
	}) && caster.buff("Nowhere Like Home") != "", "the countdowns match")

	t.Log("9: a visitor arrives at the caster's bed")
	walkTo(caster.Rig, field.Add(physics.V(3, 4)), 0.5)
	walkTo(visitor.Rig, visitor.door(), 0)
	visitor.expect(visitor.near(home), "the visitor is at the caster's bed")

	t.Log("3: the visitor's return leaves the door, and the caster's closes it")
	visitor.face(field)
	visitor.expect(!shows(visitor.Rig, "Return and close"), "only the caster can close it")
	visitor.use(field)
	visitor.expect(visitor.near(wilds) && len(visitor.World.Globals.Doors) == 1, "the visitor is back, and the door stays")
	caster.face(field)
	caster.expect(shows(caster.Rig, "Return and close"), "the hover says so")
	caster.use(field)
	caster.expect(caster.near(wilds) && len(visitor.World.Globals.Doors) == 0, "the caster is back, and the door gone")
	caster.expect(caster.buff("Nowhere Like Home") == "" && caster.buff("The Tome Rests") != "", "only the tome still rests")

	t.Log("4: a second door ends the first")
	rest := func() { w.ticks += 5 * 60 * 60; caster.Idle(10) }
	rest()
	caster.readTome()
	old := caster.door()
	walkTo(caster.Rig, caster.World.Motion.Body.At.Add(caster.World.Motion.Body.At.Sub(old).Unit().Scale(12)), 1)
	rest()
	caster.readTome()
	caster.expect(len(visitor.World.Globals.Doors) == 1 && visitor.door().Dist(old) > 6, "there is one door, at the new place")

	t.Log("5: ore stops the trip until it is dropped")
	caster.console("give CopperOre 1")
	bump(caster.Rig, caster.door())
	caster.expect(caster.near(caster.door()) && shows(caster.Rig, "An item prevents you from teleporting"), "the door refuses")
	walkTo(caster.Rig, caster.World.Motion.Body.At.Add(caster.World.Motion.Body.At.Sub(caster.door()).Unit().Scale(3)), 0.5)
	caster.Pad(config.PadY)
	for range slices.IndexFunc(caster.World.Self.Pack[:], func(s entity.Stack) bool { return s.Item == "CopperOre" }) {
		caster.Pad(config.PadRight)
	}
	caster.Pad(config.PadR3, config.PadB)
	walkTo(caster.Rig, caster.door(), 0)
	caster.expect(caster.near(home), "the door works without the ore")

	t.Log("6: with portals disabled nothing opens")
	caster.console("townportal_clear", "setkey NoPortals")
	w.Heard = nil
	caster.readTome()
	caster.expect(len(caster.World.Globals.Doors) == 0 && len(w.Heard) == 1 && w.Heard[0].Kind == "deny", "deny sounds once, and there is no door")

	t.Log("7: Haldor sells the ruined book once the Elder is dead")
	caster.console("setkey defeated_gdking", "give Coins 250")
	caster.use(place("Haldor", home.Add(physics.V(-10, 10)), 0))
	caster.Choose("250")
	caster.Choose(caster.UI.Catalog.Say("$ui_buy", text.Count(250))) // so dear a thing is asked about
	caster.Idle(10)
	caster.expect(caster.query().Have(ruinedTome) == 2 && caster.query().Have("Coins") == 0, "it was bought for 250")

	t.Log("8: a ruin's chest has one beside its own loot, which the visitor takes while the caster shops")
	visitor.use(place("TreasureChest_meadows", visitor.World.Motion.Body.At.Add(physics.V(-3, -8)), 0))
	visitor.Choose("Take all")
	visitor.Idle(10)
	visitor.expect(visitor.query().Have(ruinedTome) == 1 && kinds(visitor.World) > 1, "the visitor has the book and more")
}

func kinds(v *view.View) (n int) {
	for _, stack := range v.Self.Pack {
		n += min(stack.Count, 1)
	}
	return n
}
