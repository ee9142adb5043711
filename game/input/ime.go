package input

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2/exp/textinput"
)

// inputMethod reads text by way of the system's input method, while a text box has the keyboard.
type inputMethod struct {
	composer  textinput.Composer
	at        image.Rectangle // empty while no box takes composed text
	committed []rune
	composing string
}

// SetTypingAt says where a text box is, in the window's pixels, so that the input method can
// show its choices there. An empty rectangle switches the input method off. The place
// must not follow the caret: moving it just after a commit stalls uim, on X11.
func (d *Devices) SetTypingAt(at image.Rectangle) {
	if at != d.ime.at {
		d.ime.composer.Cancel() // what was being composed was for another box
	}
	d.ime.at = at
}

// read puts the input method's text in a snapshot. If that fails, the plain letters stay there.
func (m *inputMethod) read(s *Snapshot) {
	if m.at.Empty() {
		return
	}
	if m.composer.OnNewSession == nil {
		m.composer.OnNewSession = func() *textinput.SessionOptions { return &textinput.SessionOptions{CaretBounds: m.at} }
		m.composer.OnComposition = func(c *textinput.Composition) { m.composing = c.Text() }
		m.composer.OnCommit = func(c *textinput.Commit) { m.committed = append(m.committed, []rune(c.Text())...) }
	}
	m.committed = nil
	if _, err := m.composer.Update(); err == nil {
		s.Typed, s.Composing = m.committed, m.composing
	}
}
