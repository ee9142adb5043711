package config

import "slices"

// newActions are those that a player's file may be older than.
var newActions = []Action{SecondAttack, PickPiece, MovePiece, Stow, Ping}

// yieldNewDefaults unbinds each new action that a file leaves out, if its default would get
// in the way of a binding that the player has chosen.
func yieldNewDefaults(player *Player, given func(entry string) bool) {
	for _, action := range newActions {
		for other, usual := range actions {
			keys, pad := player.Keys[other], player.Pad[other]
			if ours := actions[action].keys; !given("Keyboard."+action.String()) && keys.String() != usual.keys.String() && clash(ours.Press, ours.Held, keys.Press, keys.Held) {
				player.Keys[action] = KeyChord{}
			}
			if ours := actions[action].pad; !given("Pad."+action.String()) && pad.String() != usual.pad.String() && clash(ours.Press, ours.Held, pad.Press, pad.Held) {
				player.Pad[action] = PadChord{}
			}
		}
	}
}

// clash reports whether two chords are the same, or one holds the button that the other presses.
func clash[B comparable](press B, held []B, otherPress B, otherHeld []B) bool {
	return press == otherPress && slices.Equal(held, otherHeld) || slices.Contains(held, otherPress) || slices.Contains(otherHeld, press)
}
