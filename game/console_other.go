//go:build !windows

package game

// borrowConsole has nothing to do where every program inherits its terminal.
func borrowConsole() {}
