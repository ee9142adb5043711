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
	// goalInterval is how long a party makes for one place.
	goalInterval = 8 * clock.Second
	// walkDistance is how far a bot walks before it looks round again, in metres.
	walkDistance = 5
	// alertRange is how near a foe must be for a bot to attack it, or loot to fetch it.
	alertRange = 6
	// roundTripInterval is how often each bot makes a round trip by portal.
	roundTripInterval = clock.Minute
)

// partyMember is one bot of a party. The party keeps together without a word, since
// each works out the same goal from the world's tick.
type partyMember struct {
	*bot.Bot
	layout
	client bot.Client
	load   *load
	number int
	// base is what the party roams round: its camp, or the foot of a dungeon's stairs.
	base physics.Vec
	// roundTrips go by town door and wood portal in turn.
	roundTrips    int
	nextRoundTrip clock.Tick
}

// play goes on until the client fails.
func (l layout) play(player bot.Client, number int) error {
	m := &partyMember{Bot: bot.New(player), layout: l, client: player, load: readLoad(), base: l.campOf(number), number: number, roundTrips: number}
	m.nextRoundTrip = m.view().Tick + roundTripInterval*clock.Tick(number)/clock.Tick(l.Players)
	// The dead would drop their kit and their tames, and the load would dwindle.
	for _, line := range []string{"devcommands", "god"} {
		if err := player.Do(intent.Console{Line: line}); err != nil {
			return err
		}
	}
	for {
		pause := clock.Tick(1)
		if err := m.act(); errors.Is(err, bot.ErrUnreachable) {
			pause = clock.Second // a search that fails takes the bots' process long
		} else if err != nil {
			return err
		}
		if err := m.Idle(pause); err != nil {
			return err
		}
	}
}

func (m *partyMember) view() *view.View { return m.client.View() }
func (m *partyMember) at() physics.Vec  { return m.view().Motion.Body.At }

func (m *partyMember) act() error {
	plot, camp := m.number/partySize, m.campOf(m.number)
	switch {
	case m.role(plot) == belowGround:
		return m.delve(camp)
	case m.role(plot) == atSea:
		return m.sail(camp)
	case m.at().Dist(camp) > plotSize/2:
		return m.cross(m.camp(m.nextHome(plot)).Add(westPortal))
	case m.Sites != nil && m.number == 0 && m.view().Globals.Raid.Kind == "":
		return m.callRaid()
	case !m.roundTripIsDue():
		return m.roam()
	case m.roundTrips%2 == 0:
		return m.visitHome()
	}
	return m.cross(camp.Add(eastPortal))
}

// roundTripIsDue also counts the trip, and sets the time of the next.
func (m *partyMember) roundTripIsDue() bool {
	due := m.view().Tick >= m.nextRoundTrip
	if due {
		m.nextRoundTrip += roundTripInterval
		m.roundTrips++
	}
	return due
}

// roam fights, picks up loot, or walks a little way with the party.
func (m *partyMember) roam() error {
	if m.at().Dist(m.base) <= partyRange+alertRange {
		if foe, near := m.foe(); near {
			return m.Hit(foe)
		}
		if loot, near := m.nearest(m.at(), func(t *entity.Thing) bool { return m.view().Content.KindOf(t).Loose }); near && m.hasRoom() {
			return m.DoAt(loot, intent.PickUp{})
		}
	}
	// A search for a spot within a tree or a portal would cost the bots' process dearly.
	ahead := m.at().Add(m.goal().Sub(m.at()).Limit(walkDistance))
	return m.Walk(m.view().Space.Slide(ahead, 1.5*content.PlayerRadius, physics.Vec{}, physics.Solid|physics.PieceNonsolid))
}

// goal returns this bot's place in the ring that the party makes for.
func (m *partyMember) goal() physics.Vec {
	rng := rand.New(rand.NewPCG(uint64(m.number/partySize), uint64(m.view().Tick/goalInterval)))
	middle := physics.V(2*rng.Float64()-1, 2*rng.Float64()-1).Limit(1).Scale(partyRange)
	return m.base.Add(middle).Add(physics.Heading(float64(m.number)).Scale(2))
}

// foe finds a wild creature nearby that will stand and fight.
func (m *partyMember) foe() (foe bot.Target, found bool) {
	nearest := float64(alertRange)
	for i := range m.view().Actors {
		actor := &m.view().Actors[i]
		if gap := actor.At.Dist(m.at()); gap < nearest && actor.Keeper == 0 {
			if kind := m.view().Content.Creature(actor.Prefab); kind != nil && kind.Nature != content.Timid && m.sees(actor.At) {
				foe, found, nearest = bot.Target{ID: actor.ID, At: actor.At}, true, gap
			}
		}
	}
	return foe, found
}

func (m *partyMember) sees(at physics.Vec) bool {
	_, walled := m.view().Space.Raycast(m.at(), at, physics.Wall, 0)
	return !walled
}

// nearest finds a thing within alertRange of a place.
func (m *partyMember) nearest(to physics.Vec, wanted func(*entity.Thing) bool) (target bot.Target, found bool) {
	nearest := float64(alertRange)
	for _, collider := range m.view().Space.Overlap(physics.Circle(to, nearest), physics.Item|physics.PieceNonsolid, nil) {
		if t := m.view().Things[entity.ID(collider.Owner)]; wanted(t) && t.At.Dist(to) < nearest {
			target, found, nearest = bot.Target{ID: t.ID, At: t.At}, true, t.At.Dist(to)
		}
	}
	return target, found
}

func (m *partyMember) hasRoom() bool { return slices.Contains(m.view().Self.Pack[:], entity.Stack{}) }

// cross goes through the wood portal at a place, and waits for the trip.
func (m *partyMember) cross(at physics.Vec) error {
	portal, seen := m.nearest(at, func(t *entity.Thing) bool { return m.view().Content.KindOf(t).TaggedPortal })
	if !seen {
		return m.Walk(at.Add(physics.V(0, 2)))
	}
	if err := m.Enter(portal); err != nil {
		return err
	}
	return m.Idle(clock.Second / 2)
}

// visitHome opens a town door, takes it, and comes back by the field.
func (m *partyMember) visitHome() error {
	if err := m.client.Do(intent.OpenDoor{}); err != nil {
		return err
	}
	doors := m.view().Globals.Doors
	i := slices.IndexFunc(doors, func(door view.Door) bool { return door.Caster == m.view().Self.ID })
	if i < 0 {
		return nil
	}
	door := doors[i]
	if err := m.Enter(bot.Target{ID: door.ID, At: door.At}); err != nil {
		return err
	}
	if err := m.Idle(clock.Second / 2); err != nil {
		return err
	}
	return m.DoAt(bot.Target{ID: door.Field, At: door.FieldAt}, intent.Use{Target: door.Field})
}
