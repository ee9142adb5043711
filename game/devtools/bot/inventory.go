package bot

import (
	"slices"

	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/intent"
	"hearthbond/gameplay/interact"
	"hearthbond/gameplay/inventory"
)

// Hold takes an item in hand, moving it to the hotbar if need be. Without the
// item it does nothing.
func (b *Bot) Hold(item entity.Item) error {
	slot := b.slotOf(item)
	if slot < 0 || b.view().Self.Held() == item {
		return nil
	}
	if slot >= entity.HotbarSlots {
		spare := b.slotOf("")
		if spare < 0 || spare >= entity.HotbarSlots {
			spare = entity.HotbarSlots - 1
		}
		if err := b.client.Do(intent.MoveStack{From: intent.Slot{Index: slot}, To: intent.Slot{Index: spare}}); err != nil {
			return err
		}
		slot = spare
		if b.view().Self.Held() == item {
			return nil
		}
	}
	return b.client.Do(intent.Hold{Index: slot})
}

// EmptyHands puts away whatever is in hand.
func (b *Bot) EmptyHands() error {
	if b.view().Self.Held() == "" {
		return nil
	}
	return b.client.Do(intent.Sheathe{})
}

// Drop lays down all of an item.
func (b *Bot) Drop(item entity.Item) error {
	return b.eachStack(item, func(slot intent.Slot) intent.Intent { return intent.Drop{From: slot} })
}

// Eat eats one of an item. Without the item it does nothing.
func (b *Bot) Eat(item entity.Item) error {
	if slot := b.slotOf(item); slot >= 0 {
		return b.client.Do(intent.Eat{Index: slot})
	}
	return nil
}

// Put moves all of an item into a container, as far as it fits.
func (b *Bot) Put(container Target, item entity.Item) error {
	return b.WithOpen(container, func() error {
		return b.eachStack(item, func(slot intent.Slot) intent.Intent { return intent.QuickMove{From: slot} })
	})
}

// Take empties a container into the pack, as far as it fits.
func (b *Bot) Take(container Target) error {
	return b.WithOpen(container, func() error { return b.client.Do(intent.TakeAll{}) })
}

// WithOpen opens a container for as long as some work takes.
func (b *Bot) WithOpen(container Target, work func() error) error {
	if b.view().Self.Opened != container.ID {
		if err := b.TakeOffer(container, interact.OpenContainer, interact.RecoverGrave); err != nil || b.view().Self.Opened != container.ID {
			return err
		}
	}
	if err := work(); err != nil {
		return err
	}
	return b.client.Do(intent.Close{})
}

func (b *Bot) eachStack(item entity.Item, asked func(intent.Slot) intent.Intent) error {
	for i, stack := range b.view().Self.Pack {
		if stack.Item != item {
			continue
		}
		if err := b.client.Do(asked(intent.Slot{Index: i})); err != nil {
			return err
		}
	}
	return nil
}

func (b *Bot) slotOf(item entity.Item) int {
	return slices.IndexFunc(b.pack(), func(stack entity.Stack) bool { return stack.Item == item })
}

// Transfer moves up to so many of an item into the open container, or out of it, as far as they fit.
func (b *Bot) Transfer(item entity.Item, count int, into bool) error {
	for count > 0 {
		from, to := b.pack(), inventory.Slots(b.view().Self.Contents)
		if !into {
			from, to = to, from
		}
		most := b.defs().Item(item).Stack
		source := slices.IndexFunc(from, func(stack entity.Stack) bool { return stack.Item == item })
		target := slices.IndexFunc(to, func(stack entity.Stack) bool { return stack.Item == item && stack.Count < most })
		if target < 0 {
			target = slices.IndexFunc(to, func(stack entity.Stack) bool { return stack.Count == 0 })
		}
		if source < 0 || target < 0 {
			break
		}
		moved := min(count, from[source].Count, most-to[target].Count)
		move := intent.MoveStack{From: intent.Slot{InContainer: !into, Index: source}, To: intent.Slot{InContainer: into, Index: target}, Count: moved}
		if err := b.client.Do(move); err != nil {
			return err
		}
		count -= moved
	}
	return nil
}
