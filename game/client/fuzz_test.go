package client

import (
	"testing"

	"hearthbond/game/internal/wire"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/movement"
	"hearthbond/gameplay/rules"
	"hearthbond/gameplay/terrain"
	"hearthbond/gameplay/view"
	"hearthbond/physics"
)

// FuzzWhatAHostSends holds that after any message and datagram a client either
// plays on, with everybody somewhere, or has left for a reason.
func FuzzWhatAHostSends(f *testing.F) {
	at := physics.V(33, 32)
	wall := entity.Thing{ID: 7, Prefab: "wood_wall", At: at, Yaw: 0.3, Size: 1.5}
	state := wire.Snapshot{Serial: 2, Tick: 102, Motion: entity.Motion{Body: entity.Body{At: at, Stamina: 100}, Ability: movement.OnFoot(0, 100)}}
	snapshot := wire.Diff(other, 0, wire.QuantizedPose{}, wire.Quantize(&entity.Pose{ID: other, At: at})).Append(state.Append(nil))
	for _, message := range []wire.Message{
		wire.Thing(wall), wire.Zone{ID: terrain.ZoneOf(at), Things: []entity.Thing{wall}}, wire.ZoneLeft{ID: terrain.ZoneOf(at)},
		wire.ThingGone{ID: 7}, wire.PackGround(terrain.ZoneOf(at), nil), wire.Rules(rules.Defaults()),
		wire.ActorChanges{Serial: 2, Profiles: []entity.Profile{{ID: other, Prefab: "Boar"}}, Gone: []entity.ID{me}},
		wire.Self{ID: me, Bonds: []entity.Bond{{World: worldID, Kind: "Boar"}}}, wire.Doors{Opened: []view.Door{{Caster: me}}},
		wire.RosterPositions{Positions: []wire.RosterPosition{{X: 1}}}, wire.Manifest{Packs: []wire.PackInfo{{Size: 1}}},
	} {
		f.Add(wire.Encode(message), snapshot)
	}
	f.Fuzz(func(t *testing.T, message, datagram []byte) {
		p := playing(t)
		p.steer(east, 2)
		p.host.Send(message)
		p.host.SendOrdered(datagram)
		p.Poll()
		p.steer(east, 5)
		p.Frame(0.02, 0.5)
		if p.State() != Playing {
			if !p.DisconnectReason().IsSet() {
				t.Errorf("the state is %v, for no reason", p.State())
			}
			return
		}
		if at := p.View().Motion.Body.At; !at.Finite() {
			t.Errorf("the player is at %v", at)
		}
		for _, actor := range p.View().Actors {
			if !actor.At.Finite() {
				t.Errorf("a %s is at %v", actor.Prefab, actor.At)
			}
		}
	})
}
