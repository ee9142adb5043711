package host

import (
	"fmt"
	"math"
	"reflect"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"hearthbond/game/client"
	"hearthbond/game/internal/wire"
	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/cue"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/intent"
	"hearthbond/gameplay/terrain"
	"hearthbond/gameplay/text"
	"hearthbond/gameplay/world"
	"hearthbond/physics"
)

// expectTrueLand holds a client's things and ground against the host's.
func (p *player) expectTrueLand() {
	h, view := p.server, p.View()
	h.t.Helper()
	count := 0
	for _, zone := range h.peerWith(p.Identity()).zones.list {
		ground := h.World().Ground(zone)
		h.expect(ground == nil && view.Terrain[zone] == nil || *ground == *view.Terrain[zone], "the ground of zone %d differs", zone)
		for _, thing := range h.World().ThingsIn(zone, nil) {
			h.expect(view.Things[thing.ID] != nil && *view.Things[thing.ID] == thing, "%s has %+v for %+v", p.name, view.Things[thing.ID], thing)
			count++
		}
	}
	h.expect(count == len(view.Things), "%s has %d things, and the host %d", p.name, len(view.Things), count)
}

// worstPose returns how far off a client has the actors within some distance.
func (p *player) worstPose(within float64) (metres float64) {
	actors := p.server.World().Players(nil)
	for zone := range terrain.ZonesIn(physics.Around(p.at(), within)) {
		actors = p.server.World().CreaturesIn(zone, actors)
	}
	for _, s := range slices.DeleteFunc(actors, func(s world.Sighting) bool { return s.Pose.At.Dist(p.at()) > within }) {
		actor := p.View().Actor(s.Pose.ID)
		if actor == nil {
			return math.Inf(1)
		}
		metres = max(metres, actor.At.Dist(s.Pose.At))
	}
	return metres
}

func (h *testHost) crowd(prefab entity.Prefab, count int, centre physics.Vec, radius float64) {
	for i := range count {
		spot := physics.Heading(float64(i) * 2.4).Scale(radius * math.Sqrt(float64(i+1)/float64(count)))
		must(h.Editor().Place(world.Placement{Prefab: prefab, At: centre.Add(spot)}))
	}
}

func TestAClientHoldsWhatIsNearAndNothingFar(t *testing.T) {
	onBothTransports(t, func(_ *testing.T, h *testHost) {
		astrid := h.admin("Astrid")
		near, far, boar := h.place("Rock", 20, 0), h.place("Rock", 300, 9), h.place("Boar", 290, 0)
		view := astrid.View()
		h.expect(view.Things[near] != nil && view.Things[far] == nil && view.Actor(boar) == nil, "at the start she has %v", view.Things)
		astrid.say("goto 300 0")
		h.expect(view.Things[near] == nil && view.Things[far] != nil && view.Actor(boar) != nil, "far away she has %v", view.Things)

		h.expect(h.Editor().Remove(near) == nil && h.Editor().Remove(boar) == nil, "cannot remove")
		h.expect(h.Editor().Flood(physics.Around(physics.V(320, 20), 8)) == nil, "cannot flood")
		h.settle()
		h.expect(view.Actor(boar) == nil && *view.Overview == *h.World().Overview(), "the boar or the old overview is still there")
		astrid.expectTrueLand()
		astrid.say("goto 0 9")
		astrid.expectTrueLand()
	})
}

func TestAReplicaStaysTrueOnALongWalkThroughAnIsland(t *testing.T) {
	h := newTestHostIn(t, Creation{Seed: 1})
	astrid := h.admin("Astrid")
	astrid.say("god")
	for leg := range 8 {
		astrid.move = intent.Steer(physics.Heading(float64(leg)*0.7), 0, intent.Run)
		h.wait(15 * clock.Second)
		astrid.expectTrueLand()
	}
	h.Reveal()
	h.poll()
	h.expect(astrid.View().Motion == h.World().Motion(astrid.id()), "she is predicted as %+v", astrid.View().Motion)
	h.expect(astrid.worstPose(fullRange) < 0.012, "an actor is off by %v", astrid.worstPose(fullRange))
}

func TestACrowdIsCappedByPriorityAndNobodyStarves(t *testing.T) {
	h := newTestHost(t)
	astrid := h.admin("Astrid")
	astrid.say("god")
	astrid.say("goto 200 0")
	h.crowd("Boar", 900, astrid.at(), 36)
	h.wait(4 * clock.Second)
	before := astrid.Stats().Received
	h.wait(2 * clock.Second)
	rate := (astrid.Stats().Received - before) / 2
	h.expect(rate > clock.TickRate*bytesPerTick*8/10 && rate < 11_000, "she receives %d bytes a second", rate)
	h.expect(astrid.worstPose(8) < 1.5, "one nearby is off by %v", astrid.worstPose(8))
	h.expect(astrid.worstPose(24) < 10, "one far away is off by %v", astrid.worstPose(24))
}

func TestACrowdWithinTheLimitIsKeptUpToTheEdgeOfSight(t *testing.T) {
	h := newTestHost(t)
	astrid := h.admin("Astrid")
	astrid.say("god")
	astrid.say("goto 200 0")
	h.crowd("Boar", maxVisibleCreatures, astrid.at(), 42)
	h.wait(6 * clock.Second)
	h.expect(astrid.worstPose(40) < 10, "one far away is off by %v", astrid.worstPose(40))
}

func TestACrowdPastTheLimitShortensTheRangeButHidesNoPlayerAndNothingOnTheScreen(t *testing.T) {
	h := newTestHost(t)
	astrid, bjorn := h.admin("Astrid"), h.admin("Bjorn")
	astrid.say("goto 200 0")
	bjorn.say("goto 240 0")
	far := h.place("Cart", 200, 40)
	h.expect(astrid.View().Actor(far) != nil, "she does not see a lone cart")

	h.crowd("Cart", 2*maxVisibleCreatures, astrid.at(), 36)
	h.Reveal()
	h.poll()
	seen := len(astrid.View().Actors)
	h.expect(seen > maxVisibleCreatures*9/10 && seen <= maxVisibleCreatures+2 && astrid.View().Actor(far) == nil, "in a throng she sees %d", seen)

	h.crowd("Cart", 2*maxVisibleCreatures, astrid.at(), screenRange)
	h.Reveal()
	h.poll()
	h.expect(astrid.worstPose(screenRange) < 0.012, "on her screen one is off by %v", astrid.worstPose(screenRange))
	h.expect(astrid.View().Actor(bjorn.id()) != nil, "she has lost sight of Bjorn")
}

func TestNeighboursShareASnapshotSlotAndTheSlotsAreEven(t *testing.T) {
	h := newTestHost(t)
	for i, name := range []string{"Astrid", "Bjorn", "Cnut", "Dagny"} {
		h.admin(name).say([]string{"goto 210 10", "goto 210 20", "goto -210 10", "goto -210 20"}[i])
	}
	h.wait(assignSlotsEvery)
	if p := h.peers; p[0].snapshotSlot != p[1].snapshotSlot || p[2].snapshotSlot != p[3].snapshotSlot || p[0].snapshotSlot == p[2].snapshotSlot {
		t.Errorf("the turns are %d and %d in the east, and %d and %d in the west", p[0].snapshotSlot, p[1].snapshotSlot, p[2].snapshotSlot, p[3].snapshotSlot)
	}
}

func TestWhatStandsStillCostsNothing(t *testing.T) {
	h := newTestHost(t)
	h.crowd("Cart", 50, physics.V(0, 20), 18)
	astrid := h.guest("Astrid")
	h.wait(clock.Second)
	before := astrid.Stats()
	h.wait(clock.Second)
	after := astrid.Stats()
	h.expect(after.Received-before.Received < 1400 && after.Sent == before.Sent, "a quiet second took %+v to %+v", before, after)
	h.expect(len(astrid.View().Actors) == 51, "she sees %d", len(astrid.View().Actors))
}

func TestDistantDoorsAndTheRulesReachEveryoneEarlyOrLate(t *testing.T) {
	onBothTransports(t, func(_ *testing.T, h *testHost) {
		astrid, early := h.admin("Astrid"), h.guest("Early")
		h.set("townportal.Server.DurationSeconds", "60")
		astrid.say("give TownPortal_Tome 1")
		astrid.say("goto 400 0")
		astrid.do(intent.OpenDoor{})
		late := h.guest("Late")
		h.wait(clock.Second)
		for _, p := range []*player{early, late} {
			h.expect(len(p.View().Globals.Doors) == 1 && p.Rules().Portal.Duration == time.Minute, "%s has %+v", p.name, p.View().Globals)
			h.expect(p.View().Roster[0].At.X == 400, "%s has the roster %v", p.name, p.View().Roster)
		}
		farCue := func(cue cue.Cue) bool { return cue.At.X > 300 }
		h.expect(slices.ContainsFunc(astrid.cues, farCue) && !slices.ContainsFunc(early.cues, farCue), "the door's cue went to the wrong players")

		h.now = h.now.Add(time.Minute)
		h.settle()
		h.expect(len(early.View().Globals.Doors)+len(late.View().Globals.Doors) == 0, "the door lives on")
	})
}

func TestMovesFasterThanTheClockGainLittle(t *testing.T) {
	h := newTestHost(t)
	astrid := h.admin("Astrid")
	astrid.say("goto 100 100")
	for range 10 * clock.Second {
		for range 5 {
			astrid.Steer(intent.Move{X: 127})
		}
		h.tick()
	}
	walked := astrid.at().X - 100
	h.expect(walked > 10*content.WalkSpeed && walked < 11.5*content.WalkSpeed, "she went %v m in ten seconds", walked)
}

func TestAFloodOfIntentsIsRefusedByNameAndPasses(t *testing.T) {
	h := newTestHost(t)
	astrid, bjorn := h.guest("Astrid"), h.guest("Bjorn")
	for i := range 1000 {
		astrid.Do(intent.Chat{Line: fmt.Sprint("skål ", i)})
	}
	h.wait(clock.Second)
	astrid.expectTold("too much at once")
	h.expect(bjorn.wasTold("skål 7") && !bjorn.wasTold("skål 8"), "Bjorn heard %q", bjorn.notices)
	astrid.do(intent.Chat{Line: "sorry"})
	bjorn.expectTold("sorry")
}

func TestTheHostItselfRefusesBadIntents(t *testing.T) {
	onBothTransports(t, func(_ *testing.T, h *testHost) {
		astrid, bjorn := h.guest("Astrid"), h.guest("Bjorn")
		astrid.conn.Send(wire.Encode(wire.Request{Intent: intent.Chat{Line: strings.Repeat("a", text.MaxChat+1)}}))
		h.settle()
		astrid.expectTold("at most 200")
		astrid.conn.Send(wire.Encode(wire.Request{Intent: intent.Attack{Aim: math.NaN()}}))
		h.settle()
		astrid.expectGone(wire.Malformed)
		h.expect(!bjorn.wasTold("aaa") && bjorn.State() == client.Playing, "Bjorn was harmed")
	})
}

func TestAStalledClientHoldsNobodyUpAndRejoins(t *testing.T) {
	onBothTransports(t, func(_ *testing.T, h *testHost) {
		astrid, bjorn := h.guest("Astrid"), h.guest("Bjorn")
		bjorn.stalled = true
		h.until("Bjorn is let go", func() bool {
			for range 300 {
				h.Command("say " + strings.Repeat("ᚠ", 150))
			}
			return len(h.peers) == 1
		})
		h.expect(bjorn.conn.DisconnectReason().Code == wire.TooSlow, "he left as %v", bjorn.conn.DisconnectReason())
		h.settle()
		h.expect(astrid.View().Tick >= h.World().Tick()-1, "Astrid fell behind")
		bjorn.stalled = false
		h.until("Bjorn is back", func() bool { return len(h.peers) == 2 && bjorn.State() == client.Playing })
	})
}

func TestTwoPlayersCannotTakeTheSameStack(t *testing.T) {
	h := newTestHost(t)
	astrid, bjorn := h.admin("Astrid"), h.admin("Bjorn")
	chest := h.place("piece_chest_wood", 100, 0)
	astrid.say("goto 98 0")
	bjorn.say("goto 102 0")
	astrid.say("give Wood 20")
	astrid.do(intent.Use{Target: chest})
	astrid.do(intent.QuickMove{From: intent.Slot{Index: slices.IndexFunc(astrid.View().Self.Pack[:], func(s entity.Stack) bool { return s.Count > 0 })}})
	bjorn.do(intent.Use{Target: chest})
	h.expect(h.World().Items(chest, "Wood") == 20, "the wood is not in the chest")
	astrid.Do(intent.TakeAll{})
	bjorn.do(intent.TakeAll{})
	h.expect(astrid.carries("Wood")+bjorn.carries("Wood") == 20, "they have %d and %d", astrid.carries("Wood"), bjorn.carries("Wood"))
}

func TestTheWorldStandsStillOnlyWhenEmptyOrEveryoneAsks(t *testing.T) {
	h := newTestHost(t)
	moves := func() bool {
		before := h.World().Tick()
		h.settle()
		return h.World().Tick() > before
	}
	h.expect(!moves(), "an empty world runs")
	h.SetPaused(true)
	h.guest("Astrid")
	h.expect(!moves(), "solo play does not pause")
	h.guest("Bjorn")
	h.expect(moves(), "one player paused another")
	h.SetPaused(true)
	h.expect(!moves(), "both ask for a pause, and the world runs")
	h.SetPaused(false)
	h.expect(moves(), "the world did not resume")
}

func TestBothTransportsPlayAlike(t *testing.T) {
	var outcomes []string
	onBothTransports(t, func(_ *testing.T, h *testHost) {
		astrid, bjorn := h.admin("Astrid"), h.guest("Bjorn")
		h.crowd("Boar", 150, physics.V(10, 10), 30)
		for leg := range 20 {
			astrid.move, bjorn.move = intent.Steer(physics.Heading(float64(leg)), 0, intent.Run), intent.Move{Y: int8(leg * 50)}
			astrid.do(intent.Attack{Aim: float64(leg)})
			h.wait(9)
		}
		outcomes = append(outcomes, fmt.Sprint(astrid.View().Actors, bjorn.View().Actors, astrid.View().Tick, bjorn.cues))
	})
	if outcomes[0] != outcomes[1] {
		t.Error("the pipe and QUIC ended differently")
	}
}

func TestAClientOverItsBandwidthLosesOnlyPassingSoundsAndDistantPoses(t *testing.T) {
	var r bandwidthBudget
	r.tick(10 * maxDebt)
	if r.snapshotBudget() != minSnapshotBytes || r.cueRange(cue.Swing) != minCueRange || r.cueRange(cue.Warning) != world.Sight {
		t.Errorf("in debt: %d bytes, swings from %v m, warnings from %v m", r.snapshotBudget(), r.cueRange(cue.Swing), r.cueRange(cue.Warning))
	}
	if r.cueRange(cue.Death) != screenRange {
		t.Errorf("in debt: deaths from %v m", r.cueRange(cue.Death))
	}
	for range 2 * clock.Second {
		r.tick(10 * maxDebt)
	}
	if r.snapshotBudget() != maxSnapshotBytes || r.cueRange(cue.Swing) != world.Sight {
		t.Errorf("after two quiet seconds: %d bytes, swings from %v m", r.snapshotBudget(), r.cueRange(cue.Swing))
	}
}

func TestWhatClientsAreSentDoesNotDependOnTheCores(t *testing.T) {
	play := func(cores int) (seen [][]entity.Actor, sent int64) {
		defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(cores))
		h := newTestHost(t)
		const players = 8 * peersPerBatch
		h.crowd("Boar", 200, physics.Vec{}, 70)
		for i := range players {
			h.startJoin(newCharacter(fmt.Sprint("Viking ", i)), h.options.Content, h.dial)
		}
		h.until("all are in", func() bool { return len(h.peers) == players })
		before := h.sent()
		for range clock.Second {
			h.circle()
			h.tick()
		}
		for _, p := range h.players {
			seen = append(seen, p.View().Actors)
		}
		return seen, h.sent() - before
	}
	alone, sentAlone := play(1)
	shared, sentShared := play(8)
	if len(alone[0]) < 50 || !reflect.DeepEqual(alone, shared) || sentAlone != sentShared {
		t.Errorf("on one core %d bytes were sent and on eight %d, or the clients see other things", sentAlone, sentShared)
	}
}

func TestOneTamesWalkCostsItsOwnNoteAndNotTheHerds(t *testing.T) {
	h := newTestHost(t)
	astrid := h.admin("Astrid")
	for i := range 200 {
		must(h.Editor().Place(world.Placement{Prefab: "Boar", At: physics.V(300+float64(i%20), float64(i/20)), By: astrid.id()}))
	}
	wolf := must(h.Editor().Place(world.Placement{Prefab: "Wolf", At: astrid.at().Add(physics.V(2, 0)), By: astrid.id()}))
	astrid.do(intent.Whistle{})
	astrid.move = intent.Steer(physics.V(0, 1), 0, 0)
	h.wait(3 * clock.Second)
	before := astrid.Stats().Received
	h.wait(4 * clock.Second)
	// The snapshots take about 1,300 bytes a second.
	h.expect(astrid.Stats().Received-before < 4*1700, "she received %d bytes in four seconds", astrid.Stats().Received-before)

	h.expect(h.Editor().Remove(wolf-100) == nil, "cannot remove a boar")
	h.settle()
	got := astrid.View().Journal.Tames
	h.expect(len(got) == 200 && slices.Equal(got, h.World().Tames(astrid.id())), "her list of %d differs from the host's", len(got))
}
