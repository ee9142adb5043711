// Package contenttest gives tests a registry to play by.
package contenttest

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"sync"
	"testing"
	"testing/fstest"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/terrain"
)

var base = sync.OnceValue(func() *content.Registry {
	registry, err := content.Load()
	if err != nil {
		panic(err)
	}
	return registry
})

// Base returns the game's own content.
func Base() *content.Registry { return base() }

// Pack makes a pack called "test" from its pack.toml and its English text.
func Pack(t testing.TB, definitions, english string) *content.Pack {
	t.Helper()
	return read(t, files(definitions, english))
}

func files(definitions, english string) fstest.MapFS {
	return fstest.MapFS{content.ManifestFile: {Data: []byte(definitions)}, "text/en.toml": {Data: []byte(english)}}
}

func read(t testing.TB, folder fstest.MapFS) *content.Pack {
	t.Helper()
	pack, err := content.ReadPack("test", folder)
	if err != nil {
		t.Fatal(err)
	}
	return pack
}

// With returns the game's own content, and that of a [Pack].
func With(t testing.TB, definitions, english string) *content.Registry {
	t.Helper()
	registry, err := content.Load(Pack(t, definitions, english))
	if err != nil {
		t.Fatal(err)
	}
	return registry
}

// Translated returns the game's own content, with a pack that has one text table in a language.
func Translated(t testing.TB, lang, table string) *content.Registry {
	t.Helper()
	registry, err := content.Load(read(t, fstest.MapFS{content.ManifestFile: {}, "text/" + lang + ".toml": {Data: []byte(table)}}))
	if err != nil {
		t.Fatal(err)
	}
	return registry
}

// ArtPack makes a pack called "test" from its pack.toml and the files under its art. The
// name of an item, thing or creature called X is given.
func ArtPack(t testing.TB, definitions string, art map[string][]byte) *content.Pack {
	t.Helper()
	folder := files(definitions, `name_X = "X"`)
	for name, data := range art {
		folder["art/"+name] = &fstest.MapFile{Data: data}
	}
	return read(t, folder)
}

// PNG returns a picture file of one colour.
func PNG(t testing.TB, size image.Point, fill color.Color) []byte {
	t.Helper()
	var file bytes.Buffer
	if err := png.Encode(&file, image.NewPaletted(image.Rectangle{Max: size}, color.Palette{fill})); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

// Biome returns the number of one of the game's own biomes.
func Biome(id terrain.BiomeID) terrain.Biome { return Base().BiomeNamed(id).Number }
