//go:build !windows

package game

// attachParentConsole has nothing to do where every program inherits its terminal.
func attachParentConsole() {}
