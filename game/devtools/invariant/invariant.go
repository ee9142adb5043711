// Package invariant watches a world for what must never happen in it. It looks only at
// what goes into each step and what the world's queries show, and shares no code with
// the rules that it holds to account.
package invariant

import (
	"fmt"
	"iter"

	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/intent"
	"hearthbond/gameplay/world"
)

// Rule is something that always holds, in words.
type Rule string

// The rules.
const (
	ItemsAccounted   Rule = "every item has a named source or sink"
	MetalStays       Rule = "nothing saves metal its journey"
	BodiesFree       Rule = "no body is in a solid"
	ArrivalsDry      Rule = "no body arrives in the water"
	BondsEarned      Rule = "a bond exists only by its sacrifice"
	AnimalsKept      Rule = "nobody takes another's animal"
	OnlyTamesAboard  Rule = "only tames stay aboard"
	GravesMarked     Rule = "each grave has its marker"
	LinksStand       Rule = "a third portal cuts no link"
	WayOut           Rule = "nothing below ground is shut in"
	RefillsWait      Rule = "no dungeon fills while anyone or anything of theirs is inside"
	FallenLie        Rule = "a fallen player does nothing, and not for long"
	AbsentSpared     Rule = "raiders hurt nothing of one who is offline"
	RaidersGo        Rule = "no raider outlasts its raid"
	SavingIsLossless Rule = "saving and loading changes no future"
)

// ViolationError is a rule that was broken.
type ViolationError struct {
	Rule   Rule
	Tick   clock.Tick
	Detail string
}

func (v *ViolationError) Error() string {
	return fmt.Sprintf("at tick %d it does not hold that %s: %s", v.Tick, v.Rule, v.Detail)
}

// auditEvery is how often the rules that need a look at the whole world are checked.
const auditEvery = 5 * clock.Second

// Checker holds one world to the rules, from whatever moment it was made at.
type Checker struct {
	world    *world.World
	bodies   bodies
	stock    map[entity.Item]int
	metal    metal
	links    map[entity.ID]link
	undone   map[entity.ID]bool
	raid     raid
	reloaded reloaded

	// These three belong to the step that is being checked.
	in    *world.Input
	out   *world.Output
	first *ViolationError
}

// New returns a checker that takes the world as it is for right.
func New(w *world.World) *Checker {
	c := &Checker{world: w, stock: countItems(w), links: linksOf(w), undone: undoneIn(w)}
	c.raid = raid{state: w.Raid(), began: w.Tick(), raiders: map[entity.ID]clock.Tick{}}
	c.bodies.update(w)
	c.metal.start(c)
	return c
}

// Tick returns the tick that the world is at.
func (c *Checker) Tick() clock.Tick { return c.world.Tick() }

// Check must follow each step of the world. It returns the first *ViolationError that it finds.
func (c *Checker) Check(in world.Input, out world.Output) error {
	c.in, c.out = &in, &out
	c.bodies.update(c.world)
	for _, entry := range out.Ledger {
		c.stock[entry.Item] += entry.Change
	}
	c.checkMetal()
	c.checkBodies()
	c.checkBonds()
	c.checkKeepers()
	c.checkLinks()
	c.checkRefills()
	c.checkFalls()
	c.checkRaid()
	c.checkReloading()
	if !in.Paused && c.world.Tick()%auditEvery == 0 {
		return c.Audit()
	}
	return c.takeViolation()
}

// Audit checks now what Check looks into only every few seconds.
func (c *Checker) Audit() error {
	c.checkStock()
	c.checkGraves()
	c.checkWaysOut()
	c.checkRaiders()
	return c.takeViolation()
}

func (c *Checker) takeViolation() error {
	if c.first == nil {
		return nil
	}
	defer func() { c.first = nil }()
	return c.first
}

// require notes a violation unless ok.
func (c *Checker) require(ok bool, rule Rule, format string, args ...any) {
	if !ok && c.first == nil {
		c.first = &ViolationError{rule, c.world.Tick(), fmt.Sprintf(format, args...)}
	}
}

// granted yields the step's intents that were not refused, and whose they were.
func (c *Checker) granted() iter.Seq2[entity.ID, intent.Intent] {
	return func(yield func(entity.ID, intent.Intent) bool) {
		for i, refusal := range c.out.Refusals {
			if request := c.in.Intents[i]; refusal == "" && c.bodies.byID[request.Player] != nil && !yield(request.Player, request.Intent) {
				return
			}
		}
	}
}
