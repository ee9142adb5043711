package playthrough

import (
	"cmp"
	"fmt"
	"io"
	"slices"

	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
)

// activity is what a player is busy with. Where one interrupts another, only the inner one counts.
type activity uint8

const (
	homework  activity = iota // crafting, building and trading
	walking                   // to somewhere that is out of sight
	hauling                   // the same, with a cart or too much metal to run
	sailing                   // and boarding
	gathering                 // picking, felling, mining, fishing and searching
	delving                   // finding the way through a dungeon
	fighting                  // and hunting
	duelling                  // with a boss or a keeper
	taming                    // and breeding
	waiting                   // for a smelter, a raid, a friend or one's health
	activities
)

var activityNames = [activities]string{
	"crafting and building", "walking", "hauling", "sailing", "gathering", "exploring dungeons",
	"fighting", "fighting bosses and keepers", "taming", "waiting",
}

// pace is how a party's time was spent.
type pace struct {
	// spent sums the ticks of all the players.
	spent  [activities]clock.Tick
	deaths int
	// lastUnlock is when anybody last unlocked something. The longest time without ended at gapEnd.
	lastUnlock, longestGap, gapEnd clock.Tick
}

// doing sets the player's activity, until the function that it returns is called.
func (p *player) doing(now activity) (done func()) {
	before := p.activity
	p.activity = now
	return func() { p.activity = before }
}

// noteUnlocks looks for what is new to the player: a recipe, a piece, a perk, a bond, its gift, or a boss's death.
func (p *player) noteUnlocks() {
	journal, level := &p.view.Journal, p.home.level(p.view.Content)
	held := func(item entity.Item) bool { return slices.Contains(journal.Known, item) }
	count := len(p.view.Self.Bonds) + len(p.view.Self.Deep) + len(p.view.Globals.Keys)
	learn := func(cost []entity.Stack, needs int) {
		if needs <= level && all(cost, func(part entity.Stack) bool { return held(part.Item) })() {
			count++
		}
	}
	for _, recipe := range p.view.Content.Recipes() {
		learn(recipe.Cost, recipe.Level)
	}
	for _, piece := range p.view.Content.Pieces() {
		learn(piece.Cost, piece.Level)
	}
	for _, skill := range journal.Levels {
		count += skill.Level
	}
	if count > p.unlocks {
		p.unlocks = count
		p.pace.endGap(p.now())
	}
}

func (m *pace) endGap(now clock.Tick) {
	if gap := now - m.lastUnlock; gap > m.longestGap {
		m.longestGap, m.gapEnd = gap, now
	}
	m.lastUnlock = now
}

// share returns the part of all the time that went on an activity.
func (m *pace) share(of activity) float64 {
	total := clock.Tick(1)
	for _, ticks := range m.spent {
		total += ticks
	}
	return float64(m.spent[of]) / float64(total)
}

// write prints the pace of a playthrough that ends now.
func (m *pace) write(out io.Writer, now clock.Tick) {
	m.endGap(now)
	var ranked []activity
	for a := range activities {
		ranked = append(ranked, a)
	}
	slices.SortStableFunc(ranked, func(a, b activity) int { return cmp.Compare(m.spent[b], m.spent[a]) })
	fmt.Fprintln(out)
	for _, a := range ranked {
		fmt.Fprintf(out, "%6.1f%%  %s\n", 100*m.share(a), activityNames[a])
	}
	fmt.Fprintf(out, "\nDeaths: %d\nLongest time with nothing unlocked: %s, up to %s\n", m.deaths, gameTime(m.longestGap), gameTime(m.gapEnd))
}

// level returns the level of the camp's best station.
func (c *camp) level(defs *content.Registry) int {
	level := 1
	for prefab := range c.pieces {
		if kind, _ := defs.Thing(prefab); kind.Improves != "" {
			level++
		}
	}
	return level
}
