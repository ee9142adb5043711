package placement

import (
	"bytes"
	"image"
	"image/draw"
	"image/png"
	"os"
	"path/filepath"
)

const (
	sheetColumns = 5
	// sheetTiles is how many tiles, the legend included, the sheet is filled
	// up to with cases that passed. Failed ones go on to maxTiles.
	sheetTiles = 30
	maxTiles   = 60
	gutter     = 4 // pixels
)

var tileSize, pictureSize = image.Pt(480, 480), image.Pt(1280, 720)

// sheet collects the contact sheet. Without a renderer it does nothing.
type sheet struct {
	renderer Renderer
	tiles    []image.Image
}

func (s *sheet) add(c solvedCase, failed bool) error {
	room := sheetTiles
	if failed {
		room = maxTiles
	}
	if s.renderer == nil || len(s.tiles)+1 >= room {
		return nil
	}
	tile, err := s.renderer.Picture(c.input, c.outcome, c.title, tileSize)
	s.tiles = append(s.tiles, tile)
	return err
}

func (s *sheet) writePicture(path string, c solvedCase) error {
	if s.renderer == nil {
		return nil
	}
	picture, err := s.renderer.Picture(c.input, c.outcome, c.title, pictureSize)
	if err != nil {
		return err
	}
	return writePNG(path, picture)
}

func (s *sheet) write(dir string) error {
	if s.renderer == nil {
		return nil
	}
	legend, err := s.renderer.Legend(tileSize)
	if err != nil {
		return err
	}
	tiles := append([]image.Image{legend}, s.tiles...)
	columns, pitch := min(len(tiles), sheetColumns), tileSize.Add(image.Pt(gutter, gutter))
	rows := (len(tiles) + columns - 1) / columns
	whole := image.NewRGBA(image.Rect(0, 0, columns*pitch.X+gutter, rows*pitch.Y+gutter))
	draw.Draw(whole, whole.Bounds(), image.Black, image.Point{}, draw.Src)
	for i, tile := range tiles {
		corner := image.Pt(i%columns*pitch.X+gutter, i/columns*pitch.Y+gutter)
		draw.Draw(whole, image.Rectangle{Min: corner, Max: corner.Add(tileSize)}, tile, tile.Bounds().Min, draw.Src)
	}
	return writePNG(filepath.Join(dir, "sheet.png"), whole)
}

func writePNG(path string, picture image.Image) error {
	var encoded bytes.Buffer
	if err := (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&encoded, picture); err != nil {
		return err
	}
	return os.WriteFile(path, encoded.Bytes(), 0o644)
}
