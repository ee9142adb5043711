package main

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"image"
	"image/draw"
	"image/png"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"

	"github.com/natefinch/atomic"

	"hearthbond/assets/internal/index"
	"hearthbond/assets/internal/sheet"
)

// sprite is a drawing as pixels. The bounds of its picture need not start at
// zero; origin is in the same coordinates.
type sprite struct {
	name          string
	picture       *image.NRGBA
	origin, pivot [2]float64
}

// cache is a folder of pictures named after the SVG that they were drawn from.
type cache string

func openCache() (cache, error) {
	base, err := os.UserCacheDir()
	if err != nil {
		base = os.TempDir()
	}
	dir := filepath.Join(base, "hearthbond-bake")
	return cache(dir), os.MkdirAll(dir, 0o750)
}

func (c cache) drawAll(sources []index.Source) ([]sprite, error) {
	var sprites []sprite
	for _, source := range sources {
		drawings, err := split(source)
		if err != nil {
			return nil, fmt.Errorf("art/%s.svg: %w", source.Name, err)
		}
		for _, d := range drawings {
			s, err := c.draw(d)
			if err != nil {
				return nil, fmt.Errorf("draw %s: %w", d.name, err)
			}
			sprites = append(sprites, s)
		}
	}
	return sprites, nil
}

func (c cache) draw(d drawing) (sprite, error) {
	path := filepath.Join(string(c), fmt.Sprintf("%x@%d.png", sha256.Sum256(d.svg), index.PixelsPerUnit))
	encoded, err := os.ReadFile(filepath.Clean(path))
	if err != nil {
		if encoded, err = convert(d); err != nil {
			return sprite{}, err
		}
		if err := atomic.WriteFile(path, bytes.NewReader(encoded)); err != nil {
			return sprite{}, err
		}
	}
	picture, err := decode(encoded)
	if err != nil {
		return sprite{}, fmt.Errorf("%s is damaged; delete it: %w", path, err)
	}
	if d.part {
		if picture = sheet.Trim(picture); picture.Rect.Empty() {
			return sprite{}, errors.New("nothing of it lies inside the viewBox")
		}
	}
	s := sprite{name: d.name, picture: picture}
	for axis := range 2 {
		s.origin[axis] = (d.origin[axis] - d.viewBox[axis]) * index.PixelsPerUnit
		s.pivot[axis] = d.pivot[axis] * index.PixelsPerUnit
	}
	return s, nil
}

// convert returns the drawing as a PNG file.
func convert(d drawing) ([]byte, error) {
	pixels := func(units float64) string { return strconv.Itoa(int(math.Round(units * index.PixelsPerUnit))) }
	cmd := exec.Command("rsvg-convert", "--width", pixels(d.viewBox[2]), "--height", pixels(d.viewBox[3]))
	var stderr bytes.Buffer
	cmd.Stdin, cmd.Stderr = bytes.NewReader(d.svg), &stderr
	encoded, err := cmd.Output()
	if errors.Is(err, exec.ErrNotFound) {
		return nil, errors.New("rsvg-convert is missing; install librsvg2-bin (Debian) or librsvg (Homebrew)")
	} else if err != nil {
		return nil, fmt.Errorf("rsvg-convert: %w: %s", err, &stderr)
	}
	return encoded, nil
}

func decode(encoded []byte) (*image.NRGBA, error) {
	decoded, err := png.Decode(bytes.NewReader(encoded))
	if err != nil {
		return nil, err
	}
	if picture, ok := decoded.(*image.NRGBA); ok {
		return picture, nil
	}
	picture := image.NewNRGBA(decoded.Bounds())
	draw.Draw(picture, picture.Rect, decoded, image.Point{}, draw.Src)
	return picture, nil
}
