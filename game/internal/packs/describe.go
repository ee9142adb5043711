package packs

import (
	"fmt"
	"strings"

	"hearthbond/gameplay/content"
)

// Describe says what one of a registry's packs adds and changes, in lines for its author.
func Describe(defs *content.Registry, pack *content.Pack) string {
	var b strings.Builder
	fmt.Fprintf(&b, "The pack %s (%s) is good.\n", pack.Name, defs.Title(pack))
	if len(defs.Edits(pack)) == 0 {
		b.WriteString("  adds and changes no definition\n")
	}
	for _, edit := range defs.Edits(pack) {
		if edit.Adds {
			fmt.Fprintf(&b, "  adds %s\n", edit.Heading)
		} else {
			fmt.Fprintf(&b, "  changes %s: %s\n", edit.Heading, strings.Join(edit.Keys, ", "))
		}
	}
	for _, file := range pack.Files {
		if strings.HasPrefix(file.Path, "text/") || strings.HasPrefix(file.Path, "art/") {
			fmt.Fprintf(&b, "  brings %s\n", file.Path)
		}
	}
	return b.String()
}
