package config

import (
	"fmt"
	"strings"
)

// Key is a key, a mouse button or a turn of the wheel. A key on the keyboard
// is named by its place, as Ebitengine names it: "A", "Digit1", "AltLeft". In a
// chord with Alt, Ctrl or Meta, a letter is the key that types it.
type Key string

// The modifier keys, and what a mouse has.
const (
	LeftAlt      Key = "AltLeft"
	RightAlt     Key = "AltRight"
	LeftShift    Key = "ShiftLeft"
	RightShift   Key = "ShiftRight"
	LeftControl  Key = "ControlLeft"
	RightControl Key = "ControlRight"
	LeftMeta     Key = "MetaLeft"
	RightMeta    Key = "MetaRight"

	MouseLeft    Key = "MouseLeft"
	MouseRight   Key = "MouseRight"
	MouseMiddle  Key = "MouseMiddle"
	MouseBack    Key = "MouseBack"
	MouseForward Key = "MouseForward"
	WheelUp      Key = "WheelUp"
	WheelDown    Key = "WheelDown"
)

// PadButton is a button of a pad with the standard layout.
type PadButton string

// The pad's buttons. A is the lowest of the four on the right.
const (
	PadA      PadButton = "A"
	PadB      PadButton = "B"
	PadX      PadButton = "X"
	PadY      PadButton = "Y"
	PadL1     PadButton = "L1"
	PadR1     PadButton = "R1"
	PadL2     PadButton = "L2"
	PadR2     PadButton = "R2"
	PadL3     PadButton = "L3"
	PadR3     PadButton = "R3"
	PadSelect PadButton = "Select"
	PadStart  PadButton = "Start"
	PadUp     PadButton = "DpadUp"
	PadDown   PadButton = "DpadDown"
	PadLeft   PadButton = "DpadLeft"
	PadRight  PadButton = "DpadRight"
)

// device is the buttons of a keyboard and mouse, or of a pad.
type device[B ~string] struct {
	all []B
	// byName finds a button by any of its names, folded.
	byName map[string]B
	// written is the name in a file, where it is not the button's own.
	written   map[B]string
	modifiers []B
	// pressLast is set where a chord is written with its held buttons first.
	pressLast bool
}

func (d *device[B]) add(button B, otherNames ...string) {
	d.all = append(d.all, button)
	for _, name := range append(otherNames, string(button)) {
		d.byName[fold(name)] = button
	}
}

func (d *device[B]) name(button B) string {
	if name, ok := d.written[button]; ok {
		return name
	}
	return string(button)
}

// fold makes "Left Alt", "left_alt" and "LeftAlt" one word.
func fold(name string) string {
	return strings.ToLower(strings.Join(strings.Fields(strings.ReplaceAll(name, "_", " ")), ""))
}

var keyboard, gamepad = newKeyboard(), newGamepad()

// Keys lists everything on a keyboard and a mouse that can be bound.
func Keys() []Key { return keyboard.all }

// newKeyboard also knows Unity's names for the keys, which imported files use.
func newKeyboard() *device[Key] {
	d := &device[Key]{byName: map[string]Key{}, written: map[Key]string{}}
	for _, names := range [][]string{{"Control", "Ctrl"}, {"Alt", "Option"}, {"Shift"}, {"Meta", "Command", "Windows", "Super", "Apple"}} {
		left, right := Key(names[0]+"Left"), Key(names[0]+"Right")
		var lefts, rights []string
		for _, name := range names {
			lefts, rights = append(lefts, name, "Left"+name, "L"+name), append(rights, "Right"+name, "R"+name)
		}
		d.add(left, lefts...)
		d.add(right, rights...)
		d.written[left], d.written[right] = "Left"+names[0], "Right"+names[0]
		d.modifiers = append(d.modifiers, left, right)
	}
	d.byName[fold("AltGr")] = RightAlt
	for letter := 'A'; letter <= 'Z'; letter++ {
		d.add(Key(letter))
	}
	for _, digit := range strings.Split("0123456789", "") {
		d.add(Key("Digit"+digit), digit, "Alpha"+digit)
		d.add(Key("Numpad"+digit), "Keypad"+digit)
		d.written[Key("Digit"+digit)] = digit
	}
	for n := 1; n <= 24; n++ {
		d.add(Key(fmt.Sprint("F", n)))
	}
	for entry := range strings.FieldsSeq(otherKeys) {
		names := strings.Split(entry, "|")
		d.add(Key(names[0]), names[1:]...)
	}
	return d
}

// otherKeys gives each key's name, and then its other spellings.
const otherKeys = `
	ArrowUp|Up|UpArrow ArrowDown|Down|DownArrow ArrowLeft|Left|LeftArrow ArrowRight|Right|RightArrow
	Space Tab Enter|Return Escape|Esc Backspace Insert|Ins Delete|Del Home End PageUp|PgUp PageDown|PgDn
	CapsLock NumLock ScrollLock Pause|Break PrintScreen|Print|SysReq ContextMenu|Menu
	Backquote Minus|- Equal|Equals|= BracketLeft|LeftBracket BracketRight|RightBracket
	Backslash IntlBackslash Semicolon|; Quote Comma Period|. Slash|/
	NumpadAdd|KeypadPlus NumpadSubtract|KeypadMinus NumpadMultiply|KeypadMultiply NumpadDivide|KeypadDivide
	NumpadDecimal|KeypadPeriod NumpadEnter|KeypadEnter NumpadEqual|KeypadEquals
	MouseLeft|Mouse0 MouseRight|Mouse1 MouseMiddle|Mouse2 MouseBack|Mouse3 MouseForward|Mouse4 WheelUp WheelDown`

func newGamepad() *device[PadButton] {
	d := &device[PadButton]{byName: map[string]PadButton{}, modifiers: []PadButton{PadL1, PadR1, PadL2, PadR2}, pressLast: true}
	const buttons = `A|Cross B|Circle X|Square Y|Triangle L1|LB R1|RB L2|LT R2|RT L3|LS R3|RS Select|Back Start
		DpadUp|Up|D-padUp DpadDown|Down|D-padDown DpadLeft|Left|D-padLeft DpadRight|Right|D-padRight`
	for entry := range strings.FieldsSeq(buttons) {
		names := strings.Split(entry, "|")
		d.add(PadButton(names[0]), names[1:]...)
	}
	return d
}
