package lab

import "hearthbond/scenes/internal/ui"

// Update makes the lab a screen, which covers the whole display.
func (l *Lab) Update(u *ui.Context) {
	if l.Lay(u, u.Seconds) {
		u.Screens.Pop()
	}
}
