// Package contenttest gives tests a registry to play by.
package contenttest

import (
	"sync"
	"testing"
	"testing/fstest"

	"hearthbond/gameplay/content"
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
	pack, err := content.ReadPack("test", fstest.MapFS{
		content.ManifestFile: {Data: []byte(definitions)},
		"text/en.toml":       {Data: []byte(english)},
	})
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
