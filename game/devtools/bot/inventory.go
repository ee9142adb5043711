package bot

import (
	"slices"

	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/intent"
	"hearthbond/gameplay/interact"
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
		if slot = spare; b.view().Self.Held() == item {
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
	return b.withOpen(container, func() error {
		return b.eachStack(item, func(slot intent.Slot) intent.Intent { return intent.QuickMove{From: slot} })
	})
}

// Take empties a container into the pack, as far as it fits.
func (b *Bot) Take(container Target) error {
	return b.withOpen(container, func() error { return b.client.Do(intent.TakeAll{}) })
}

// withOpen opens a container for as long as some work takes.
func (b *Bot) withOpen(container Target, work func() error) error {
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
