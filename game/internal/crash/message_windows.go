package crash

import (
	"fmt"
	"os"

	"golang.org/x/sys/windows"
)

// ShowMessage prints the message, or shows it in a box if the game was started with no console.
func ShowMessage(message string) {
	if _, err := fmt.Fprintf(os.Stderr, "%s\n", message); err == nil {
		return
	}
	text, _ := windows.UTF16PtrFromString(message) // neither holds a NUL
	title, _ := windows.UTF16PtrFromString("Hearthbond")
	_, _ = windows.MessageBox(0, text, title, windows.MB_ICONERROR) // there is no other way left to say it
}
