// Package embedded reads the TOML files that are compiled into the tools.
package embedded

import (
	"strings"

	"github.com/pelletier/go-toml/v2"
)

// Decode returns the value of a file. It panics on bad TOML or an unknown key,
// since those are faults of the build and not of any input.
func Decode[T any](source string) *T {
	value := new(T)
	if err := toml.NewDecoder(strings.NewReader(source)).DisallowUnknownFields().Decode(value); err != nil {
		panic(err)
	}
	return value
}
