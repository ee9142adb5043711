package simulate

import (
	"fmt"
	"math"
	"slices"

	"hearthbond/gameplay/console"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/difficulty"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/intent"
	"hearthbond/gameplay/interact"
	"hearthbond/gameplay/travel"
	"hearthbond/gameplay/view"
	"hearthbond/physics"
)

// words are all that the players write. They are few, so that tags match.
var words = []string{"home", "home", "mine", "mine", "", "Ærø"}

// actOn does something with a target, whoever's it is.
func (p *player) actOn(target entity.ID) {
	outline, _ := p.query().Outline(target)
	offers := p.query().Offers(target)
	allowed := slices.DeleteFunc(slices.Clone(offers), func(o interact.Offer) bool {
		return !o.Allowed() || !o.Question.Empty() && len(o.Animals) == 0 && p.chance(0.7) // or no tame would live long
	})
	p.reached.target(p.view(), target)
	p.oneOf(
		option{12 * min(len(allowed), 1), func() { p.takeUp(pick(p.random, allowed)) }},
		option{3 * min(len(offers), 1), func() { p.takeUp(pick(p.random, offers)) }},
		option{2, func() {
			p.hold(func(k *content.ItemKind) bool { return k.Weapon != nil })
			p.client.Do(intent.Attack{Aim: outline.Center.Sub(p.at()).Angle(), Second: p.chance(0.4)})
		}},
		option{2, func() {
			p.hold(func(k *content.ItemKind) bool { return k.Hammer })
			p.client.Do(pick(p.random, []intent.Intent{intent.Dismantle{Target: target}, intent.Repair{Target: target}}))
		}},
		option{1, func() { p.build(p.around(outline.Center, 1.5)) }},
		option{1, func() { p.client.Do(p.anyIntent([]entity.ID{target})) }},
	)
	if p.chance(0.3) {
		p.hurry()
	}
}

func (p *player) takeUp(offer interact.Offer) {
	p.reached.offer(offer)
	if label, asks := offer.Intent.(intent.Label); asks {
		label.Text = pick(p.random, words)
		offer.Intent = label
	}
	p.client.Do(offer.Intent)
}

// hurry sends more in the same tick, without waiting to see what came of the last.
func (p *player) hurry() {
	for range p.IntN(3) {
		p.oneOf(option{2, p.rummage}, option{1, p.actAlone})
	}
}

// actAlone does something that needs no walk.
func (p *player) actAlone() {
	p.oneOf(
		option{10, func() { p.client.Do(p.anyIntent(append(p.actorsNear(), p.view().Self.Opened))) }},
		option{4, func() { p.build(p.around(p.at(), 3)) }},
		option{3, p.rummage},
		option{3, func() { p.client.Do(intent.Whistle{All: p.chance(0.25)}) }},
		option{2, func() { p.client.Do(intent.Order{Animals: p.actorsNear(), Order: pick(p.random, entity.Orders())}) }},
		option{2, func() { p.client.Do(intent.PickUp{}) }},
		option{2, func() { p.client.Do(intent.Call{Animal: pick(p.random, p.view().Journal.Tames).ID}) }},
		option{2, func() {
			slot, _ := p.query().NextMeal()
			p.client.Do(intent.Eat{Index: slot})
		}},
		option{2, p.wear},
		option{4, p.movePiece},
		option{2, func() { p.client.Do(intent.Stow{}) }},
		option{3, p.typeCommand},
	)
}

// rummage works on the pack, and on whatever is open.
func (p *player) rummage() {
	full := p.fullSlot()
	p.oneOf(
		option{3, func() { p.client.Do(intent.TakeAll{}) }},
		option{4, func() { p.client.Do(intent.QuickMove{From: full}) }},
		option{2, p.unload},
		option{1, func() { p.client.Do(intent.MoveStack{From: full, To: p.anySlot(), Count: p.IntN(3)}) }},
		option{2, func() { p.client.Do(intent.Drop{From: full, Count: p.IntN(3) / 2}) }},
		option{3, func() {
			switch asked := pick(p.random, dealsOf(p.query(), p.view())).(type) {
			case nil:
			case intent.Craft:
				p.client.Do(intent.Craft{Item: asked.Item, Times: pick(p.random, []int{0, 2, 5, intent.MaxCraft})})
			default:
				p.client.Do(asked)
			}
		}},
	)
}

// dealsOf lists all that a player is shown they could craft, buy or sell.
func dealsOf(query interact.Player, v *view.View) (asks []intent.Intent) {
	for _, craftable := range query.Recipes() {
		if craftable.Refusal.Empty() {
			asks = append(asks, intent.Craft{Item: craftable.Recipe.Item})
		}
	}
	if open := v.Things[v.Self.Opened]; open != nil && v.Content.KindOf(open).Trader != nil {
		for _, deal := range query.Deals(open.Prefab) {
			if deal.Refusal.Empty() {
				asks = append(asks, deal.Intent())
			}
		}
	}
	return asks
}

// unload puts what portals refuse into whatever is open, or on the ground.
func (p *player) unload() {
	for i, stack := range p.view().Self.Pack {
		switch from := (intent.Slot{Index: i}); {
		case stack.Count == 0 || !p.query().PortalsRefuse(stack.Item):
		case len(p.view().Self.Contents) > 0:
			p.client.Do(intent.QuickMove{From: from})
		default:
			p.client.Do(intent.Drop{From: from})
		}
	}
}

// hold takes in hand an item of the pack whose kind passes a test, if there is one.
func (p *player) hold(wanted func(*content.ItemKind) bool) {
	pack, from := &p.view().Self.Pack, p.IntN(entity.PackSlots)
	for n := range entity.PackSlots {
		if i := (from + n) % entity.PackSlots; pack[i].Count > 0 && wanted(p.Content.Item(pack[i].Item)) {
			hand := i % entity.HotbarSlots
			p.client.Do(intent.MoveStack{From: intent.Slot{Index: i}, To: intent.Slot{Index: hand}})
			p.client.Do(intent.Hold{Index: hand})
			return
		}
	}
}

func (p *player) build(at physics.Vec) {
	if piece, found := p.affordablePiece(); found {
		p.hold(func(k *content.ItemKind) bool { return k.Hammer })
		ghost, _ := p.query().Ghost(piece, at, float64(p.IntN(8))*math.Pi/4, p.chance(0.5))
		drag := pick(p.random, []physics.Vec{{}, {}, p.around(physics.Vec{}, 8)})
		p.client.Do(intent.Build{Piece: piece.Prefab, At: ghost.At, Yaw: ghost.Yaw, Drag: drag})
	}
}

func (p *player) affordablePiece() (content.Piece, bool) {
	pieces := slices.DeleteFunc(p.query().Menu(pick(p.random, content.Tabs())), func(piece content.Piece) bool { return !p.query().Affords(piece.Cost) })
	return pick(p.random, pieces), len(pieces) > 0
}

// typeCommand leaves out the commands that end the run, and those that would only bury the camps.
func (p *player) typeCommand() {
	key := pick(p.random, p.Content.WorldKeys())
	say := func(weight int, line string) option {
		return option{weight, func() { p.client.Do(intent.Console{Line: line}) }}
	}
	p.oneOf(
		say(8, fmt.Sprint(console.RemoveKey, " ", key)), say(2, fmt.Sprint(console.SetKey, " ", key)),
		say(3, fmt.Sprintf("%s %02d:00", console.Time, p.IntN(24))), say(1, fmt.Sprint(console.Skill, " ", entity.Husbandry)),
		say(10, string(pick(p.random, []console.Verb{
			console.Help, console.Portals, console.Bonds, console.Save, console.Players, console.ListKeys,
			console.TownPortalClear, console.Tame, console.Die, console.Inspect, console.God,
		}))),
		option{2, p.sayStuck},
		say(2, fmt.Sprint(console.Difficulty, " ", pick(p.random, []string{"", "", "damage", "raids", "death", "mine"}), " ", pick(p.random, difficulty.Levels()))),
		say(1, fmt.Sprint(console.Raid, " ", pick(p.random, p.Content.Raids()))),
	)
}

// sayStuck stands still for about as long as it takes to be freed.
func (p *player) sayStuck() {
	p.client.Do(intent.Console{Line: string(console.Stuck)})
	p.patientUntil = p.tally.ticks + travel.StuckWait/2 + p.ticks(travel.StuckWait)
}

func (p *player) anySlot() intent.Slot {
	return intent.Slot{InContainer: p.chance(0.4), Index: p.IntN(entity.PackSlots+2) - 1}
}

// fullSlot returns a slot that holds something, unless few do.
func (p *player) fullSlot() (slot intent.Slot) {
	for range 8 {
		slots := p.view().Self.Pack[:]
		if slot = p.anySlot(); slot.InContainer {
			slots = p.view().Self.Contents
		}
		if slot.Index >= 0 && slot.Index < len(slots) && slots[slot.Index].Count > 0 {
			break
		}
	}
	return slot
}
