// Package statehash hashes plain records, alike on every processor and fast enough for
// thousands of them in a tick. It finds a type's fields by reflection, once, so a new
// field is covered with no new code.
//
// Two values that a save cannot tell apart have one hash: zero and negative zero, any two
// NaNs, nil and empty. A field tagged `hash:"-"` is left out, as are pointers and functions.
// The hash shows accidents. It is no defence against one who picks the values.
package statehash

import (
	"encoding/binary"
	"fmt"
	"math"
	"math/bits"
	"reflect"
	"unsafe"
)

// For returns the hash function of a type. It panics if the type has a part that it cannot hash.
func For[T any]() func(*T) uint64 {
	plan := planOf(reflect.TypeFor[T]())
	return func(value *T) uint64 { return finish(plan.add(0, unsafe.Pointer(value))) }
}

// Join returns the hash of two numbers, in their order.
func Join(a, b uint64) uint64 { return finish(mix(mix(0, a), b)) }

// mix loses nothing of either argument, so a change of one word always changes the hash.
func mix(hash, word uint64) uint64 {
	const odd = 0x9e3779b97f4a7c15
	return bits.RotateLeft64((hash^word)*odd, 29) + 1
}

func finish(hash uint64) uint64 { return mix(hash, hash>>32) }

func mixFloat(hash uint64, value float64) uint64 {
	if math.IsNaN(value) {
		value = math.NaN()
	}
	return mix(hash, math.Float64bits(value+0)) // the sum makes a negative zero positive
}

func mixBytes(hash uint64, data []byte) uint64 {
	for ; len(data) >= 8; data = data[8:] {
		hash = mix(hash, binary.LittleEndian.Uint64(data))
	}
	var rest uint64
	for _, b := range data {
		rest = rest<<8 | uint64(b)
	}
	return mix(hash, rest)
}

func mixString(hash uint64, s string) uint64 {
	if hash = mix(hash, uint64(len(s))); s == "" {
		return hash
	}
	return mixBytes(hash, unsafe.Slice(unsafe.StringData(s), len(s)))
}

// plan lists where the values lie in a type, by how each is read.
type plan struct {
	size                                       uintptr
	words, ints, floats, strings, floatsByName []uintptr
	// runs are stretches of narrower numbers with no padding between them. Go's
	// big-endian targets would read them otherwise, and the game is built for none.
	runs   []run
	slices []slice
}

type run struct{ offset, length uintptr }

type slice struct {
	offset  uintptr
	element *plan
}

func planOf(t reflect.Type) *plan {
	p := &plan{size: t.Size()}
	p.include(t, 0)
	return p
}

func (p *plan) include(t reflect.Type, offset uintptr) {
	switch t.Kind() {
	case reflect.Int64, reflect.Uint64:
		p.words = append(p.words, offset)
	case reflect.Int:
		p.ints = append(p.ints, offset)
	case reflect.Float64:
		p.floats = append(p.floats, offset)
	case reflect.String:
		p.strings = append(p.strings, offset)
	case reflect.Bool, reflect.Int8, reflect.Uint8, reflect.Int16, reflect.Uint16, reflect.Int32, reflect.Uint32:
		if last := len(p.runs) - 1; last >= 0 && p.runs[last].offset+p.runs[last].length == offset {
			p.runs[last].length += t.Size()
		} else {
			p.runs = append(p.runs, run{offset, t.Size()})
		}
	case reflect.Array:
		for i := range uintptr(t.Len()) {
			p.include(t.Elem(), offset+i*t.Elem().Size())
		}
	case reflect.Struct:
		for field := range t.Fields() {
			if field.Tag.Get("hash") != "-" {
				p.include(field.Type, offset+field.Offset)
			}
		}
	case reflect.Slice:
		p.slices = append(p.slices, slice{offset, planOf(t.Elem())})
	case reflect.Pointer, reflect.Func:
	default:
		if t.Kind() != reflect.Map || !t.ConvertibleTo(reflect.TypeFor[map[string]float64]()) {
			panic(fmt.Sprintf("statehash cannot hash a %v", t))
		}
		p.floatsByName = append(p.floatsByName, offset)
	}
}

// add mixes the value at an address into a hash.
func (p *plan) add(hash uint64, at unsafe.Pointer) uint64 {
	for _, offset := range p.words {
		hash = mix(hash, *(*uint64)(unsafe.Add(at, offset)))
	}
	for _, offset := range p.ints {
		hash = mix(hash, uint64(*(*int)(unsafe.Add(at, offset))))
	}
	for _, offset := range p.floats {
		hash = mixFloat(hash, *(*float64)(unsafe.Add(at, offset)))
	}
	for _, offset := range p.strings {
		hash = mixString(hash, *(*string)(unsafe.Add(at, offset)))
	}
	for _, r := range p.runs {
		hash = mixBytes(hash, unsafe.Slice((*byte)(unsafe.Add(at, r.offset)), r.length))
	}
	for _, s := range p.slices {
		elements := *(*[]struct{})(unsafe.Add(at, s.offset)) // every slice has the same header
		hash = mix(hash, uint64(len(elements)))
		for i := range uintptr(len(elements)) {
			hash = s.element.add(hash, unsafe.Add(unsafe.Pointer(unsafe.SliceData(elements)), i*s.element.size))
		}
	}
	for _, offset := range p.floatsByName {
		var sum uint64 // which is the same in any order
		for name, value := range *(*map[string]float64)(unsafe.Add(at, offset)) {
			sum += finish(mixFloat(mixString(0, name), value))
		}
		hash = mix(hash, sum)
	}
	return hash
}
