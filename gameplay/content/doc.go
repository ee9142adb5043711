// Package content holds what the game is made of: items, things and creatures,
// each a sum of parts. A [Registry] is loaded from packs of TOML, and passed to
// whoever needs it. The game's own content is the first pack, in the folder base.
//
// Code asks whether a definition has a part, never which definition it is. A
// part is a field that is nil or false where it is absent.
package content
