package config

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

// KeyChord is a key that is pressed while others are held. The zero chord is unbound.
type KeyChord struct {
	Press Key
	Held  []Key
}

// PadChord is a button that is pressed while others are held. The zero chord is unbound.
type PadChord struct {
	Press PadButton
	Held  []PadButton
}

// String returns the chord as a file holds it, such as "H + LeftAlt".
func (c KeyChord) String() string { return keyboard.format(c.Press, c.Held) }

// String returns the chord as a file holds it, such as "L1 + A".
func (c PadChord) String() string { return gamepad.format(c.Press, c.Held) }

func (d *device[B]) format(press B, held []B) string {
	var names []string
	for _, button := range slices.Sorted(slices.Values(held)) {
		names = append(names, d.name(button))
	}
	if d.pressLast {
		return strings.Join(append(names, d.name(press)), " + ")
	}
	return strings.Join(slices.Insert(names, 0, d.name(press)), " + ")
}

const longestChord = 4

// parse reads names joined by +. Modifiers may stand on either side of the pressed button.
func (d *device[B]) parse(text string) (press B, held []B, err error) {
	if word := fold(text); word == "" || word == "none" {
		return "", nil, nil
	}
	names := strings.Split(text, "+")
	if len(names) > longestChord {
		return "", nil, fmt.Errorf("a chord has at most %d buttons", longestChord)
	}
	for _, name := range names {
		button, known := d.byName[fold(name)]
		switch {
		case fold(name) == "":
			return "", nil, errors.New("a name is missing beside a +")
		case !known:
			return "", nil, fmt.Errorf("there is no button %s%s", quoted(name), d.suggest(name))
		case slices.Contains(held, button):
			return "", nil, fmt.Errorf("%s is named twice", d.name(button))
		}
		held = append(held, button)
	}
	if d.pressLast {
		slices.Reverse(held)
	}
	i := max(0, slices.IndexFunc(held, func(b B) bool { return !slices.Contains(d.modifiers, b) }))
	press = held[i]
	return press, slices.Sorted(slices.Values(slices.Delete(held, i, i+1))), nil
}

func (d *device[B]) suggest(name string) string {
	names := make([]string, len(d.all))
	for i, button := range d.all {
		names[i] = d.name(button)
	}
	return didYouMean(name, names)
}

var errMenuUnbound = errors.New("the menu must keep a binding")

func keyChord(action Action) codec[KeyChord] {
	c := textual(KeyBinding, `keys joined by +, such as "H + LeftAlt"`, KeyChord.String, func(text string) (KeyChord, error) {
		press, held, err := keyboard.parse(text)
		if err == nil && press == "" && action == Menu {
			err = errMenuUnbound
		}
		return KeyChord{press, held}, err
	})
	if action == TownPortal {
		c.migrate = func(chord KeyChord) (KeyChord, bool) {
			return actions[TownPortal].keys, slices.Contains([]string{"T + LeftAlt", "T + LeftShift"}, chord.String())
		}
	}
	return c
}

func padChord(action Action) codec[PadChord] {
	return textual(PadBinding, `buttons joined by +, such as "L1 + A"`, PadChord.String, func(text string) (PadChord, error) {
		press, held, err := gamepad.parse(text)
		chord := PadChord{press, held}
		switch {
		case err != nil:
		case press == "" && action == Menu:
			err = errMenuUnbound
		case chord.String() == actions[TownPortal].pad.String():
			err = errors.New("L2 + R3 always opens the town portal")
		}
		return chord, err
	})
}
