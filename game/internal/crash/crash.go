// Package crash saves a report and a recording when the process dies of a panic or a fatal
// error, on whatever goroutine.
//
// A crashing Go program runs no more of its own code, so the runtime's report
// is piped to a second, idle process, which files it and says where.
package crash

import (
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"os/signal"
	"runtime"
	"runtime/debug"
	"syscall"
	"time"

	"hearthbond/game/internal/replay"
	"hearthbond/game/internal/store"
	"hearthbond/game/internal/version"
)

// folderVariable is set, in the reporter's environment, to the data folder.
const folderVariable = "HEARTHBOND_CRASH_REPORTS"

// EnableReports has a crash of this process reported in a data folder. The program must call
// [ReportIfAsked] first thing in main.
func EnableReports(folder store.Folder) error {
	self, err := os.Executable()
	if err != nil {
		return err
	}
	from, to, err := os.Pipe()
	if err != nil {
		return err
	}
	defer from.Close()
	defer to.Close() // the runtime keeps a copy
	reporter := exec.Command(self)
	reporter.Env = append(os.Environ(), folderVariable+"="+folder.Dir())
	reporter.Stdin, reporter.Stderr = from, os.Stderr
	if err := reporter.Start(); err != nil {
		return err
	}
	debug.SetTraceback("all")
	return debug.SetCrashOutput(to, debug.CrashOptions{})
}

// ReportIfAsked waits for the process that it watches to end, and exits, if [EnableReports]
// started this process for that.
func ReportIfAsked() {
	dir := os.Getenv(folderVariable)
	if dir == "" {
		return
	}
	// Ctrl+C and a hangup reach both processes, and the other may yet crash while it stops.
	signal.Ignore(os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	watched := os.Getppid()
	if trace, _ := io.ReadAll(os.Stdin); len(trace) > 0 {
		ShowMessage("\n" + report(dir, watched, trace))
	}
	os.Exit(0)
}

// report files the trace of a crashed process and the recording of the world that it hosted, and says where.
func report(dir string, process int, trace []byte) (message string) {
	var path string
	folder, err := store.OpenFolder(dir)
	if err == nil {
		path, err = save(folder.CrashesDir(), trace)
	}
	if err != nil {
		return "Hearthbond crashed, and its report could not be saved: " + err.Error()
	}
	message = "Hearthbond crashed. The last save is unharmed. The report is in " + path
	for _, journal := range folder.Journals() {
		if journal.Process != process {
			continue
		}
		recording := folder.NewCrashRecordingPath(journal.World, time.Now())
		if found, err := replay.Recover(journal.Dir, recording); err != nil {
			message += "\nBut " + err.Error()
		} else if found {
			message += "\nThe last minutes of the game are in " + recording
		}
	}
	return message
}

func save(dir string, trace []byte) (path string, err error) {
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return "", err
	}
	file, err := os.CreateTemp(dir, time.Now().Format("2006-01-02-150405")+"-*.txt")
	if err != nil {
		return "", err
	}
	_, err = fmt.Fprintf(file, "%s, %s on %s/%s\n\n%s", version.String(), runtime.Version(), runtime.GOOS, runtime.GOARCH, trace)
	return file.Name(), errors.Join(err, file.Close())
}
