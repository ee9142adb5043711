package host

import (
	"testing"

	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/intent"
	"hearthbond/gameplay/interact"
	"hearthbond/physics"
)

func (p *player) query() interact.Player { return interact.Of(p.View(), p.Rules()) }

func TestFriendsFarApartSeeEachOthersPingsMapsAndDeaths(t *testing.T) {
	h := newTestHost(t)
	astrid, bjorn := h.admin("Astrid"), h.guest("Bjorn")
	far := physics.V(400, 0)
	astrid.say("goto 400 0")
	h.wait(2 * clock.Second)
	friends := bjorn.query().Friends(5)
	h.expect(len(friends) == 1 && friends[0].Health == 1 && friends[0].Way.Dist(far) < 10, "his friends are %+v", friends)

	astrid.do(intent.Ping{At: physics.V(1, 1)})
	astrid.do(intent.Ping{At: far})
	pings := bjorn.query().Pings()
	h.expect(len(pings) == 1 && pings[0].At == far, "he sees the pings %+v", pings)
	h.wait(8 * clock.Second)
	h.expect(len(bjorn.query().Pings()) == 0, "the ping has not faded")

	astrid.do(intent.Pin{At: far, Text: "tin"})
	astrid.do(intent.Pin{At: far, Text: "copper", Icon: "CopperOre"}) // in its place
	h.expect(!bjorn.View().Journal.Explored.Has(far), "he has her map unasked")
	astrid.do(intent.ShareMap{})
	h.until("he has her map", func() bool { return bjorn.View().Journal.Explored.Has(far) && len(bjorn.View().Journal.Pins) == 1 })
	h.expect(bjorn.View().Journal.Pins[0].Icon == "CopperOre", "his pins are %+v", bjorn.View().Journal.Pins)

	astrid.say("die")
	bjorn.expectTold("Astrid has died.")
}
