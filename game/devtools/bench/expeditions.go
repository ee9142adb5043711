package bench

import (
	"errors"
	"fmt"

	"hearthbond/game/devtools/bot"
	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/intent"
	"hearthbond/gameplay/terrain"
	"hearthbond/physics"
)

func (m *partyMember) teleport(to physics.Vec) error {
	return m.client.Do(intent.Console{Line: fmt.Sprint("goto ", to.X, " ", to.Y)})
}

// delve takes a dungeon's stairs, and then roams and fights round their foot, with a trip home now and then.
func (m *partyMember) delve(entrance physics.Vec) error {
	if terrain.LayerOf(m.at()) == terrain.Surface {
		for _, t := range m.view().Things {
			if t.At == entrance && m.view().Content.KindOf(t).Stairs != nil && m.at().Dist(entrance) < partyRange {
				return errors.Join(m.Enter(bot.Target{ID: t.ID, At: t.At}), m.Idle(clock.Second/2))
			}
		}
		return m.teleport(entrance.Add(physics.V(0, 4)))
	}
	if !terrain.SameLayer(m.base, m.at()) {
		m.base = m.at()
	}
	if m.roundTripIsDue() {
		return m.visitHome()
	}
	return m.roam()
}

// sail boards the party's ship. Whoever has the helm steers round a ring.
func (m *partyMember) sail(middle physics.Vec) error {
	switch m.view().Motion.Ability.Mode {
	case entity.AtHelm:
		ahead := middle.Add(physics.Heading(m.at().Sub(middle).Angle() + 0.5).Scale(partyRange))
		return m.Push(ahead.Sub(m.at()).Unit(), 0, clock.Second/2)
	case entity.OnFoot:
		for _, actor := range m.view().Actors {
			if actor.Prefab == m.load.Island.Ship && actor.At.Dist(middle) < baseRange {
				if err := m.teleport(actor.At.Add(physics.V(0, 2))); err != nil {
					return err
				}
				return m.client.Do(intent.Use{Target: actor.ID})
			}
		}
		return m.teleport(middle.Add(physics.V(0, 2)))
	default:
		return m.Idle(clock.Second)
	}
}

// callRaid brings a raid to the bot's own bed, which must be near.
func (m *partyMember) callRaid() error {
	if err := m.Walk(m.bedOf(m.number).Add(physics.V(0, 2))); err != nil {
		return err
	}
	return m.client.Do(intent.Console{Line: fmt.Sprint("raid ", m.load.Island.Raid)})
}
