package main

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/alecthomas/kong"
)

// quantity is a flag's whole number.
type quantity int

// Decode takes the next word whole, so that -1 is refused as a number and not as a flag.
func (q *quantity) Decode(ctx *kong.DecodeContext) error {
	word := ctx.Scan.Pop().String()
	n, err := strconv.ParseInt(word, 10, 32)
	if err != nil || n < 0 {
		return errors.New("give a whole number, 0 or more")
	}
	*q = quantity(n)
	return nil
}

// point is a flag's value of the form X,Y.
type point struct{ x, y float64 }

// Decode takes the next word whole, because one such as -40,12 looks like a flag.
func (p *point) Decode(ctx *kong.DecodeContext) error {
	word := ctx.Scan.Pop()
	if word.IsEOL() {
		return errors.New("give a place, such as 120,-45")
	}
	xs, ys, _ := strings.Cut(word.String(), ",")
	x, badX := strconv.ParseFloat(strings.TrimSpace(xs), 64)
	y, badY := strconv.ParseFloat(strings.TrimSpace(ys), 64)
	if badX != nil || badY != nil {
		return fmt.Errorf("%q is not a place: write it as X,Y, such as 120,-45", word.String())
	}
	*p = point{x, y}
	return nil
}
