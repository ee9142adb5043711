// Package gameplay holds the rules of Hearthbond, one rule set to a folder.
//
// Packages entity, terrain, intent, view and text have the types that all of
// them share, and package content the definitions. A rule set takes small values
// and returns a decision; it never sees a clock, a file or a socket. Package
// world owns the state and applies the rule sets to it, one tick at a time.
// Clients ask the same rule sets about their own view, so that no screen
// implements a rule a second time.
package gameplay
