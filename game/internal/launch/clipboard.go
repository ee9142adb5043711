package launch

import (
	"fmt"

	"github.com/atotto/clipboard"
)

// Copy puts text on the clipboard.
func (*Launcher) Copy(text string) error {
	if err := clipboard.WriteAll(text); err != nil {
		return fmt.Errorf("cannot copy: %w", err)
	}
	return nil
}

// Paste returns the text on the clipboard.
func (l *Launcher) Paste() string {
	text, err := clipboard.ReadAll()
	if err != nil {
		l.reportFault(fmt.Errorf("cannot paste: %w", err))
	}
	return text
}
