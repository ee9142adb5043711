package schema

import (
	"fmt"
	"strconv"
	"strings"

	"hearthbond/gameplay/spelling"
)

// FaultError is one thing that is wrong in a file.
type FaultError struct {
	File    string
	Line    int
	Key     string
	Problem string
}

// Error returns the fault on one line, as "FILE:LINE: KEY: PROBLEM".
func (f FaultError) Error() string {
	var parts []string
	if f.Line > 0 {
		f.File += ":" + strconv.Itoa(f.Line)
	}
	for _, part := range [...]string{f.File, f.Key, f.Problem} {
		if part != "" {
			parts = append(parts, part)
		}
	}
	// A key may hold anything, and the line may reach a terminal.
	return strings.Map(func(r rune) rune {
		if !strconv.IsPrint(r) {
			return '?'
		}
		return r
	}, strings.Join(parts, ": "))
}

// Fault returns a fault at the node.
func (n *Node) Fault(format string, args ...any) FaultError {
	return FaultError{File: n.file, Line: n.line, Key: n.key(), Problem: fmt.Sprintf(format, args...)}
}

// unknown returns the fault of a name that is none of the known ones, with the
// nearest of them if it is alike.
func (n *Node) unknown(what, name string, known []string) FaultError {
	if nearest, alike := spelling.Nearest(name, known); alike {
		return n.Fault("there is no %s %.60q; did you mean %q?", what, name, nearest)
	}
	const mostListed = 12
	if len(known) > 0 && len(known) <= mostListed {
		return n.Fault("there is no %s %.60q; there are: %s", what, name, strings.Join(known, ", "))
	}
	return n.Fault("there is no %s %.60q", what, name)
}
