package playthrough

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"iter"
	"slices"
	"strings"

	"hearthbond/game/devtools/bot"
	"hearthbond/game/devtools/internal/embedded"
	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/intent"
	"hearthbond/gameplay/inventory"
	"hearthbond/physics"
)

// party is the players of a playthrough, and what they tell each other. Each has a camp
// of their own and follows the whole plan, and they fight the bosses together.
type party struct {
	session  *session
	plan     *plan
	worldMap *worldMap
	out      io.Writer
	// players begins with the leader.
	players []*player
	// avoidUntil says when each place that was lately tried is worth another visit.
	avoidUntil map[physics.Vec]clock.Tick
	// woken is the boss that was last woken, until it is known to have sunk back.
	woken entity.Prefab

	milestones []milestone
	pace       pace
}

// milestone is a goal, and how long the game had been played when the whole party had
// reached it. A night that is slept through adds nothing to that.
type milestone struct {
	title string
	at    clock.Tick
}

func newParty(s *session, options Options) *party {
	world := s.host.World().Snapshot()
	party := &party{
		session: s, plan: embedded.Decode[plan](planFile), worldMap: newWorldMap(s.host.World().Content(), world),
		out: cmp.Or(options.Out, io.Discard), avoidUntil: map[physics.Vec]clock.Tick{},
	}
	for _, guest := range s.clients {
		party.players = append(party.players, newPlayer(party, guest, world, options.Long))
	}
	return party
}

func (pt *party) now() clock.Tick { return pt.session.clock.Ticks() }
func (pt *party) leader() *player { return pt.players[0] }

// playUntil has everyone pursue the goals in turn, up to the one with a title or else to the last.
func (pt *party) playUntil(title string) error {
	var titles []string
	for _, g := range pt.leader().goals {
		titles = append(titles, g.Title)
	}
	count := 1 + slices.Index(titles, cmp.Or(title, titles[len(titles)-1]))
	if count == 0 {
		return fmt.Errorf("this playthrough has no milestone %q; it has: %s", title, strings.Join(titles, "; "))
	}
	return pt.run(func(p *player) error { return p.playGoals(p.goals[:count]) })
}

// run has each player do some work, as a coroutine that gives way after every move. It ends at the first error.
func (pt *party) run(work func(*player) error) (err error) {
	var turns []func() (struct{}, bool)
	for _, p := range pt.players {
		next, stop := iter.Pull(func(yield func(struct{}) bool) {
			p.awaitTick = func() bool { return yield(struct{}{}) }
			if failure := work(p); err == nil {
				err = failure
			}
		})
		defer stop()
		turns = append(turns, next)
	}
	for {
		turns = slices.DeleteFunc(turns, func(next func() (struct{}, bool)) bool {
			_, playing := next()
			return !playing
		})
		if err != nil || len(turns) == 0 {
			return err
		}
		if ended := pt.session.step(); ended != nil {
			for _, p := range pt.players {
				p.ended = ended
			}
		}
	}
}

// errPartyEnded stops the others once one player has given up.
var errPartyEnded = errors.New("the party has given up")

// noteMilestone records and prints a goal, if that was the last player to reach it.
func (pt *party) noteMilestone(index int) {
	if all(pt.players, func(p *player) bool { return p.goals[index].noted })() {
		title := pt.leader().goals[index].Title
		pt.milestones = append(pt.milestones, milestone{title, pt.now()})
		pt.report(title)
	}
}

func (pt *party) report(line string) { fmt.Fprintf(pt.out, "%s  %s\n", gameTime(pt.now()), line) }

// stock counts what all the players own of an item.
func (pt *party) stock(item entity.Item) (count int) {
	for _, p := range pt.players {
		count += p.stock(item)
	}
	return count
}

// borrow takes something on a bill from the chest of a friend who can spare it, and reports whether any
// can. For what is precious and still in their pack, it waits a while at home.
func (p *player) borrow(bill inventory.Slots) bool {
	for _, raw := range bill {
		for _, friend := range p.players {
			spare := min(friend.stock(raw.Item), raw.Count-friend.bill(append(friend.needsOf(friend.goals), raw)).Count(raw.Item))
			chest := friend.depotWhere(func(d *depot) bool { return p.kindOf(d.prefab).Stores() && d.holds.Count(raw.Item) > 0 })
			switch {
			case friend == p || spare <= 0:
			case chest != nil:
				p.withdraw(chest, raw.Item, spare)
				return true
			case p.view.Content.Item(raw.Item).Precious && !friend.isKit(raw.Item):
				p.comeHome()
				defer p.doing(waiting)()
				p.pause(5 * clock.Second)
				return true
			}
		}
	}
	return false
}

// hand drops some of an item at the feet of a friend who is in sight, and has them pick it up.
func (p *player) hand(friend *player, item entity.Item, count int) {
	slot := p.slotOf(item)
	if slot < 0 || count <= 0 || p.view.Actor(friend.view.Self.ID) == nil {
		return
	}
	p.try(func() error { return p.bot.Reach(bot.Target{ID: friend.view.Self.ID, At: friend.at()}) })
	p.approach(friend.at(), 1)
	p.do(intent.Drop{From: intent.Slot{Index: slot}, Count: count})
	if pile := p.nearestThing(p.at(), func(t *entity.Thing) bool { return t.Stack.Item == item }); pile != nil {
		friend.client.Do(intent.Use{Target: pile.ID})
		p.pause(answerTicks)
	}
}
