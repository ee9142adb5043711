package simulate

import (
	"cmp"
	"fmt"
	"math"
	"reflect"
	"slices"
	"strings"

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

// oddChance is how often a field of an intent is one that no screen would send.
const oddChance = 0.1

var (
	oddNumbers = []float64{math.NaN(), math.Inf(1), -1e300, 1e9, physics.Extent}
	oddWords   = []string{"$msg_died", "{0}", " \t", "a\nb", strings.Repeat("long", 40)}
)

// actOn does something with a target, whoever's it is.
func (p *player) actOn(target entity.ID) {
	outline, _ := p.query().Outline(target)
	offers := p.query().Offers(target)
	allowed := slices.DeleteFunc(slices.Clone(offers), func(o interact.Offer) bool {
		return !o.Allowed() || !o.Question.Empty() && len(o.Animals) == 0 && p.chance(0.7) // or no tame would live long
	})
	p.reached.target(p.view(), target)
	p.oneOf(
		option{12 * min(len(allowed), 1), func() { p.takeUp(pick(p.dice, allowed)) }},
		option{3 * min(len(offers), 1), func() { p.takeUp(pick(p.dice, offers)) }},
		option{2, func() {
			p.hold(func(k *content.ItemKind) bool { return k.Weapon != nil })
			p.client.Do(intent.Attack{Aim: outline.Center.Sub(p.at()).Angle(), Second: p.chance(0.4)})
		}},
		option{2, func() {
			p.hold(func(k *content.ItemKind) bool { return k.Hammer })
			p.client.Do(pick(p.dice, []intent.Intent{intent.Dismantle{Target: target}, intent.Repair{Target: target}}))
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
		label.Text = pick(p.dice, words)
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
		option{2, func() { p.client.Do(intent.Order{Animals: p.actorsNear(), Order: pick(p.dice, entity.Orders())}) }},
		option{2, func() { p.client.Do(intent.PickUp{}) }},
		option{2, func() { p.client.Do(intent.Call{Animal: pick(p.dice, p.view().Journal.Tames).ID}) }},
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
			switch asked := pick(p.dice, dealsOf(p.query(), p.view())).(type) {
			case nil:
			case intent.Craft:
				p.client.Do(intent.Craft{Item: asked.Item, Times: pick(p.dice, []int{0, 2, 5, intent.MaxCraft})})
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
		drag := pick(p.dice, []physics.Vec{{}, {}, p.around(physics.Vec{}, 8)})
		p.client.Do(intent.Build{Piece: piece.Prefab, At: ghost.At, Yaw: ghost.Yaw, Drag: drag})
	}
}

func (p *player) affordablePiece() (content.Piece, bool) {
	pieces := slices.DeleteFunc(p.query().Menu(pick(p.dice, content.Tabs())), func(piece content.Piece) bool { return !p.query().Affords(piece.Cost) })
	return pick(p.dice, pieces), len(pieces) > 0
}

// typeCommand leaves out the commands that end the run, and those that would only bury the camps.
func (p *player) typeCommand() {
	key := pick(p.dice, p.Content.WorldKeys())
	say := func(weight int, line string) option {
		return option{weight, func() { p.client.Do(intent.Console{Line: line}) }}
	}
	p.oneOf(
		say(8, fmt.Sprint(console.RemoveKey, " ", key)), say(2, fmt.Sprint(console.SetKey, " ", key)),
		say(3, fmt.Sprintf("%s %02d:00", console.Time, p.IntN(24))), say(1, fmt.Sprint(console.Skill, " ", entity.Husbandry)),
		say(10, string(pick(p.dice, []console.Verb{
			console.Help, console.Portals, console.Bonds, console.Save, console.Players, console.ListKeys,
			console.TownPortalClear, console.Tame, console.Die, console.Inspect, console.God,
		}))),
		option{2, p.sayStuck},
		say(2, fmt.Sprint(console.Difficulty, " ", pick(p.dice, []string{"", "", "damage", "raids", "death", "mine"}), " ", pick(p.dice, difficulty.Levels()))),
		say(1, fmt.Sprint(console.Raid, " ", pick(p.dice, p.Content.Raids()))),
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

// anyIntent makes one of any kind, with fields that fit the player's surroundings
// by their types. So a new kind is sent before any offer knows it.
func (p *player) anyIntent(targets []entity.ID) intent.Intent {
	value := reflect.New(reflect.TypeOf(pick(p.dice, intent.Kinds()))).Elem()
	p.fill(value, targets)
	return value.Interface().(intent.Intent)
}

func (p *player) fill(value reflect.Value, targets []entity.ID) {
	switch field := value.Addr().Interface().(type) {
	case *entity.ID:
		*field = pick(p.dice, targets)
	case *entity.Item:
		*field = cmp.Or(pick(p.dice, p.view().Self.Pack[:]).Item, pick(p.dice, p.Content.Items()))
	case *entity.Prefab:
		*field = pick(p.dice, pick(p.dice, [][]entity.Prefab{p.stage.things, p.stage.creatures}))
	case *physics.Vec:
		*field = pick(p.dice, []physics.Vec{p.around(p.at(), 4), p.around(p.at(), 4), p.around(physics.Vec{}, 8)})
		if p.chance(oddChance) {
			field.X = pick(p.dice, oddNumbers)
		}
	case *intent.Slot:
		*field = p.fullSlot()
	case *string:
		*field = pick(p.dice, words)
		if p.chance(oddChance) {
			*field = pick(p.dice, oddWords)
		}
	default:
		p.fillByKind(value, targets)
	}
}

func (p *player) fillByKind(value reflect.Value, targets []entity.ID) {
	switch {
	case value.Kind() == reflect.Struct:
		for _, field := range value.Fields() {
			p.fill(field, targets)
		}
	case value.Kind() == reflect.Slice:
		for range p.IntN(4) {
			element := reflect.New(value.Type().Elem()).Elem()
			p.fill(element, targets)
			value.Set(reflect.Append(value, element))
		}
	case value.Kind() == reflect.Bool:
		value.SetBool(p.chance(0.5))
	case value.CanInt() && p.chance(oddChance):
		value.SetInt(pick(p.dice, []int64{math.MinInt32, math.MaxInt32}))
	case value.CanFloat() && p.chance(oddChance):
		value.SetFloat(pick(p.dice, oddNumbers))
	case value.CanInt():
		value.SetInt(int64(p.IntN(entity.HotbarSlots+2) - 1))
	case value.CanUint():
		value.SetUint(uint64(p.IntN(8)))
	case value.CanFloat():
		value.SetFloat(p.between(-math.Pi, math.Pi))
	}
}
