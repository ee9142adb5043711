package host

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"hearthbond/game/internal/wire"
	"hearthbond/game/internal/wire/badlink"
	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/content/contenttest"
	"hearthbond/gameplay/cue"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/intent"
	"hearthbond/gameplay/townportal"
	"hearthbond/gameplay/view"
	"hearthbond/gameplay/world"
	"hearthbond/physics"
)

const maxCorrection = 0.25

func (h *testHost) distantAdmin(name string) *player {
	return h.tryJoin(newCharacter(name), h.dialBadly).promote()
}

// walk steers by the client's own prediction, as a player does.
func (p *player) walk(to physics.Vec) {
	p.server.t.Helper()
	p.server.until(p.name+" has walked", func() bool {
		way := to.Sub(p.View().Motion.Body.At)
		p.move = intent.Steer(way.Scale(4), 0, intent.Run)
		return way.Len() < 0.1
	})
	p.move = intent.Move{}
}

// enter walks in at a door's front, and stays in its opening for the answer.
func (p *player) enter(door view.Door) {
	p.server.t.Helper()
	front := physics.Heading(door.Yaw).Perp().Scale(1.5)
	if front.Dot(p.View().Motion.Body.At.Sub(door.At)) < 0 {
		front = front.Scale(-1)
	}
	p.notices = nil
	p.walk(door.At.Add(front))
	p.server.until(p.name+" is in the door", func() bool {
		way := door.At.Sub(p.View().Motion.Body.At)
		p.move = intent.Steer(way.Scale(4), 0, 0)
		return way.Len() < 0.1 || way.Len() > 10
	})
	p.move = intent.Move{}
	p.server.settle()
}

// use sends the intent on the very tick that the walk ends, ahead of any acknowledgement.
func (p *player) use(thing entity.ID, at physics.Vec) {
	p.walk(at.Add(p.View().Motion.Body.At.Sub(at).Limit(2)))
	p.do(intent.Use{Target: thing})
}

func (p *player) openDoor() view.Door {
	p.server.t.Helper()
	p.do(intent.OpenDoor{})
	doors := p.View().Globals.Doors
	p.server.expect(len(doors) == 1 && p.View().Things[doors[0].ID] != nil, "%s sees the doors %v, and heard %q", p.name, doors, p.notices)
	return doors[0]
}

func (p *player) expectNear(what string, at physics.Vec) {
	p.server.t.Helper()
	seen := p.View().Motion.Body.At
	p.server.expect(seen.Dist(at) < 6 && seen == p.at(), "%s is at %v and sees %v, not by %s; heard %q", p.name, p.at(), seen, what, p.notices)
}

func (p *player) slotOf(item entity.Item) intent.Slot {
	return intent.Slot{Index: slices.IndexFunc(p.View().Self.Pack[:], func(s entity.Stack) bool { return s.Item == item })}
}

func TestTwoPlayersUseTownPortalsOverABadLink(t *testing.T) {
	h := newTestHost(t)
	astrid, bjorn := h.distantAdmin("Astrid"), h.distantAdmin("Bjorn")
	home, away := physics.V(-100, 40), physics.V(300, 0)
	astrid.claimBed(home)
	bjorn.claimBed(physics.V(-100, 300))
	astrid.say("goto 300 0")
	bjorn.say("goto 296 8")

	// The tome opens a door that is no wood portal.
	astrid.say("spawn TownPortal_Tome 1")
	astrid.do(intent.PickUp{})
	door := astrid.openDoor()
	h.expect(len(astrid.View().Globals.Portals) == 0 && bjorn.View().Things[door.ID] != nil, "the door is listed, or Bjorn cannot see it")

	// Both arrive at the caster's bed. The guest's return leaves the door, and the caster's closes it.
	for _, p := range h.players {
		p.enter(door)
		p.expectNear("Astrid's bed", home)
	}
	bjorn.use(door.Field, door.FieldAt)
	bjorn.expectNear("the door", door.At)
	h.expect(len(bjorn.View().Globals.Doors) == 1, "a guest closed the door")
	astrid.use(door.Field, door.FieldAt)
	astrid.expectNear("the door", door.At)
	h.expect(bjorn.View().Things[door.ID] == nil && len(astrid.View().Globals.Doors) == 0, "the door stayed open")
	h.expect(astrid.View().Self.RestsUntil > astrid.View().Now, "the tome is not resting")

	// A later door replaces the one before.
	h.now = h.now.Add(5 * time.Minute)
	first := astrid.openDoor()
	h.now = h.now.Add(5 * time.Minute)
	door = astrid.openDoor()
	h.expect(door.ID != first.ID && bjorn.View().Things[first.ID] == nil, "the earlier door is still there")

	// Ore is refused until it is dropped.
	astrid.say("give CopperOre 1")
	astrid.enter(door)
	astrid.expectTold(contenttest.Base().Text.Say("$msg_noteleport"))
	astrid.expectNear("the door", door.At)
	astrid.do(intent.Drop{From: astrid.slotOf("CopperOre")})
	astrid.enter(door)
	astrid.expectNear("her bed", home)

	// A sealed world denies the tome.
	h.now = h.now.Add(15 * time.Minute)
	astrid.say("setkey NoPortals")
	astrid.do(intent.OpenDoor{})
	denied := slices.ContainsFunc(astrid.cues, func(c cue.Cue) bool { return c.Kind == cue.Deny })
	h.expect(denied && len(astrid.View().Globals.Doors) == 0, "a door opened in a sealed world")

	// Haldor sells the tome once the Elder is dead.
	bjorn.walk(away.Add(physics.V(0, 12)))
	bjorn.use(h.place("Haldor", 300, 20), physics.V(300, 20))
	bjorn.say("setkey defeated_gdking")
	bjorn.say("give Coins 250")
	bjorn.do(intent.Buy{Item: townportal.MysteriousTome})
	h.expect(bjorn.carries(townportal.MysteriousTome) == 1 && bjorn.carries("Coins") == 0, "Bjorn heard %q", bjorn.notices)

	// A chest's loot reaches whoever opens it.
	h.options.Settings.Rules.Portal.DropChance = 1
	h.Apply(h.options.Settings)
	bjorn.use(h.place("TreasureChest_meadows", 320, 20), physics.V(320, 20))
	bjorn.do(intent.TakeAll{})
	h.expect(bjorn.carries(townportal.MysteriousTome) == 2, "Bjorn has %v", bjorn.View().Self.Pack)

	for _, p := range h.players {
		p.expectTrueLand()
		h.expect(p.Stats().WorstCorrection <= maxCorrection, "%s was corrected by %v m", p.name, p.Stats().WorstCorrection)
	}
}

func (p *player) claimBed(at physics.Vec) {
	bed := must(p.server.Editor().Place(world.Placement{Prefab: "bed", At: at, By: p.id()}))
	p.say(fmt.Sprint("goto ", at.X+10, " ", at.Y))
	p.use(bed, at)
	p.server.expect(p.View().Self.Bed == bed, "%s claimed no bed, and heard %q", p.name, p.notices)
}

func TestRunningAndRidingOverABadLinkIsNeverCorrected(t *testing.T) {
	h := newTestHost(t)
	astrid := h.distantAdmin("Astrid")
	astrid.say("goto 100 100")
	roam := func() {
		for leg := range 120 {
			astrid.move = intent.Steer(physics.Heading(float64(leg)*0.1+float64(leg%3)), 0, intent.Buttons(leg)&(intent.Run|intent.Dodge))
			h.wait(15)
		}
		astrid.move = intent.Move{}
		h.wait(10 * clock.Second)
		h.expect(astrid.Settled() && astrid.View().Motion.Body.At == astrid.at(), "she is at %v and sees %v", astrid.at(), astrid.View().Motion.Body.At)
		h.expect(astrid.Stats().WorstCorrection <= maxCorrection, "she was corrected by %v m", astrid.Stats().WorstCorrection)
	}
	roam()

	lox := must(h.Editor().Place(world.Placement{Prefab: "Lox", At: astrid.at().Add(physics.V(3, 0)), By: astrid.id()}))
	astrid.say("give " + string("SaddleLox"))
	astrid.do(intent.Apply{Target: lox, Item: "SaddleLox"})
	astrid.do(intent.Tend{Target: lox, Action: intent.Ride})
	h.expect(astrid.View().Motion.Ability.Mode == entity.Mounted, "she is not riding, and heard %q", astrid.notices)
	roam()
	h.expect(astrid.View().Actor(lox).At == astrid.at(), "the lox is not under her")
}

func TestEveryPoseArrivesInTheEndOverABadLink(t *testing.T) {
	h := newTestHost(t)
	astrid := h.distantAdmin("Astrid")
	astrid.say("god")
	h.crowd("Boar", 300, physics.V(60, 0), 50)
	for _, stop := range []physics.Vec{{X: 20, Y: 9}, {X: 120}, {X: 50, Y: 30}} {
		astrid.walk(stop)
		h.wait(6 * clock.Second) // until her own moves are all answered
		h.SetPaused(true)
		h.wait(2 * clock.Second)
		h.expect(astrid.worstPose(fullRange) < 0.012, "at %v an actor is off by %v", stop, astrid.worstPose(fullRange))
		h.expect(len(astrid.View().Actors) == len(h.peers[0].replication.tracks), "she sees ghosts")
		h.SetPaused(false)
	}
}

func TestTheStickWakesASleeper(t *testing.T) {
	h := newTestHost(t)
	astrid := h.admin("Astrid")
	h.guest("Bjorn")
	astrid.claimBed(physics.V(100, 0))
	astrid.say("time 23:00")
	h.wait(5 * clock.Second)
	astrid.do(intent.Use{Target: astrid.View().Self.Bed})
	h.expect(astrid.View().Actor(astrid.id()).Act == entity.Sleeping, "she is awake, and heard %q", astrid.notices)
	astrid.move = intent.Move{Y: 127}
	h.settle()
	h.expect(astrid.View().Motion.Ability.Mode == entity.OnFoot, "she sleeps on")
}

// dialBadly connects by a link with 300 ms there and back on average, and 20% loss each way.
func (h *testHost) dialBadly() *wire.Conn {
	quality := badlink.Quality{Delay: 150 * time.Millisecond, Jitter: 45 * time.Millisecond, Loss: 0.2}
	link, conn := badlink.New(h.Connect(false), quality, rand.New(rand.NewPCG(uint64(len(h.links)), 1)))
	h.links = append(h.links, link)
	return conn
}

func (h *testHost) pumpLinks() {
	for _, link := range h.links {
		link.Pump(time.Duration(h.steps) * tickLength)
	}
}
