// Package index is the format of the atlas's table of contents, which the baker
// writes and package assets reads.
package index

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"io/fs"
	"path"
)

// The scale of the art: drawings are written in units and baked into pixels.
const (
	UnitsPerMetre = 40
	PixelsPerUnit = 2
)

// Index lists every sprite in the atlas.
type Index struct {
	// Digest identifies the drawings that the atlas was baked from.
	Digest string `json:"digest"`
	// Entries are in the order of their files, and of the parts within a file.
	Entries []Entry `json:"sprites"`
}

// Entry places one sprite. Lengths are in atlas pixels.
type Entry struct {
	Name string `json:"name"`
	// Rect is left, top, width and height.
	Rect [4]int `json:"rect"`
	// Anchor is the drawing's origin, from the top left corner of Rect.
	Anchor [2]float64 `json:"anchor"`
	// Pivot is the joint that a part turns about, from Anchor.
	Pivot [2]float64 `json:"pivot,omitzero"`
	// Brightness is that of its main colour, from 0 to 1.
	Brightness float64 `json:"brightness"`
}

// Source is one SVG file.
type Source struct {
	// Name is the file's path without its extension, such as "tree/beech".
	Name string
	SVG  []byte
}

// Sources reads the drawings in art, in order of path. Line endings are made
// uniform, so that a checkout on Windows has the same Digest.
func Sources(art fs.FS) ([]Source, error) {
	files, err := fs.Glob(art, "*/*.svg")
	if err != nil {
		return nil, fmt.Errorf("list the drawings: %w", err)
	}
	sources := make([]Source, len(files))
	for i, file := range files {
		svg, err := fs.ReadFile(art, file)
		if err != nil {
			return nil, fmt.Errorf("read a drawing: %w", err)
		}
		name := file[:len(file)-len(path.Ext(file))]
		sources[i] = Source{Name: name, SVG: bytes.ReplaceAll(svg, []byte("\r\n"), []byte("\n"))}
	}
	return sources, nil
}

// Digest changes whenever a drawing is added, removed, renamed or edited.
func Digest(sources []Source) string {
	var listing []byte
	for _, s := range sources {
		listing = fmt.Appendf(listing, "%s %x\n", s.Name, sha256.Sum256(s.SVG))
	}
	sum := sha256.Sum256(listing)
	return hex.EncodeToString(sum[:])
}
