package simulate

import (
	"cmp"
	"math"
	"reflect"
	"strings"

	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/intent"
	"hearthbond/physics"
)

// oddChance is how often a field of an intent is one that no screen would send.
const oddChance = 0.1

var (
	oddNumbers = []float64{math.NaN(), math.Inf(1), -1e300, 1e9, physics.Extent}
	oddWords   = []string{"$msg_died", "{0}", " \t", "a\nb", strings.Repeat("long", 40)}
)

// anyIntent makes one of any kind, with fields that fit the player's surroundings
// by their types. So a new kind is sent before any offer knows it.
func (p *player) anyIntent(targets []entity.ID) intent.Intent {
	value := reflect.New(reflect.TypeOf(pick(p.random, intent.Kinds()))).Elem()
	p.fill(value, targets)
	return value.Interface().(intent.Intent)
}

func (p *player) fill(value reflect.Value, targets []entity.ID) {
	switch field := value.Addr().Interface().(type) {
	case *entity.ID:
		*field = pick(p.random, targets)
	case *entity.Item:
		*field = cmp.Or(pick(p.random, p.view().Self.Pack[:]).Item, pick(p.random, p.Content.Items()))
	case *entity.Prefab:
		*field = pick(p.random, pick(p.random, [][]entity.Prefab{p.populator.things, p.populator.creatures}))
	case *physics.Vec:
		*field = pick(p.random, []physics.Vec{p.around(p.at(), 4), p.around(p.at(), 4), p.around(physics.Vec{}, 8)})
		if p.chance(oddChance) {
			field.X = pick(p.random, oddNumbers)
		}
	case *intent.Slot:
		*field = p.fullSlot()
	case *string:
		*field = pick(p.random, words)
		if p.chance(oddChance) {
			*field = pick(p.random, oddWords)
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
		value.SetInt(pick(p.random, []int64{math.MinInt32, math.MaxInt32}))
	case value.CanFloat() && p.chance(oddChance):
		value.SetFloat(pick(p.random, oddNumbers))
	case value.CanInt():
		value.SetInt(int64(p.IntN(entity.HotbarSlots+2) - 1))
	case value.CanUint():
		value.SetUint(uint64(p.IntN(8)))
	case value.CanFloat():
		value.SetFloat(p.between(-math.Pi, math.Pi))
	}
}
