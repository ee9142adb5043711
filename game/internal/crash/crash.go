// Package crash saves a report when the process dies of a panic or a fatal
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
)

// folderVariable is set, in the reporter's environment, to where reports go.
const folderVariable = "HEARTHBOND_CRASH_REPORTS"

// EnableReports has a crash of this process reported in dir. The program must call
// [ReportIfAsked] first thing in main.
func EnableReports(dir string) error {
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
	reporter.Env = append(os.Environ(), folderVariable+"="+dir)
	reporter.Stdin, reporter.Stderr = from, os.Stderr
	if err := reporter.Start(); err != nil {
		return err
	}
	debug.SetTraceback("all")
	return debug.SetCrashOutput(to, debug.CrashOptions{})
}

// ReportIfAsked waits for the process that it watches to end, and exits, if [EnableReports]
// started this process for that. build names the program in the report.
func ReportIfAsked(build string) {
	dir := os.Getenv(folderVariable)
	if dir == "" {
		return
	}
	// Ctrl+C and a hangup reach both processes, and the other may yet crash while it stops.
	signal.Ignore(os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	if trace, _ := io.ReadAll(os.Stdin); len(trace) > 0 {
		if path, err := save(dir, build, trace); err != nil {
			showMessage("Hearthbond crashed, and its report could not be saved: " + err.Error())
		} else {
			showMessage("Hearthbond crashed. The last save is unharmed. The report is in " + path)
		}
	}
	os.Exit(0)
}

func save(dir, build string, trace []byte) (path string, err error) {
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return "", err
	}
	file, err := os.CreateTemp(dir, time.Now().Format("2006-01-02-150405")+"-*.txt")
	if err != nil {
		return "", err
	}
	_, err = fmt.Fprintf(file, "%s, %s on %s/%s\n\n%s", build, runtime.Version(), runtime.GOOS, runtime.GOARCH, trace)
	return file.Name(), errors.Join(err, file.Close())
}
