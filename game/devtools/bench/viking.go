package bench

import (
	"errors"
	"math/rand/v2"
	"slices"

	"hearthbond/game/devtools/bot"
	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/intent"
	"hearthbond/gameplay/view"
	"hearthbond/physics"
)

const (
	// legLasts is how long a party makes for one place.
	legLasts = 8 * clock.Second
	// march is how far a bot walks before it looks round again, in metres.
	march = 5
	// alertRange is how near a foe must be for a bot to attack it, or loot to fetch it.
	alertRange = 6
	// errandEvery is how often each bot makes a round trip by portal.
	errandEvery = clock.Minute
)

// viking is one bot of a party. The party keeps together without a word, since
// each works out the same goal from the world's tick.
type viking struct {
	*bot.Pilot
	layout
	seat   bot.Seat
	number int
	// errands counts round trips, which go by town door and wood portal in turn.
	errands    int
	nextErrand clock.Tick
}

// play goes on until the seat fails.
func (l layout) play(seat bot.Seat, number int) error {
	v := &viking{Pilot: bot.NewPilot(seat), layout: l, seat: seat, number: number, errands: number}
	v.nextErrand = v.view().Tick + errandEvery*clock.Tick(number)/clock.Tick(l.Players)
	// The dead would drop their kit and their tames, and the load would dwindle.
	for _, line := range []string{"devcommands", "god"} {
		if err := seat.Do(intent.Console{Line: line}); err != nil {
			return err
		}
	}
	for {
		if err := v.act(); err != nil && !errors.Is(err, bot.ErrNoWay) {
			return err
		}
		if err := v.Idle(1); err != nil {
			return err
		}
	}
}

func (v *viking) view() *view.View { return v.seat.View() }
func (v *viking) at() physics.Vec  { return v.view().Motion.Body.At }

func (v *viking) act() error {
	camp := v.campOf(v.number)
	if v.at().Dist(camp) > plotSize/2 {
		return v.cross(v.camp((v.number/partySize + 1) % v.camps()).Add(westPortal))
	}
	if v.view().Tick >= v.nextErrand {
		v.nextErrand += errandEvery
		if v.errands++; v.errands%2 == 0 {
			return v.visitHome()
		}
		return v.cross(camp.Add(eastPortal))
	}
	if v.at().Dist(camp) <= beat+alertRange {
		if foe, near := v.foe(); near {
			return v.Hit(foe)
		}
		if loot, near := v.nearest(v.at(), func(t *entity.Thing) bool { return v.view().Content.KindOf(t).Loose }); near && v.hasRoom() {
			return v.DoAt(loot, intent.PickUp{})
		}
	}
	// A search for a spot within a tree or a portal would cost the bots' process dearly.
	ahead := v.at().Add(v.goal().Sub(v.at()).Limit(march))
	return v.Walk(v.view().Space.Slide(ahead, 1.5*content.PlayerRadius, physics.Vec{}, physics.Solid|physics.PieceNonsolid))
}

// goal returns this bot's place in the ring that the party makes for.
func (v *viking) goal() physics.Vec {
	dice := rand.New(rand.NewPCG(uint64(v.number/partySize), uint64(v.view().Tick/legLasts)))
	middle := physics.V(2*dice.Float64()-1, 2*dice.Float64()-1).Limit(1).Scale(beat)
	return v.campOf(v.number).Add(middle).Add(physics.Heading(float64(v.number)).Scale(2))
}

// foe finds a wild creature nearby that will stand and fight.
func (v *viking) foe() (foe bot.Target, found bool) {
	nearest := float64(alertRange)
	for i := range v.view().Actors {
		actor := &v.view().Actors[i]
		if gap := actor.At.Dist(v.at()); gap < nearest && actor.Keeper == 0 {
			if kind := v.view().Content.Creature(actor.Prefab); kind != nil && kind.Nature != content.Timid {
				foe, found, nearest = bot.Target{ID: actor.ID, At: actor.At}, true, gap
			}
		}
	}
	return foe, found
}

// nearest finds a thing within alertRange of a place.
func (v *viking) nearest(to physics.Vec, wanted func(*entity.Thing) bool) (target bot.Target, found bool) {
	nearest := float64(alertRange)
	for _, collider := range v.view().Space.Overlap(physics.Circle(to, nearest), physics.Item|physics.PieceNonsolid, nil) {
		if t := v.view().Things[entity.ID(collider.Owner)]; wanted(t) && t.At.Dist(to) < nearest {
			target, found, nearest = bot.Target{ID: t.ID, At: t.At}, true, t.At.Dist(to)
		}
	}
	return target, found
}

func (v *viking) hasRoom() bool { return slices.Contains(v.view().Self.Pack[:], entity.Stack{}) }

// cross goes through the wood portal at a place, and waits for the trip.
func (v *viking) cross(at physics.Vec) error {
	portal, seen := v.nearest(at, func(t *entity.Thing) bool { return v.view().Content.KindOf(t).TaggedPortal })
	if !seen {
		return v.Walk(at.Add(physics.V(0, 2)))
	}
	if err := v.Enter(portal); err != nil {
		return err
	}
	return v.Idle(clock.Second / 2)
}

// visitHome opens a town door, takes it, and comes back by the field.
func (v *viking) visitHome() error {
	if err := v.seat.Do(intent.OpenDoor{}); err != nil {
		return err
	}
	doors := v.view().Globals.Doors
	i := slices.IndexFunc(doors, func(door view.Door) bool { return door.Caster == v.view().Self.ID })
	if i < 0 {
		return nil
	}
	door := doors[i]
	if err := v.Enter(bot.Target{ID: door.ID, At: door.At}); err != nil {
		return err
	}
	if err := v.Idle(clock.Second / 2); err != nil {
		return err
	}
	return v.DoAt(bot.Target{ID: door.Field, At: door.FieldAt}, intent.Use{Target: door.Field})
}
