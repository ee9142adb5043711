package scenetest

import (
	"slices"

	"hearthbond/config"
)

// menuButtons has the pad's button for each key of the menus.
var menuButtons = map[config.Key]config.PadButton{"Enter": config.PadA, "Escape": config.PadB, "Q": config.PadL1, "E": config.PadR1}

// menuEntries are the way to the actions that a pad has no button for.
var menuEntries = map[config.Action]string{config.Chat: "Chat", config.Console: "Console", config.PlacementOverlay: "Placement overlay"}

// keyByPad does with the pad what a key would.
func (r *Rig) keyByPad(key config.Key) {
	r.Helper()
	if button, ok := menuButtons[key]; ok && r.Top() != nil {
		r.Pad(button)
		return
	}
	action := slices.IndexFunc(r.Config.Player.Keys[:], func(chord config.KeyChord) bool { return chord.Press == key && chord.Held == nil })
	if action < 0 || r.Top() != nil {
		r.Fatalf("the rig knows no way to do by pad what %s does on %T", key, r.Top())
	}
	if chord := r.Config.Player.Pad[action]; chord.Press != "" {
		r.Hold(1, PadDown(append(slices.Clone(chord.Held), chord.Press)...))
		r.Idle(2)
		return
	}
	r.Pad(config.PadStart)
	r.Choose(menuEntries[config.Action(action)])
}
