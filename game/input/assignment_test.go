package input

import (
	"slices"
	"testing"

	"hearthbond/config"
	"hearthbond/physics"
)

func numbered(id int, model string, down ...config.PadButton) Pad {
	p := *pad(down...).Pad
	p.ID, p.Model = id, model
	return p
}

func TestPadsAreSharedOut(t *testing.T) {
	const a, start, none, lost = config.PadA, config.PadStart, -1, -2
	one := func(down ...config.PadButton) Pad { return numbered(1, "x", down...) }
	two := func(down ...config.PadButton) Pad { return numbered(2, "y", down...) }
	pads := func(pads ...Pad) Reading { return Reading{Pads: pads} }
	typing := func(pads ...Pad) Reading { return Reading{Keyboard: keys("W"), Pads: pads} }
	drifting := one()
	drifting.Left = physics.V(0.4, 0)
	for _, test := range []struct {
		name    string
		inMenus bool
		play    []Reading
		want    []int // each player's pad
	}{
		{"the first pad to be touched is the first player's", false, []Reading{pads(one(), two(a)), pads(one(a), two())}, []int{2}},
		{"a drifting stick is no touch", false, []Reading{pads(drifting)}, []int{none}},
		{"in the menus any pad takes over", true, []Reading{pads(one(a), two()), pads(one(), two(start))}, []int{2}},
		{"Start on the only device is no second player", false, []Reading{pads(one(start))}, []int{1}},
		{"Start on a second pad joins", false, []Reading{pads(one(a), two()), pads(one(), two(start))}, []int{1, 2}},
		{"Start on a pad joins one at the keyboard", false, []Reading{pads(one(a)), typing(one()), pads(one(start))}, []int{none, 1}},
		{"any other button takes the pad up again", false, []Reading{typing(one()), pads(one(a)), pads(one(start))}, []int{1}},
		{"a key takes no pad that is in use", false, []Reading{pads(one(a)), typing(one(a))}, []int{1}},
		{"a pad that is shown twice is one player", false, []Reading{pads(one(a), two(a)), pads(one(start), two(start))}, []int{1}},
		{"nobody joins from behind another window", false, []Reading{typing(one()), {Keyboard: Snapshot{Unfocused: true}, Pads: []Pad{one(start)}}}, []int{none}},
		{"an unplugged pad is missed", false, []Reading{pads(one(a), two(start)), pads(one())}, []int{1, lost}},
		{"and goes back to its player under any number", false, []Reading{pads(one(a), two(start)), pads(), pads(numbered(1, "y"))}, []int{lost, 1}},
		{"another kind of pad waits for a press", false, []Reading{pads(one(a), two(start)), pads(one()), pads(one(), numbered(3, "z"))}, []int{1, lost}},
		{"and then stands in", false, []Reading{pads(one(a), two(start)), pads(one()), pads(one(), numbered(3, "z", start))}, []int{1, 3}},
		{"the keyboard stands in for the first player's", false, []Reading{pads(one(a)), pads(), typing()}, []int{none}},
	} {
		t.Run(test.name, func(t *testing.T) {
			assignment, _ := NewAssignment()
			for _, reading := range test.play {
				for _, spare := range assignment.Update(reading, !test.inMenus) {
					if spare.IsDown(start) {
						assignment.Add(spare)
					}
				}
			}
			assignment.Update(test.play[len(test.play)-1], !test.inMenus)
			var got []int
			for _, p := range assignment.players {
				switch {
				case p.PadLost():
					got = append(got, lost)
				case p.Snapshot.Pad == nil:
					got = append(got, none)
				default:
					got = append(got, p.Snapshot.Pad.ID)
				}
			}
			if !slices.Equal(got, test.want) {
				t.Errorf("the players have the pads %v, want %v", got, test.want)
			}
		})
	}
}
