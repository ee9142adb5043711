package statehash

import (
	"math"
	"testing"
)

type sample struct {
	Flag    bool
	Count   int
	Small   [3]uint8
	Wide    uint16
	ID      uint64
	At      struct{ X, Y float64 }
	Name    string
	Inner   []sample2
	Shares  map[string]float64
	private int64
	Skipped int `hash:"-"`
}

type sample2 struct{ Names []string }

var hashSample = For[sample]()

func TestEveryFieldCounts(t *testing.T) {
	seen := map[uint64]int{}
	for i, s := range []sample{
		{}, {Flag: true}, {Count: -1}, {Small: [3]uint8{1}}, {Small: [3]uint8{2: 1}}, {Wide: 256}, {ID: 1 << 63}, {private: 1},
		{At: struct{ X, Y float64 }{X: 1}}, {At: struct{ X, Y float64 }{Y: 1}}, {Name: "\x00"}, {Name: "a long name"}, {Name: "a long namf"},
		{Inner: []sample2{{}}}, {Inner: []sample2{{}, {[]string{"a", "b"}}}}, {Inner: []sample2{{}, {[]string{"ab", ""}}}},
		{Shares: map[string]float64{"a": 1, "b": 2}}, {Shares: map[string]float64{"a": 2, "b": 1}},
	} {
		if other, taken := seen[hashSample(&s)]; taken {
			t.Errorf("samples %d and %d have one hash", other, i)
		}
		seen[hashSample(&s)] = i
	}
}

func TestWhatASaveCannotTellApartHasOneHash(t *testing.T) {
	var a, b sample
	a.At.X, a.At.Y = 0, math.NaN()
	b.At.X, b.At.Y = math.Copysign(0, -1), math.Float64frombits(0xfff8000000000000)
	b.Inner, b.Shares, b.Skipped = []sample2{}, map[string]float64{}, 1
	if hashSample(&a) != hashSample(&b) {
		t.Error("the hashes differ")
	}
}
