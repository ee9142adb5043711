package terrain

import (
	"slices"
	"testing"
)

func TestImportedGroundKeepsItsBiomesWhateverTheirNumbers(t *testing.T) {
	saved, ground := Palette{"sea", "moor", "unused", "fen", "unused too"}, Ground{{Biome: 1, Shore: 5}, {Biome: 3}, {Biome: 9}}
	used := saved.UsedBy(&ground)
	if want := (Palette{"sea", "moor", "", "fen"}); !slices.Equal(used, want) {
		t.Fatalf("the ground uses %q, want %q", used, want)
	}
	running := Palette{"sea", "fen"}
	imported := running.Import(&ground, used)
	if want := (Palette{"sea", "fen", "moor"}); !slices.Equal(running, want) || *imported != (Ground{{Biome: 2, Shore: 5}, {Biome: 1}}) {
		t.Errorf("the cells are %v, by the palette %q", imported[:4], running)
	}
	if ground[0].Biome != 1 || running.Import(nil, used) != nil {
		t.Error("the saved ground changed, or deep sea became ground")
	}
}
