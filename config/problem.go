package config

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"hearthbond/gameplay/spelling"
)

// Problem is a fault or a warning, with its place in a file.
type Problem struct {
	Path string
	// Line is zero and Key is empty if the problem is not about one.
	Line  int
	Key   string
	Cause string
}

// String returns the problem on one line: path:line: Section.Key: cause.
func (p Problem) String() string {
	place := p.Path
	if p.Line > 0 {
		place += ":" + strconv.Itoa(p.Line)
	}
	if p.Key != "" {
		place += ": " + strings.Trim(quoted(p.Key), `"`)
	}
	return place + ": " + p.Cause
}

// mostProblems bounds the faults, and the warnings, that one file is given.
const mostProblems = 50

// problems are the problems of one file.
type problems struct {
	path             string
	faults, warnings []Problem
	// strict makes a fault of a key that is unknown or has no value.
	strict bool
}

func (p *problems) refuse(line int, key, cause string) {
	if len(p.faults) < mostProblems {
		p.faults = append(p.faults, Problem{p.path, line, key, cause})
	}
}

func (p *problems) warn(line int, key, cause string) {
	if len(p.warnings) < mostProblems {
		p.warnings = append(p.warnings, Problem{p.path, line, key, cause})
	}
}

// err returns every fault, one on a line, or nil.
func (p *problems) err() error {
	slices.SortStableFunc(p.faults, func(a, b Problem) int { return cmp.Compare(a.Line, b.Line) })
	errs := make([]error, len(p.faults))
	for i, fault := range p.faults {
		errs[i] = errors.New(fault.String())
	}
	return errors.Join(errs...)
}

// longestQuote is how much of a user's text a message repeats, in characters.
const longestQuote = 80

// quoted makes a user's text fit for a message.
func quoted(text string) string {
	text = strings.TrimSpace(text)
	if runes := []rune(text); len(runes) > longestQuote {
		text = string(runes[:longestQuote]) + "…"
	}
	return strconv.Quote(text)
}

// didYouMean suggests the known word that is nearest, unless none is near.
func didYouMean[T ~string](word string, known []T) string {
	if nearest, alike := spelling.Nearest(strings.TrimSpace(word), known); alike {
		return fmt.Sprintf(" (did you mean %s?)", nearest)
	}
	return ""
}
