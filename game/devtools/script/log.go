package script

import (
	"log/slog"
	"strings"
	"sync"
)

// logBuffer keeps what the hosts log, for the `log` query. A host may write to
// it from any goroutine.
type logBuffer struct {
	mutex sync.Mutex
	lines strings.Builder
}

func (l *logBuffer) logger() *slog.Logger {
	timeless := func(_ []string, attr slog.Attr) slog.Attr {
		if attr.Key == slog.TimeKey {
			return slog.Attr{}
		}
		return attr
	}
	return slog.New(slog.NewTextHandler(l, &slog.HandlerOptions{ReplaceAttr: timeless}))
}

func (l *logBuffer) Write(line []byte) (int, error) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	return l.lines.Write(line)
}

func (l *logBuffer) String() string {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	return strings.TrimSpace(l.lines.String())
}
