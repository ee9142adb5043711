package input

import (
	"slices"
	"sync"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"hearthbond/config"
	"hearthbond/physics"
)

// Reading is the state of every device during one tick.
type Reading struct {
	Keyboard Snapshot // with the mouse, and no pad
	Pads     []Pad
	Raw      []RawPad
}

// InUse reports whether a key or a button is down, a stick tilted, or the wheel turned.
func (r Reading) InUse() bool {
	k := &r.Keyboard
	return len(k.Keys)+len(k.Typed) > 0 || k.Composing != "" || k.Wheel != 0 || k.WheelSideways != 0 ||
		slices.ContainsFunc(r.Pads, func(p Pad) bool { return p.use() != padUse{} })
}

// Snapshot is the state of one player's devices during one tick.
type Snapshot struct {
	// Keys were down at some moment of the tick, however briefly. JustPressed are
	// those of them that went down in it, which tells two taps from one hold.
	Keys, JustPressed []config.Key
	Typed             []rune
	// Composing is the text that an input method has yet to commit.
	Composing string
	Layout    KeyboardLayout
	Pointer   physics.Vec // in pixels
	// Wheel is positive away from the player, and WheelSideways to the left.
	Wheel, WheelSideways float64
	Pad                  *Pad // nil if they have none
	// Unfocused is set while another window has the focus.
	Unfocused bool
}

// Devices reads the real keyboard, mouse and pads. The zero value is ready.
type Devices struct {
	// hadFocus keeps a display with no window manager, which never gives the
	// focus, from counting as unfocused.
	hadFocus bool
	pads     []ebiten.GamepadID
	layout   KeyboardLayout
	ime      inputMethod
	ticks    int
}

// Read returns the devices' state. Call it once in each of Ebitengine's updates.
func (d *Devices) Read() Reading {
	focused := ebiten.IsFocused()
	d.hadFocus = d.hadFocus || focused
	s := Snapshot{Typed: ebiten.AppendInputChars(nil), Layout: d.readLayout(), Unfocused: d.hadFocus && !focused}
	d.ime.read(&s)
	s.Pointer.X, s.Pointer.Y = ebiten.CursorPositionF()
	s.WheelSideways, s.Wheel = ebiten.Wheel()
	add := func(name config.Key, justPressed bool) {
		s.Keys = append(s.Keys, name)
		if justPressed {
			s.JustPressed = append(s.JustPressed, name)
		}
	}
	for _, k := range keyboardKeys() {
		if ebiten.IsKeyPressed(k.key) {
			add(k.name, inpututil.IsKeyJustPressed(k.key))
		}
	}
	for i, name := range mouseButtons {
		if b := ebiten.MouseButton(i); ebiten.IsMouseButtonPressed(b) {
			add(name, inpututil.IsMouseButtonJustPressed(b))
		}
	}
	pads, raw := d.readPads()
	return Reading{s, pads, raw}
}

// readLayout asks only now and then, since each key is a trip to the main thread.
func (d *Devices) readLayout() KeyboardLayout {
	const every = 120 // ticks
	if d.ticks++; d.ticks%every == 1 {
		d.layout = KeyboardLayout{}
		for _, k := range keyboardKeys() {
			if !typesByLayout(k.name) {
				continue
			}
			if typed := ebiten.KeyName(k.key); typed != "" {
				d.layout[k.name] = typed
			}
		}
	}
	return d.layout
}

// typesByLayout leaves out IntlBackslash, since asking for a key that the keyboard lacks ends the game.
func typesByLayout(k config.Key) bool {
	return len(k) == 1 || slices.Contains([]config.Key{
		"Backquote", "Minus", "Equal", "BracketLeft", "BracketRight", "Backslash", "Semicolon", "Quote", "Comma", "Period", "Slash",
	}, k)
}

func readRawPad(id ebiten.GamepadID) RawPad {
	pad := RawPad{ID: int(id), Model: ebiten.GamepadSDLID(id), Name: ebiten.GamepadName(id)}
	for i := range ebiten.GamepadButtonCount(id) {
		pad.Buttons = append(pad.Buttons, ebiten.IsGamepadButtonPressed(id, ebiten.GamepadButton(i)))
	}
	for i := range ebiten.GamepadAxisCount(id) {
		pad.Axes = append(pad.Axes, ebiten.GamepadAxisValue(id, i))
	}
	return pad
}

func (d *Devices) readPads() (pads []Pad, raw []RawPad) {
	d.pads = ebiten.AppendGamepadIDs(d.pads[:0])
	for _, id := range d.pads {
		if !ebiten.IsStandardGamepadLayoutAvailable(id) {
			raw = append(raw, readRawPad(id))
			continue
		}
		pad := Pad{ID: int(id), Model: ebiten.GamepadSDLID(id), Buttons: map[config.PadButton]float64{}}
		for _, b := range padButtons {
			pad.Buttons[b.name] = ebiten.StandardGamepadButtonValue(id, b.button)
		}
		stick := func(x, y ebiten.StandardGamepadAxis) physics.Vec {
			return physics.V(ebiten.StandardGamepadAxisValue(id, x), ebiten.StandardGamepadAxisValue(id, y))
		}
		pad.Left = stick(ebiten.StandardGamepadAxisLeftStickHorizontal, ebiten.StandardGamepadAxisLeftStickVertical)
		pad.Right = stick(ebiten.StandardGamepadAxisRightStickHorizontal, ebiten.StandardGamepadAxisRightStickVertical)
		pads = append(pads, pad)
	}
	return pads, raw
}

type namedKey struct {
	name config.Key
	key  ebiten.Key
}

var keyboardKeys = sync.OnceValue(func() (keys []namedKey) {
	for _, name := range config.Keys() {
		var key ebiten.Key
		if key.UnmarshalText([]byte(name)) == nil { // the rest belong to the mouse
			keys = append(keys, namedKey{name, key})
		}
	}
	return keys
})

var mouseButtons = [...]config.Key{
	ebiten.MouseButtonLeft: config.MouseLeft, ebiten.MouseButtonMiddle: config.MouseMiddle,
	ebiten.MouseButtonRight: config.MouseRight, ebiten.MouseButton3: config.MouseBack, ebiten.MouseButton4: config.MouseForward,
}

var padButtons = [...]struct {
	name   config.PadButton
	button ebiten.StandardGamepadButton
}{
	{config.PadL1, ebiten.StandardGamepadButtonFrontTopLeft},
	{config.PadR1, ebiten.StandardGamepadButtonFrontTopRight},
	{config.PadL2, ebiten.StandardGamepadButtonFrontBottomLeft},
	{config.PadR2, ebiten.StandardGamepadButtonFrontBottomRight},
	{config.PadA, ebiten.StandardGamepadButtonRightBottom},
	{config.PadB, ebiten.StandardGamepadButtonRightRight},
	{config.PadX, ebiten.StandardGamepadButtonRightLeft},
	{config.PadY, ebiten.StandardGamepadButtonRightTop},
	{config.PadL3, ebiten.StandardGamepadButtonLeftStick},
	{config.PadR3, ebiten.StandardGamepadButtonRightStick},
	{config.PadSelect, ebiten.StandardGamepadButtonCenterLeft},
	{config.PadStart, ebiten.StandardGamepadButtonCenterRight},
	{config.PadUp, ebiten.StandardGamepadButtonLeftTop},
	{config.PadDown, ebiten.StandardGamepadButtonLeftBottom},
	{config.PadLeft, ebiten.StandardGamepadButtonLeftLeft},
	{config.PadRight, ebiten.StandardGamepadButtonLeftRight},
}
