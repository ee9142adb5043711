package client

import (
	"errors"
	"strings"
	"testing"

	"hearthbond/game/internal/wire"
	"hearthbond/gameplay/content/contenttest"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/intent"
	"hearthbond/gameplay/terrain"
	"hearthbond/physics"
)

func (p *mockHost) hangUp(code wire.DisconnectCode) {
	p.host.Close(wire.DisconnectReason{Code: code})
	p.Poll()
}

func TestOnlyAnAccidentIsFollowedByRejoining(t *testing.T) {
	for code, want := range map[wire.DisconnectCode]State{
		wire.Dropped: Rejoining, wire.TooSlow: Rejoining,
		wire.Replaced: Gone, wire.Kicked: Gone, wire.Banned: Gone, wire.HostClosed: Gone,
	} {
		p := playing(t)
		if p.hangUp(code); p.State() != want || (p.Err() != nil) != (want == Gone) {
			t.Errorf("after %v the state is %v, with %v", code, p.State(), p.Err())
		}
	}
}

func TestAFirstJoinThatFailsExplainsPortForwarding(t *testing.T) {
	p := newMockHost(t)
	if p.hangUp(wire.Unreachable); p.State() != Gone || !strings.Contains(p.Err().Error(), "forward") {
		t.Errorf("the state is %v, with %v", p.State(), p.Err())
	}
}

func TestTheViewStandsWhileRejoiningAndIsThenReplaced(t *testing.T) {
	p := playing(t)
	view := p.View()
	p.send(wire.Thing{ID: 9, Prefab: "Rock", At: physics.V(35, 32)})
	p.hangUp(wire.Dropped)
	p.Poll()
	p.Do(intent.PickUp{})
	if len(view.Things) != 1 || len(p.TakeNews().Notices) != 1 {
		t.Error("the view went blank, or an intent vanished without a word")
	}
	if p.welcome(); p.State() != Playing || len(view.Things) != 0 {
		t.Errorf("the state is %v, with %d things from before", p.State(), len(view.Things))
	}
}

func TestRejoiningIsPacedAndGivesUp(t *testing.T) {
	p := playing(t)
	for range 3 * retryFor / retryEvery {
		p.hangUp(wire.Unreachable)
		p.now = p.now.Add(retryEvery / 2)
	}
	if want := 2 + int(retryFor/retryEvery); p.State() != Gone || p.dials != want {
		t.Errorf("the state is %v after %d dials, want %d", p.State(), p.dials, want)
	}
}

func TestNonsenseFromAHostEndsTheSession(t *testing.T) {
	p := playing(t)
	p.host.Send([]byte{5, 0xff})
	if p.Poll(); p.State() != Gone || p.DisconnectReason().Code != wire.Malformed {
		t.Errorf("the state is %v, with %v", p.State(), p.Err())
	}
}

func TestBondsOfThisWorldAreKeptOnce(t *testing.T) {
	p := playing(t)
	self := wire.Self{ID: me, Bonds: []entity.Bond{{World: worldID, Kind: "Boar", Signature: []byte{1}}, {World: entity.WorldID{8}, Kind: "Wolf"}}}
	p.store.fault = errors.New("disk full")
	p.send(self, self)
	if notices := p.TakeNews().Notices; len(notices) != 1 || !strings.Contains(contenttest.Base().Text.Words(notices[0].Text), "disk full") {
		t.Errorf("the player was told %v", notices)
	}
	p.store.fault = nil
	if p.send(self, self); len(p.store.bonds) != 1 || p.store.bonds[0].Kind != "Boar" {
		t.Errorf("kept %v", p.store.bonds)
	}
}

func TestLeavingAZoneDropsItsGroundAndThings(t *testing.T) {
	p := playing(t)
	at := physics.V(35, 32)
	p.send(wire.Thing{ID: 9, Prefab: "Rock", At: at}, wire.ZoneLeft{ID: terrain.ZoneOf(at)})
	if view := p.View(); len(view.Things) > 0 || view.Terrain[terrain.ZoneOf(at)] != nil || view.Space.Touches(physics.Circle(at, 5), physics.Solid) {
		t.Error("some of the zone is left")
	}
}

func TestNewsThatNobodyTakesStaysBounded(t *testing.T) {
	p := playing(t)
	for i := range 2 * maxNews {
		p.send(wire.Cue{Who: entity.ID(i)})
	}
	if cues := p.TakeNews().Cues; len(cues) > maxNews || cues[len(cues)-1].Who != 2*maxNews-1 {
		t.Errorf("%d cues", len(cues))
	}
}
