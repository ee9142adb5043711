package scenes

import (
	"testing"

	"hearthbond/config"
	"hearthbond/game/input"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/core"
	"hearthbond/physics"
)

func TestStacksAreHandledByPad(t *testing.T) {
	first, second := core.Slot{}, core.Slot{Index: 1}
	for name, test := range map[string]struct {
		buttons []config.PadButton
		want    []core.Intent
	}{
		"move":       {[]config.PadButton{config.PadA, config.PadRight, config.PadA}, []core.Intent{core.Shift{From: first, To: second, Count: 9}}},
		"split":      {[]config.PadButton{config.PadL2, config.PadRight, config.PadA}, []core.Intent{core.Shift{From: first, To: second, Count: 5}}},
		"put one":    {[]config.PadButton{config.PadA, config.PadRight, config.PadL2}, []core.Intent{core.Shift{From: first, To: second, Count: 1}}},
		"put back":   {[]config.PadButton{config.PadA, config.PadB, config.PadRight, config.PadA}, nil},
		"quick move": {[]config.PadButton{config.PadX}, []core.Intent{core.QuickMove{From: first}}},
		"eat":        {[]config.PadButton{config.PadR2}, []core.Intent{core.Eat{}}},
		"drop":       {[]config.PadButton{config.PadR3}, []core.Intent{core.Drop{From: first}}},
		"drop half":  {[]config.PadButton{config.PadL2, config.PadR3}, []core.Intent{core.Drop{From: first, Count: 5}}},
	} {
		t.Run(name, func(t *testing.T) {
			r := inPlay(t)
			r.carry(stack("Raspberry", 9))
			r.pad(config.PadY)
			r.pad(test.buttons...)
			r.expect(test.want...)
			r.expectScreen(&inventory{})
		})
	}
}

func (r *rig) drag(from, to physics.Vec) {
	down := input.Snapshot{Keys: []config.Key{config.MouseLeft}}
	r.pointer = from
	r.hold(2, down)
	r.pointer = to
	r.hold(2, down)
	r.idle(2)
}

func TestStacksAreDraggedBetweenPackChestAndGround(t *testing.T) {
	r := inPlay(t)
	r.carry(stack("Wood", 17))
	r.opens(content.Chest, stack("Stone", 23))
	wood, stone := r.place("17").Middle(), r.place("23").Middle()
	inChest := core.Slot{InContainer: true}
	r.drag(wood, stone)
	r.drag(stone, physics.V(5, 5))
	r.click("Take all")
	r.expect(core.Shift{To: inChest, Count: 17}, core.Drop{From: inChest, Count: 23}, core.TakeAll{})
}

func TestACarriedStackThatSomeoneElseTookIsNotShifted(t *testing.T) {
	r := inPlay(t)
	r.opens(content.Chest, stack("Stone", 23))
	r.pad(config.PadA)
	r.view.Self.Contents[0] = stack("Wood", 50)
	r.pad(config.PadRight, config.PadA)
	r.expect()
}

func TestTheWindowFollowsWhatTheHostHasOpen(t *testing.T) {
	r := inPlay(t)
	r.opens(content.Chest)
	r.key("Escape")
	r.idle(5) // the host has yet to hear
	r.expect(core.Close{})
	r.expectScreen(nil)

	r.opens(content.Chest)
	r.expectScreen(&inventory{})
	r.view.Self.Opened, r.view.Self.Contents = 0, nil
	r.idle(1)
	r.expectScreen(nil)
}

func TestCraftingBuyingAndSelling(t *testing.T) {
	r := inPlay(t)
	r.carry(stack("Ruby", 2))
	r.key("Tab")
	r.click("Club")
	r.click("Craft")
	r.opens("Haldor")
	r.choose("Arrows")
	r.choose("+80")
	r.expect(core.Craft{Item: "Club"}, core.Buy{Item: content.Arrow}, core.Sell{Item: "Ruby"})

	r.carry(stack(content.Coins, 999))
	r.pad(config.PadA) // one press too many buys nothing
	r.expect(core.Sell{Item: "Ruby"})
}
