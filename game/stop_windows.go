package game

import (
	"context"
	"runtime"
	"time"
	"unsafe"

	"golang.org/x/sys/windows"
)

// UntilStopped returns a context that ends on Ctrl+C, when the console is
// closed, and when the user logs off or shuts down.
//
// os/signal hears none of these here. Attaching to a console drops the
// runtime's handler, and a program that has loaded user32.dll learns of the end
// of a session only through a window.
func UntilStopped() context.Context {
	ctx, stop := context.WithCancel(context.Background())
	// Windows ends the process as soon as a handler returns, so this waits for main to exit first.
	stopAndWait := func() {
		stop()
		time.Sleep(time.Hour)
	}
	onConsoleEvent := windows.NewCallback(func(uintptr) uintptr {
		stopAndWait()
		return 1
	})
	_, _, _ = windows.NewLazySystemDLL("kernel32.dll").NewProc("SetConsoleCtrlHandler").Call(onConsoleEvent, 1) // it fails only for a bad argument
	go awaitSessionEnd(stopAndWait)
	return ctx
}

// windowClass is WNDCLASSW.
type windowClass struct {
	_        uint32
	proc     uintptr
	_, _     int32
	instance windows.Handle
	_        [4]uintptr
	name     *uint16
}

// awaitSessionEnd runs an unseen window, and calls ending when the session
// ends. With no desktop it returns, and the console's handler is told instead.
func awaitSessionEnd(ending func()) {
	const wmEndSession = 0x16
	runtime.LockOSThread() // a window's messages go to the thread that made it
	user32 := windows.NewLazySystemDLL("user32.dll")
	class := windowClass{name: windows.StringToUTF16Ptr("HearthbondSessionEnd")}
	_ = windows.GetModuleHandleEx(0, nil, &class.instance) // a program can always find itself
	class.proc = windows.NewCallback(func(window, message, wParam, lParam uintptr) uintptr {
		if uint32(message) == wmEndSession && wParam != 0 {
			ending()
		}
		result, _, _ := user32.NewProc("DefWindowProcW").Call(window, message, wParam, lParam)
		return result
	})
	_, _, _ = user32.NewProc("RegisterClassW").Call(uintptr(unsafe.Pointer(&class))) // making the window shows a failure
	window, _, _ := user32.NewProc("CreateWindowExW").Call(0, uintptr(unsafe.Pointer(class.name)), 0, 0, 0, 0, 0, 0, 0, 0, uintptr(class.instance), 0)
	// WM_ENDSESSION is sent and not posted, so GetMessageW itself hands it to the window.
	var message [8]uint64 // room for a MSG
	for window != 0 {
		if got, _, _ := user32.NewProc("GetMessageW").Call(uintptr(unsafe.Pointer(&message)), 0, 0, 0); int32(got) <= 0 {
			return
		}
	}
}
