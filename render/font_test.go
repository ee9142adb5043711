package render

import (
	"log/slog"
	"os"
	"path/filepath"
	"testing"

	"github.com/go-text/typesetting/fontscan"
	"github.com/hajimehoshi/ebiten/v2/text/v2"
	"golang.org/x/image/font/gofont/gomono"
)

func TestAnotherFontFillsInAndABadOneStopsNothing(t *testing.T) {
	dir := t.TempDir()
	good, damaged := filepath.Join(dir, "good.ttf"), filepath.Join(dir, "damaged.ttf")
	for path, data := range map[string][]byte{good: gomono.TTF, damaged: gomono.TTF[:900]} {
		if err := os.WriteFile(path, data, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	places := map[rune]fontscan.Location{'╬': {File: good}, '狼': {File: damaged}, 'ᚠ': {File: filepath.Join(dir, "gone.ttf")}, 'ذ': {File: good, Index: 3}}
	asked := map[rune]int{}
	fallbacks = newFallbackFonts(slog.New(slog.DiscardHandler), func(letter rune) (fontscan.Location, bool) {
		asked[letter]++
		return places[letter], places[letter].File != ""
	})
	t.Cleanup(func() { fallbacks = nil })

	own := Face("", 20, false)
	Face("Þórr Ж ╬ 狼 ᚠ ذ 🐺", 20, false)
	fallbacks.lookups.Wait()
	if Face("Þórr Ж 狼 ᚠ ذ 🐺", 20, false) != own {
		t.Error("a font that cannot be read is in use")
	}
	if glyphs := text.AppendGlyphs(nil, "╬", Face("a╬", 20, false), nil); len(glyphs) != 1 || glyphs[0].GID == 0 {
		t.Errorf("the letter is still a box: %v", glyphs)
	}
	if fallbacks.lookups.Wait(); len(asked) != 5 || asked['🐺'] != 1 {
		t.Errorf("asked for %v, want each of the five that the game's font lacks, once", asked)
	}
}
