package render

import (
	"bytes"
	"fmt"
	"log/slog"
	"os"
	"sync"
	"unicode"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/fontscan"
	"github.com/go-text/typesetting/language"
	"github.com/hajimehoshi/ebiten/v2/text/v2"
)

// maxFallbacks bounds the memory that other players' text can take.
const maxFallbacks = 16

// fallbackFonts has the fonts that fill in for letters which the game's own lacks. It
// looks for each in the background, since a frame cannot wait for the disk.
type fallbackFonts struct {
	// locate finds a font that has a letter. Only one call is made at a time.
	locate  func(rune) (fontscan.Location, bool)
	log     *slog.Logger
	lookups sync.WaitGroup
	looking sync.Mutex
	opened  map[fontscan.Location]*text.GoTextFaceSource // nil for one that cannot be read

	mu       sync.Mutex
	byLetter map[rune]*text.GoTextFaceSource // nil until one is found
}

// fallbacks is nil if only the game's own font is used.
var fallbacks *fallbackFonts

// UseSystemFonts has this machine's fonts fill in for letters that the game's own lacks. They
// are scanned only when the first such letter is shown, and their index is kept in cacheDir.
// It must be called before anything is drawn.
func UseSystemFonts(cacheDir string, log *slog.Logger) {
	scan := sync.OnceValue(func() *fontscan.FontMap {
		fonts := fontscan.NewFontMap(slog.NewLogLogger(log.Handler(), slog.LevelDebug))
		if err := fonts.UseSystemFonts(cacheDir); err != nil {
			log.Warn("the system's fonts cannot be used", "cause", err)
		}
		return fonts
	})
	fallbacks = newFallbackFonts(log, func(letter rune) (fontscan.Location, bool) { return locateIn(scan(), letter) })
}

func newFallbackFonts(log *slog.Logger, locate func(rune) (fontscan.Location, bool)) *fallbackFonts {
	return &fallbackFonts{locate: locate, log: log, opened: map[fontscan.Location]*text.GoTextFaceSource{}, byLetter: map[rune]*text.GoTextFaceSource{}}
}

func locateIn(fonts *fontscan.FontMap, letter rune) (fontscan.Location, bool) {
	families := []string{fontscan.Serif, fontscan.SansSerif}
	if unicode.In(letter, unicode.So, unicode.Sk) {
		families = []string{fontscan.Emoji, "Apple Color Emoji", "Segoe UI Emoji", fontscan.SansSerif}
	}
	fonts.SetQuery(fontscan.Query{Families: families})
	fonts.SetScript(language.LookupScript(letter))
	face := fonts.ResolveFace(letter) // any font at all, if none has the letter
	if face == nil || !hasGlyph(face, letter) {
		return fontscan.Location{}, false
	}
	return fonts.FontLocation(face.Font), true
}

func hasGlyph(face *font.Face, letter rune) bool {
	_, ok := face.NominalGlyph(letter)
	return ok
}

// fontFor returns a font that has a letter, or nil if none is known yet.
func (f *fallbackFonts) fontFor(letter rune) *text.GoTextFaceSource {
	f.mu.Lock()
	defer f.mu.Unlock()
	source, asked := f.byLetter[letter]
	if !asked {
		f.byLetter[letter] = nil
		f.lookups.Go(func() {
			found := f.lookUp(letter)
			f.mu.Lock()
			defer f.mu.Unlock()
			f.byLetter[letter] = found
		})
	}
	return source
}

func (f *fallbackFonts) lookUp(letter rune) *text.GoTextFaceSource {
	f.looking.Lock()
	defer f.looking.Unlock()
	at, ok := f.locate(letter)
	if _, tried := f.opened[at]; ok && !tried && len(f.opened) < maxFallbacks {
		var err error
		if f.opened[at], err = openFont(at); err != nil {
			f.log.Warn("a system font cannot be used", "file", at.File, "cause", err)
		}
	}
	return f.opened[at]
}

func openFont(at fontscan.Location) (*text.GoTextFaceSource, error) {
	data, err := os.ReadFile(at.File)
	if err != nil {
		return nil, err
	}
	sources, err := text.NewGoTextFaceSourcesFromCollection(bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	if int(at.Index) >= len(sources) {
		return nil, fmt.Errorf("it has no font number %d", at.Index)
	}
	return sources[at.Index], nil
}
