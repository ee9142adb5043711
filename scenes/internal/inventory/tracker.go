package inventory

import (
	"hearthbond/gameplay/entity"
	"hearthbond/scenes/internal/local"
	"hearthbond/scenes/internal/ui"
)

// Tracker shows the inventory for as long as the host has something open for
// the player. The zero value is ready.
type Tracker struct {
	// opened is what the inventory was last opened for. It keeps a chest that
	// was just shut from opening again before the host knows.
	opened entity.ID
}

// Update opens or closes the inventory if the host's state has changed.
func (t *Tracker) Update(screens *ui.ScreenStack, player local.Player) {
	opened := player.View.Self.Opened
	if opened == t.opened {
		return
	}
	t.opened = opened
	if showing, ok := ui.Find[*Screen](screens); opened != 0 {
		screens.Replace(New(player, opened))
	} else if ok && showing.opened != 0 {
		screens.Clear()
	}
}

// Reset lets what was shut a moment ago open again.
func (t *Tracker) Reset() { t.opened = 0 }
