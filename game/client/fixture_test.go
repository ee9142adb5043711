package client

import (
	"testing"
	"time"

	"hearthbond/game/internal/wire"
	"hearthbond/gameplay/content/contenttest"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/intent"
	"hearthbond/gameplay/movement"
	"hearthbond/gameplay/terrain"
	"hearthbond/physics"
)

const (
	me    entity.ID = 1
	other entity.ID = 2
)

var (
	east    = intent.Move{X: 127}
	worldID = entity.WorldID{7}
)

type memoryStore struct {
	bonds []entity.Bond
	fault error
}

func (*memoryStore) Name() string                         { return "Astrid" }
func (*memoryStore) Looks() entity.Looks                  { return entity.Looks{} }
func (*memoryStore) Identity() entity.Identity            { return entity.Identity{1} }
func (*memoryStore) Sign([]byte) []byte                   { return nil }
func (k *memoryStore) Bonds(entity.WorldID) []entity.Bond { return k.bonds }

func (k *memoryStore) SaveBond(bond entity.Bond) error {
	if k.fault == nil {
		k.bonds = append(k.bonds, bond)
	}
	return k.fault
}

// mockHost is a client, and the host's end of its pipe for a test to speak through.
type mockHost struct {
	*Client
	t     *testing.T
	store memoryStore
	now   time.Time
	dials int
	host  *wire.Conn
	state wire.Snapshot
}

func newMockHost(t *testing.T) *mockHost {
	p := &mockHost{t: t, now: time.Unix(0, 0)}
	p.Client = New(Options{Content: contenttest.Base(), Character: &p.store, Clock: func() time.Time { return p.now }, Dial: func() (conn *wire.Conn) {
		p.dials++
		conn, p.host = wire.Pipe()
		return conn
	}})
	return p
}

// playing returns a client that stands at 32, 32, in the middle of the one zone that it holds.
func playing(t *testing.T) *mockHost {
	p := newMockHost(t)
	p.welcome()
	return p
}

func (p *mockHost) welcome() {
	at, ground := physics.V(32, 32), new(terrain.Ground)
	p.send(wire.Challenge{World: worldID}, wire.Self{ID: me}, wire.PackGround(terrain.ZoneOf(at), ground), wire.Zone{ID: terrain.ZoneOf(at)},
		wire.ActorChanges{Profiles: []entity.Profile{{ID: me, Prefab: "Player"}}})
	p.state = wire.Snapshot{Tick: 100, Motion: entity.Motion{Body: entity.Body{At: at, Stamina: 100}, Ability: movement.OnFoot(0, 100)}}
	p.host.SendOrdered(p.next(entity.Pose{ID: me, At: at}))
	p.Poll()
	p.host.Receive()
}

func (p *mockHost) send(messages ...wire.Message) {
	for _, message := range messages {
		p.host.Send(wire.Encode(message))
	}
	p.Poll()
}

// next returns the next snapshot, made of the host's state and some poses.
func (p *mockHost) next(poses ...entity.Pose) []byte {
	p.state.Serial++
	p.state.Tick += wire.SnapshotEvery
	datagram := p.state.Append(nil)
	for _, pose := range poses {
		datagram = wire.Diff(pose.ID, 0, wire.QuantizedPose{}, wire.Quantize(&pose)).Append(datagram)
	}
	return datagram
}

func (p *mockHost) snapshot(poses ...entity.Pose) {
	p.host.SendDatagram(p.next(poses...))
	p.Poll()
}

func (p *mockHost) steer(move intent.Move, ticks int) {
	for range ticks {
		p.Steer(move)
	}
}

func (p *mockHost) lastInput() (input wire.Input) {
	p.t.Helper()
	packets, _ := p.host.Receive()
	if len(packets) == 0 || input.Decode(packets[len(packets)-1].Bytes) != nil {
		p.t.Fatal("the client sent no input")
	}
	return input
}

func (p *mockHost) expectAt(what string, got, want physics.Vec) {
	p.t.Helper()
	if got.Dist(want) > 0.02 {
		p.t.Errorf("%s is at %.3f, want %.3f", what, got, want)
	}
}
