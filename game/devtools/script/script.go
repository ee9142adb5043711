// Package script plays scenario files against a real host and real clients, on
// a clock that the file drives. docs/scenarios.md describes the format.
package script

import (
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"hearthbond/gameplay/textfile"
)

// The exit codes, from best to worst.
const (
	exitHeld = iota
	exitFailed
	exitUnrunnable
)

// maxFileSize is far above any scenario, and stops a wrong file from filling memory.
const maxFileSize = 16 << 20

// Options say how scenarios are played.
type Options struct {
	// Net connects the clients over QUIC on loopback, in place of the pipe.
	Net bool
	// From names a data folder. Each file then starts from a copy of it, in place of an empty one.
	From string
	// Camera takes the pictures. Without one, `shot` cannot be run.
	Camera Camera
	// Out receives what `print` writes, each failure, and the closing count.
	Out io.Writer
	// Warnings receives what stops no scenario, such as a refused setting.
	Warnings io.Writer
}

// Run plays each file in a temporary data folder of its own, and returns the
// exit code: 0 if every expectation held, 2 if any line could not be run, and
// otherwise 1. A file ends at its first fault, and the next is still played.
// A nil writer discards its text.
func Run(files []string, options Options) int {
	if options.Out == nil {
		options.Out = io.Discard
	}
	if options.Warnings == nil {
		options.Warnings = io.Discard
	}
	code, failed := exitHeld, 0
	for _, file := range files {
		if err := playFile(file, options); err != nil {
			fmt.Fprintln(options.Out, err)
			code = max(code, exitCode(err))
			failed++
		}
	}
	fmt.Fprintf(options.Out, "%d passed, %d failed\n", len(files)-failed, failed)
	return code
}

// unmetError is the error of an expectation that did not hold.
type unmetError struct{ found string }

func (u unmetError) Error() string { return "found " + u.found }

func exitCode(err error) int {
	if errors.As(err, new(unmetError)) {
		return exitFailed
	}
	return exitUnrunnable
}

func playFile(file string, options Options) (err error) {
	source, err := read(file)
	if err != nil {
		return err
	}
	s, err := newScenario(file, options)
	if err != nil {
		return fmt.Errorf("%s: %w", file, err)
	}
	defer func() {
		if failure := s.close(); failure != nil && err == nil {
			err = fmt.Errorf("%s: %w", file, failure)
		}
	}()
	for i, line := range strings.Split(source, "\n") {
		line = strings.TrimSpace(line)
		if line == "" || line[0] == '#' {
			continue
		}
		s.line = fmt.Sprintf("%s:%d: %s", file, i+1, line)
		run, err := parse(s.defs, line)
		if err == nil {
			err = run(s)
		}
		if err != nil {
			return fmt.Errorf("%s: %w", s.line, err)
		}
	}
	return nil
}

// read returns a file's text.
func read(file string) (string, error) {
	f, err := os.Open(file)
	if err != nil {
		return "", fmt.Errorf("%s: cannot be read: %w", file, err)
	}
	defer f.Close()
	data, err := io.ReadAll(io.LimitReader(f, maxFileSize+1))
	switch {
	case err != nil:
		return "", fmt.Errorf("%s: cannot be read: %w", file, err)
	case len(data) > maxFileSize:
		return "", fmt.Errorf("%s: cannot be read: a scenario is at most %d MB", file, maxFileSize>>20)
	}
	return textfile.Decode(file, data)
}
