// Package hideconsole is empty. It replaces the one that Ebitengine imports, which on
// Windows closes any console that was opened for the program: a server started from
// a shortcut would run with nothing to read or type in.
package hideconsole
