// Bake draws every SVG under art into atlas.zst and lists the sprites in
// atlas.json. Run it as "go generate ./assets". It needs rsvg-convert.
package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"

	"github.com/gofrs/flock"
	"github.com/klauspost/compress/zstd"
	"github.com/natefinch/atomic"

	"hearthbond/assets/internal/index"
)

func main() {
	if err := run(); err != nil {
		fmt.Fprintln(os.Stderr, "bake:", err)
		os.Exit(1)
	}
}

func run() error {
	cache, err := openCache()
	if err != nil {
		return err
	}
	// Bakes take turns, so that the picture and its index always belong together.
	lock := flock.New(filepath.Join(string(cache), "lock"))
	if err := lock.Lock(); err != nil {
		return fmt.Errorf("wait for another bake: %w", err)
	}
	defer func() { _ = lock.Unlock() }()

	sources, err := index.Sources(os.DirFS("art"))
	if err != nil {
		return err
	}
	sprites, err := cache.drawAll(sources)
	if err != nil {
		return err
	}
	atlas, entries, err := pack(sprites)
	if err != nil {
		return err
	}
	encoder, err := zstd.NewWriter(nil, zstd.WithEncoderLevel(zstd.SpeedBestCompression))
	if err != nil {
		return fmt.Errorf("encode the atlas: %w", err)
	}
	listing, err := json.Marshal(index.Index{Digest: index.Digest(sources), Entries: entries})
	if err != nil {
		return fmt.Errorf("encode the index: %w", err)
	}
	// One sprite a line keeps the index readable in a diff.
	listing = append(bytes.ReplaceAll(listing, []byte(`{"name"`), []byte("\n"+`{"name"`)), '\n')
	if err := atomic.WriteFile("atlas.zst", bytes.NewReader(encoder.EncodeAll(atlas.Pix, nil))); err != nil {
		return err
	}
	fmt.Printf("baked %d sprites into %v\n", len(entries), atlas.Rect.Size())
	return atomic.WriteFile("atlas.json", bytes.NewReader(listing))
}
