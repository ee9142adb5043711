package launch

import (
	"fmt"

	"github.com/atotto/clipboard"

	"hearthbond/gameplay/text"
)

// Copy puts words on the clipboard, and reports whether it could.
func (l *Launcher) Copy(words string) bool {
	err := clipboard.WriteAll(words)
	l.reportClipboard("copy", err)
	return err == nil
}

// Paste returns the text on the clipboard.
func (l *Launcher) Paste() string {
	words, err := clipboard.ReadAll()
	l.reportClipboard("paste", err)
	return words
}

func (l *Launcher) reportClipboard(verb string, err error) {
	if err == nil {
		return
	}
	if err = fmt.Errorf("cannot %s: %w", verb, err); clipboard.Unsupported {
		err = text.WithMessage(err, text.Say("$fault_no_clipboard"))
	}
	l.reportFault(err)
}
