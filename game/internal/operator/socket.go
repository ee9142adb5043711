// Package operator lets whoever runs a server command it and watch it from outside:
// over a local socket that only they can open, and by metrics.
package operator

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"os"
	"path/filepath"
	"sync"
	"time"

	"hearthbond/gameplay/text"
)

const (
	// maxLine bounds a command, far above the longest that there is.
	maxLine = 4096
	// sendTime is how long either end may take over its part, once it has that to send.
	sendTime = 5 * time.Second
)

// Reply is the outcome of a command. It crosses the socket as JSON.
type Reply struct {
	Text   string `json:"text"`
	Failed bool   `json:"failed"`
}

// Socket takes commands for one running world.
type Socket struct {
	listener net.Listener
	running  sync.WaitGroup
}

// Listen opens a socket in a folder that it keeps for this user alone, and answers each line that
// comes by run. The caller must hold the world's lock, since a socket that is there already is replaced.
func Listen(path string, run func(line string) Reply) (*Socket, error) {
	dir := filepath.Dir(path)
	if err := errors.Join(os.MkdirAll(dir, 0o700), os.Chmod(dir, 0o700), os.RemoveAll(path)); err != nil {
		return nil, err
	}
	listener, err := net.Listen("unix", path)
	if err != nil {
		return nil, err
	}
	s := &Socket{listener: listener}
	s.running.Go(func() {
		for {
			conn, err := listener.Accept()
			if err != nil {
				return
			}
			s.running.Go(func() { answer(conn, run) })
		}
	})
	return s, nil
}

// answer has nobody to report a broken connection to.
func answer(conn net.Conn, run func(string) Reply) {
	defer conn.Close()
	_ = conn.SetReadDeadline(time.Now().Add(sendTime))
	if line, err := io.ReadAll(io.LimitReader(conn, maxLine)); err == nil {
		reply := run(string(line))
		_ = conn.SetWriteDeadline(time.Now().Add(sendTime))
		_ = json.NewEncoder(conn).Encode(reply)
	}
}

// Close waits for the commands under way, and removes the socket.
func (s *Socket) Close() {
	s.listener.Close()
	s.running.Wait()
}

// Send gives one command to the world that listens at a path.
func Send(ctx context.Context, path, line string) (reply Reply, err error) {
	if len(line) > maxLine {
		return reply, fmt.Errorf("a command is at most %d characters", text.MaxConsole)
	}
	conn, err := net.DialUnix("unix", nil, &net.UnixAddr{Name: path})
	if err != nil {
		return reply, err
	}
	defer conn.Close()
	defer context.AfterFunc(ctx, func() { conn.Close() })()
	_, err = io.WriteString(conn, line)
	if err = cmp.Or(err, conn.CloseWrite()); err == nil {
		err = json.NewDecoder(conn).Decode(&reply)
	}
	return reply, err
}
