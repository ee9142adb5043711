// Package progress shows on a terminal that a command is still at work.
package progress

import (
	"bytes"
	"fmt"
	"io"
	"strings"
	"sync"
	"time"
	"unicode/utf8"
)

// Line is one line of a terminal that says what is being done, and for how long. It
// appears after a second, and makes way for all that is written through [Line.Around].
type Line struct {
	terminal io.Writer
	stop     chan struct{}
	stopped  sync.WaitGroup

	mu sync.Mutex
	// width is that of the line, or zero while it is not shown.
	width int
	// midLine is set while other output has not ended its own line.
	midLine bool
}

// Start returns a line that says what until Stop.
func Start(terminal io.Writer, what string) *Line {
	l, began := &Line{terminal: terminal, stop: make(chan struct{})}, time.Now()
	l.stopped.Go(func() {
		seconds := time.NewTicker(time.Second)
		defer seconds.Stop()
		for {
			select {
			case <-l.stop:
				l.show("")
				return
			case <-seconds.C:
				l.show(fmt.Sprintf("%s... %v", what, time.Since(began).Round(time.Second)))
			}
		}
	})
	return l
}

// Stop takes the line away.
func (l *Line) Stop() {
	close(l.stop)
	l.stopped.Wait()
}

func (l *Line) show(text string) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.erase(); !l.midLine {
		fmt.Fprint(l.terminal, text)
		l.width = utf8.RuneCountInString(text)
	}
}

// erase writes spaces, which every console understands.
func (l *Line) erase() {
	if l.width > 0 {
		fmt.Fprintf(l.terminal, "\r%s\r", strings.Repeat(" ", l.width))
		l.width = 0
	}
}

// Around returns a writer that takes the line away before it writes to w.
func (l *Line) Around(w io.Writer) io.Writer { return around{l, w} }

type around struct {
	line *Line
	to   io.Writer
}

func (a around) Write(text []byte) (int, error) {
	a.line.mu.Lock()
	defer a.line.mu.Unlock()
	if a.line.erase(); len(text) > 0 {
		a.line.midLine = !bytes.HasSuffix(text, []byte("\n"))
	}
	return a.to.Write(text)
}
