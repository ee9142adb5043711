package game

import (
	"os"

	"golang.org/x/sys/windows"
)

// attachParentConsole lets the released game, which has no console of its own, print
// to that of the shell that started it. A stream that is redirected stays so.
func attachParentConsole() {
	const ofParent = uintptr(^uint32(0))
	attach := windows.NewLazySystemDLL("kernel32.dll").NewProc("AttachConsole")
	if attached, _, _ := attach.Call(ofParent); attached == 0 {
		return
	}
	for _, stream := range []**os.File{&os.Stdout, &os.Stderr} {
		if _, err := (*stream).Stat(); err == nil {
			continue
		}
		if console, err := os.OpenFile("CONOUT$", os.O_RDWR, 0); err == nil {
			*stream = console
		}
	}
}
