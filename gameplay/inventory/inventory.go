// Package inventory moves items between slots. No function here makes or
// destroys an item, or changes its state: what does not fit is handed back.
package inventory

import (
	"cmp"
	"slices"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/text"
)

// Slots is a pack, a chest or a part of either.
type Slots []entity.Stack

// Count returns how many of an item there are, in any state.
func (s Slots) Count(item entity.Item) int {
	total := 0
	for _, stack := range s {
		if stack.Item == item {
			total += stack.Count
		}
	}
	return total
}

// CountHeavy returns how many heavy items there are.
func (s Slots) CountHeavy(defs *content.Registry) int {
	total := 0
	for _, stack := range s {
		if stack.Count > 0 && defs.Item(stack.Item).Heavy {
			total += stack.Count
		}
	}
	return total
}

// Empty reports whether no slot holds anything.
func (s Slots) Empty() bool {
	return !slices.ContainsFunc(s, func(stack entity.Stack) bool { return stack.Count > 0 })
}

// AppendStacks appends to dst the stack of each slot that holds anything.
func (s Slots) AppendStacks(dst []entity.Stack) []entity.Stack {
	for _, stack := range s {
		if stack.Count != 0 {
			dst = append(dst, stack)
		}
	}
	return dst
}

// FirstWith returns the first item whose kind has some part, or nothing.
func (s Slots) FirstWith(defs *content.Registry, part func(*content.ItemKind) bool) entity.Item {
	for _, stack := range s {
		if stack.Count > 0 && part(defs.Item(stack.Item)) {
			return stack.Item
		}
	}
	return ""
}

// First returns the first of the wanted items that is there, if any is.
func (s Slots) First(wanted []entity.Item) (entity.Item, bool) {
	i := slices.IndexFunc(wanted, func(item entity.Item) bool { return s.Count(item) > 0 })
	if i < 0 {
		return "", false
	}
	return wanted[i], true
}

// HasRoomFor reports whether at least one item of a stack would fit.
func (s Slots) HasRoomFor(defs *content.Registry, stack entity.Stack) bool {
	return slices.ContainsFunc(s, func(slot entity.Stack) bool {
		return slot.Count == 0 || slot.Matches(stack) && slot.Count < defs.Item(stack.Item).Stack
	})
}

// Add puts in as much of a stack as fits, topping up before it takes an empty
// slot, and returns the rest.
func (s Slots) Add(defs *content.Registry, stack entity.Stack) entity.Stack {
	for _, into := range [...]entity.Stack{stack, {}} {
		for i := 0; i < len(s) && stack.Count > 0; i++ {
			if s[i].Matches(into) {
				transfer(defs, &stack, &s[i], stack.Count)
			}
		}
	}
	return stack
}

// Take removes a number of an item, in any state, from the last slots first. If
// there are too few it removes none and returns false.
func (s Slots) Take(item entity.Item, count int) bool {
	if s.Count(item) < count {
		return false
	}
	for i := len(s) - 1; i >= 0 && count > 0; i-- {
		if s[i].Item == item {
			count -= Split(&s[i], count).Count
		}
	}
	return true
}

// TakeOne removes one of an item, as Take does, and returns it with its state.
// With none there it returns the zero Stack.
func (s Slots) TakeOne(item entity.Item) entity.Stack {
	for i := len(s) - 1; i >= 0; i-- {
		if s[i].Item == item {
			return Split(&s[i], 1)
		}
	}
	return entity.Stack{}
}

// Missing says what is missing from a cost, or nothing if it is all there.
func (s Slots) Missing(cost []entity.Stack) text.Message {
	var missing []text.Message
	for i, part := range cost {
		first := slices.IndexFunc(cost, func(other entity.Stack) bool { return other.Item == part.Item }) == i
		if short := Slots(cost).Count(part.Item) - s.Count(part.Item); first && short > 0 {
			missing = append(missing, text.Stack(entity.Stack{Item: part.Item, Count: short}))
		}
	}
	if missing == nil {
		return text.Message{}
	}
	return text.Say("$msg_missing", text.List(missing...))
}

// Trade takes a cost and adds the goods. If either cannot be done in full it
// changes nothing, and says why.
func (s Slots) Trade(defs *content.Registry, cost []entity.Stack, goods entity.Stack) text.Message {
	if missing := s.Missing(cost); !missing.Empty() {
		return missing
	}
	after := slices.Clone(s)
	for _, part := range cost {
		after.Take(part.Item, part.Count)
	}
	if after.Add(defs, goods).Count > 0 {
		return text.Say("$msg_no_room")
	}
	copy(s, after)
	return text.Message{}
}

// TradeWith is Trade with a stock to make up for what the slots lack. It returns
// what is to be drawn from that, and leaves it as it is.
func (s Slots) TradeWith(defs *content.Registry, stock Slots, cost []entity.Stack, goods entity.Stack) (drawn []entity.Stack, why text.Message) {
	if why = slices.Concat(s, stock).Missing(cost); !why.Empty() {
		return nil, why
	}
	var own []entity.Stack
	for _, part := range Tally(nil, cost) {
		have := min(part.Count, s.Count(part.Item))
		own = append(own, entity.Stack{Item: part.Item, Count: have})
		if have < part.Count {
			drawn = append(drawn, entity.Stack{Item: part.Item, Count: part.Count - have})
		}
	}
	if why = s.Trade(defs, own, goods); !why.Empty() {
		return nil, why
	}
	return drawn, why
}

// Tally adds some stacks to a count of each item, which is sorted and knows no states.
func Tally(counts Slots, stacks []entity.Stack) Slots {
	for _, stack := range stacks {
		i, found := slices.BinarySearchFunc(counts, stack.Item, func(count entity.Stack, item entity.Item) int { return cmp.Compare(count.Item, item) })
		if found {
			counts[i].Count += stack.Count
		} else if stack.Count > 0 {
			counts = slices.Insert(counts, i, entity.Stack{Item: stack.Item, Count: stack.Count})
		}
	}
	return counts
}

// Sort merges the stacks and puts them in the order given. Items that it lacks
// come last, by identifier.
func (s Slots) Sort(defs *content.Registry, order []entity.Item) {
	for i := range s {
		for j := i + 1; j < len(s); j++ {
			if s[j].Matches(s[i]) {
				transfer(defs, &s[j], &s[i], s[j].Count)
			}
		}
	}
	stacks := slices.DeleteFunc(s, func(stack entity.Stack) bool { return stack.Count == 0 }) // which clears the rest of s
	rank := func(stack entity.Stack) int {
		if i := slices.Index(order, stack.Item); i >= 0 {
			return i
		}
		return len(order)
	}
	slices.SortStableFunc(stacks, func(a, b entity.Stack) int { return cmp.Or(cmp.Compare(rank(a), rank(b)), cmp.Compare(a.Item, b.Item)) })
}

// Split takes up to count items off a stack. A count below 1 takes them all.
func Split(from *entity.Stack, count int) entity.Stack {
	if count < 1 || count >= from.Count {
		whole := *from
		*from = entity.Stack{}
		return whole
	}
	part := *from
	part.Count, from.Count = count, from.Count-count
	return part
}

// Move moves up to count items, or with a count below 1 all of them, onto
// another slot. A whole stack swaps with one that it does not match.
func Move(defs *content.Registry, from, to *entity.Stack, count int) {
	if count < 1 || count > from.Count {
		count = from.Count
	}
	switch {
	case from == to || count == 0:
	case to.Count == 0 || to.Matches(*from):
		transfer(defs, from, to, count)
	case count == from.Count:
		*from, *to = *to, *from
	}
}

func transfer(defs *content.Registry, from, to *entity.Stack, count int) {
	if count = min(count, defs.Item(from.Item).Stack-to.Count); count > 0 {
		moved := Split(from, count)
		moved.Count += to.Count
		*to = moved
	}
}
