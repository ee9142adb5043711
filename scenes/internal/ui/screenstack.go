package ui

import "hearthbond/game/input"

// Screen is a menu or a dialog.
type Screen interface {
	// Update lays the screen out and handles its input. It is called once in
	// every update in which the screen is on top.
	Update(u *Context)
}

// ScreenStack holds the open screens. Every change of screen consumes the buttons
// that are down, so that one press never acts on two screens.
type ScreenStack struct {
	in      *input.Controls
	screens []*stackEntry // the top one is last
	modals  []*stackEntry // they cover the screens, the oldest first
}

// stackEntry is an open screen, and where its focus was left.
type stackEntry struct {
	screen Screen
	focus  Focus
}

// NewScreenStack returns an empty stack whose screens read in.
func NewScreenStack(in *input.Controls) *ScreenStack { return &ScreenStack{in: in} }

// Push puts a screen on top.
func (s *ScreenStack) Push(screen Screen) {
	s.PushKeepingInput(screen)
	s.in.Consume()
}

// PushKeepingInput is Push for a screen that waits for the release of the
// button that opened it.
func (s *ScreenStack) PushKeepingInput(screen Screen) {
	s.screens = append(s.screens, &stackEntry{screen: screen})
}

// Pop closes the top screen.
func (s *ScreenStack) Pop() {
	s.screens = s.screens[:max(len(s.screens)-1, 0)]
	s.in.Consume()
}

// Clear closes every screen.
func (s *ScreenStack) Clear() {
	s.screens = nil
	s.in.Consume()
}

// Replace closes every screen and opens another.
func (s *ScreenStack) Replace(screen Screen) {
	s.Clear()
	s.Push(screen)
}

// QueueModal shows a screen over all others, after the modals before it. Only
// CloseModal closes it.
func (s *ScreenStack) QueueModal(screen Screen) {
	s.modals = append(s.modals, &stackEntry{screen: screen})
	s.in.Consume()
}

// CloseModal closes the modal that is showing.
func (s *ScreenStack) CloseModal() {
	s.modals = s.modals[1:]
	s.in.Consume()
}

// HasModal reports whether a modal covers the screens.
func (s *ScreenStack) HasModal() bool { return len(s.modals) > 0 }

// Empty reports whether nothing is open, so that the world has the input.
func (s *ScreenStack) Empty() bool { return len(s.screens)+len(s.modals) == 0 }

// Top returns the screen that has the input, and its focus. With nothing open
// the screen is nil.
func (s *ScreenStack) Top() (Screen, *Focus) {
	top := &stackEntry{}
	switch {
	case len(s.modals) > 0:
		top = s.modals[0]
	case len(s.screens) > 0:
		top = s.screens[len(s.screens)-1]
	}
	return top.screen, &top.focus
}

// All returns the open screens from the bottom up, without the modals.
func (s *ScreenStack) All(yield func(Screen) bool) {
	for _, entry := range s.screens {
		if !yield(entry.screen) {
			return
		}
	}
}

// Find returns the lowest open screen of a type.
func Find[T Screen](s *ScreenStack) (found T, ok bool) {
	for screen := range s.All {
		if found, ok = screen.(T); ok {
			break
		}
	}
	return found, ok
}
