// Package physics is flat geometry for the game: vectors, circles and rotated
// boxes, a spatial index of them, and movement that slides along what it meets.
//
// Lengths are metres. X runs east and Y south, and angles are radians from +X
// toward +Y. There is no mass and no momentum: a caller says where a body wants
// to go, and [Space.Slide] says where it ends up.
//
// Every result is the same to the last bit on every processor. That is why a
// product that is then added to stands in float64(): Go may otherwise fuse the two
// into one instruction, which rounds once in place of twice.
package physics
