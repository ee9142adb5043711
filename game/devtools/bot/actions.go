package bot

import (
	"errors"
	"slices"

	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/combat"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/intent"
	"hearthbond/gameplay/interact"
)

// DoAt walks into reach of a target, and there sends an intent.
func (b *Bot) DoAt(target Target, intent intent.Intent) error {
	if err := b.Reach(target); err != nil {
		return err
	}
	return b.client.Do(intent)
}

// TakeOffer walks into reach of a target, and takes up the first of its offers that
// has one of some actions. One that is refused is sent all the same, so that the host says why.
func (b *Bot) TakeOffer(target Target, actions ...interact.Action) error {
	if err := b.Reach(target); err != nil {
		return err
	}
	for _, offer := range b.offers(target.ID) {
		if slices.Contains(actions, offer.Action) {
			return b.client.Do(offer.Intent)
		}
	}
	return errors.New("that cannot be done with it")
}

func (b *Bot) offers(target entity.ID) []interact.Offer {
	return interact.Of(b.view(), b.client.Rules()).Offers(target)
}

// Use uses a target with empty hands.
func (b *Bot) Use(target Target) error {
	if err := b.Reach(target); err != nil {
		return err
	}
	if err := b.EmptyHands(); err != nil {
		return err
	}
	return b.client.Do(intent.Use{Target: target.ID})
}

// AltUse does what the target offers for Shift + Use, and answers any
// question with yes.
func (b *Bot) AltUse(target Target) error {
	if err := b.Reach(target); err != nil {
		return err
	}
	for _, offer := range b.offers(target.ID) {
		if offer.Press == interact.OnAltUse && offer.Allowed() {
			return b.client.Do(offer.Intent)
		}
	}
	return b.client.Do(intent.Use{Target: target.ID, Alt: true})
}

// Deepen deepens at a stone whichever bond it can. If none, the host says why.
func (b *Bot) Deepen(stone Target) error {
	if err := b.Reach(stone); err != nil {
		return err
	}
	if slices.ContainsFunc(b.offers(stone.ID), func(o interact.Offer) bool { return o.Action == interact.Deepen }) {
		return b.TakeOffer(stone, interact.Deepen)
	}
	return b.client.Do(intent.Deepen{Target: stone.ID})
}

// Apply gives an animal food, a brushing, a saddle or panniers, or uses a tool on it.
// The item is in hand on the way there, so that a wild animal lets its food come near.
func (b *Bot) Apply(animal Target, item entity.Item) error {
	if err := b.Hold(item); err != nil {
		return err
	}
	return b.DoAt(animal, intent.Apply{Target: animal.ID, Item: item})
}

// Brush brushes an animal.
func (b *Bot) Brush(animal Target) error { return b.Apply(animal, b.defs().Game.Brush) }

// Saddle puts on an animal the saddle of its kind. On one that cannot be ridden it
// tries any saddle in the pack, so that the host says why not.
func (b *Bot) Saddle(animal Target) error {
	if actor := b.view().Actor(animal.ID); actor != nil {
		if kind := b.defs().Creature(actor.Prefab); kind != nil && kind.Rideable != nil {
			return b.Apply(animal, kind.Rideable.Saddle)
		}
	}
	for _, stack := range b.pack() {
		if b.defs().Item(stack.Item).Saddle {
			return b.Apply(animal, stack.Item)
		}
	}
	return nil
}

// staminaWait is time enough to regain the stamina for any attack.
const staminaWait = 2 * clock.Second

// Hit makes one attack, with the pack's best weapon or tool for the target,
// and returns when the next could begin.
func (b *Bot) Hit(target Target) error {
	if _, seen := b.outline(target); !seen {
		if err := b.Reach(target); err != nil {
			return err
		}
	}
	if err := b.holdBestWeapon(target); err != nil {
		return err
	}
	weapon := b.defs().WeaponOf(b.view().Self.Held())
	for left := staminaWait; left > 0 && b.view().Motion.Body.Stamina < weapon.Stamina; left-- {
		if err := b.Idle(1); err != nil {
			return err
		}
	}
	if err := b.closeIn(target, weapon.Reach-reachMargin/2); err != nil {
		return err
	}
	outline, _ := b.outline(target)
	if err := b.client.Do(intent.Attack{Aim: outline.Center.Sub(b.at()).Angle()}); err != nil {
		return err
	}
	return b.Idle(weapon.WindUp + weapon.Recover)
}

func (b *Bot) holdBestWeapon(target Target) error {
	suits := func(weapon content.Weapon) bool {
		return weapon.Tool != content.Bow || b.slotOf(weapon.Ammunition) >= 0
	}
	if thing := b.view().Things[target.ID]; thing != nil && b.defs().KindOf(thing).Resource != nil {
		suits = func(weapon content.Weapon) bool {
			return combat.MayHarvest(weapon, b.defs().KindOf(thing).Resource).Empty()
		}
	}
	var best entity.Item
	for _, stack := range b.pack() {
		if weapon := b.defs().WeaponOf(stack.Item); suits(weapon) && weapon.Damage > b.defs().WeaponOf(best).Damage {
			best = stack.Item
		}
	}
	if best == "" {
		return b.EmptyHands()
	}
	return b.Hold(best)
}

// sleepWait is how long a bot lies awake to see whether the night is skipped.
const sleepWait = clock.Second

// Sleep lies down in a bed, without claiming it. It returns in the morning, or
// soon and still in bed if the night is not skipped.
func (b *Bot) Sleep(bed Target) error {
	if err := b.standUp(); err != nil {
		return err
	}
	if err := b.TakeOffer(bed, interact.Sleep); err != nil {
		return err
	}
	for left := sleepWait; left > 0 && b.inBed(); left-- {
		if err := b.Idle(1); err != nil {
			return err
		}
	}
	return nil
}

func (b *Bot) inBed() bool {
	self := b.view().Actor(b.view().Self.ID)
	return b.view().Motion.Ability.Mode == entity.Carried && self != nil && self.Mount == 0
}

// standUp gets out of a bed or a passenger's seat, so as to walk.
func (b *Bot) standUp() error {
	if b.view().Motion.Ability.Mode != entity.Carried {
		return nil
	}
	return b.client.Do(intent.Dismount{})
}
