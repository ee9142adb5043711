package bot

import (
	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/combat"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/intent"
	"hearthbond/gameplay/interact"
)

// DoAt walks into reach of a target, and there sends an intent.
func (p *Pilot) DoAt(target Target, intent intent.Intent) error {
	if err := p.Reach(target); err != nil {
		return err
	}
	return p.seat.Do(intent)
}

// Use uses a target with empty hands.
func (p *Pilot) Use(target Target) error {
	if err := p.Reach(target); err != nil {
		return err
	}
	if err := p.EmptyHands(); err != nil {
		return err
	}
	return p.seat.Do(intent.Use{Target: target.ID})
}

// AltUse does what the target's hover offers for Shift + Use, and answers any
// question with yes.
func (p *Pilot) AltUse(target Target) error {
	if err := p.Reach(target); err != nil {
		return err
	}
	hover, _ := interact.Of(p.view(), p.seat.Rules()).Hover(target.ID)
	for _, offer := range hover.Offers {
		if offer.Press == interact.OnAltUse && offer.Intent != nil {
			return p.seat.Do(offer.Intent)
		}
	}
	return p.seat.Do(intent.Use{Target: target.ID, Alt: true})
}

// Apply gives an animal food, a brushing or a saddle. The item is in hand on
// the way there, so that a wild animal lets its food come near.
func (p *Pilot) Apply(animal Target, item entity.Item) error {
	if err := p.Hold(item); err != nil {
		return err
	}
	return p.DoAt(animal, intent.Apply{Target: animal.ID, Item: item})
}

// Brush brushes an animal.
func (p *Pilot) Brush(animal Target) error { return p.Apply(animal, p.defs().Game.Brush) }

// Saddle puts on an animal the saddle of its kind. On one that cannot be ridden it
// tries any saddle in the pack, so that the host says why not.
func (p *Pilot) Saddle(animal Target) error {
	if actor := p.view().Actor(animal.ID); actor != nil {
		if kind := p.defs().Creature(actor.Prefab); kind != nil && kind.Rideable != nil {
			return p.Apply(animal, kind.Rideable.Saddle)
		}
	}
	for _, stack := range p.pack() {
		if p.defs().Item(stack.Item).Saddle {
			return p.Apply(animal, stack.Item)
		}
	}
	return nil
}

// breather is time enough to regain the stamina for any attack.
const breather = 2 * clock.Second

// Hit makes one attack, with the pack's best weapon or tool for the target,
// and returns when the next could begin.
func (p *Pilot) Hit(target Target) error {
	if _, seen := p.outline(target); !seen {
		if err := p.Reach(target); err != nil {
			return err
		}
	}
	if err := p.arm(target); err != nil {
		return err
	}
	weapon := p.defs().WeaponOf(p.view().Self.Held())
	for left := breather; left > 0 && p.view().Motion.Body.Stamina < weapon.Stamina; left-- {
		if err := p.Idle(1); err != nil {
			return err
		}
	}
	if err := p.closeIn(target, weapon.Reach-lead/2); err != nil {
		return err
	}
	outline, _ := p.outline(target)
	if err := p.seat.Do(intent.Attack{Aim: outline.Center.Sub(p.at()).Angle()}); err != nil {
		return err
	}
	return p.Idle(weapon.WindUp + weapon.Recover)
}

func (p *Pilot) arm(target Target) error {
	suits := func(weapon content.Weapon) bool {
		return weapon.Tool != content.Bow || p.slotOf(weapon.Ammunition) >= 0
	}
	if thing := p.view().Things[target.ID]; thing != nil && p.defs().KindOf(thing).Resource != nil {
		suits = func(weapon content.Weapon) bool {
			return combat.MayHarvest(weapon, p.defs().KindOf(thing).Resource).Empty()
		}
	}
	var best entity.Item
	for _, stack := range p.pack() {
		if weapon := p.defs().WeaponOf(stack.Item); suits(weapon) && weapon.Damage > p.defs().WeaponOf(best).Damage {
			best = stack.Item
		}
	}
	if best == "" {
		return p.EmptyHands()
	}
	return p.Hold(best)
}

// dozing is how long a pilot lies awake to see whether the night is skipped.
const dozing = clock.Second

// Sleep lies down in a bed, without claiming it. It returns in the morning, or
// soon and still in bed if the night is not skipped.
func (p *Pilot) Sleep(bed Target) error {
	if err := p.rise(); err != nil {
		return err
	}
	if err := p.DoAt(bed, intent.Use{Target: bed.ID, Alt: true}); err != nil {
		return err
	}
	for left := dozing; left > 0 && p.abed(); left-- {
		if err := p.Idle(1); err != nil {
			return err
		}
	}
	return nil
}

func (p *Pilot) abed() bool {
	self := p.view().Actor(p.view().Self.ID)
	return p.view().Motion.Ability.Mode == entity.Carried && self != nil && self.Mount == 0
}

// rise gets out of a bed or a passenger's seat, so as to walk.
func (p *Pilot) rise() error {
	if p.view().Motion.Ability.Mode != entity.Carried {
		return nil
	}
	return p.seat.Do(intent.Dismount{})
}
