package crash

import (
	"fmt"
	"os"

	"golang.org/x/sys/windows"
)

// tell prints the news, or shows it in a box if the game was started with no console.
func tell(news string) {
	if _, err := fmt.Fprintf(os.Stderr, "\n%s\n", news); err == nil {
		return
	}
	text, _ := windows.UTF16PtrFromString(news) // neither holds a NUL
	title, _ := windows.UTF16PtrFromString("Hearthbond")
	_, _ = windows.MessageBox(0, text, title, windows.MB_ICONERROR) // there is no other way left to tell
}
