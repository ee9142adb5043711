package game

import (
	"io"
	"os"
	"sync"

	"golang.org/x/term"

	"hearthbond/game/internal/progress"
)

// ShowProgress says what is being done, from a second on and until stop is first called, if Log is
// a terminal. A file or a pipe gets nothing. Meanwhile Out and Log keep clear of that line.
func (a *App) ShowProgress(what string) (stop func()) {
	if !isTerminal(a.Log) {
		return func() {}
	}
	before, line := *a, progress.Start(a.Log, what)
	a.Out, a.Log = line.Around(a.Out), line.Around(a.Log)
	return sync.OnceFunc(func() {
		line.Stop()
		*a = before
	})
}

func isTerminal(w io.Writer) bool {
	file, ok := w.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}
