package content

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"testing"

	"hearthbond/gameplay/content/internal/schema"
	"hearthbond/gameplay/fuzztest"
)

// FuzzPicture holds that a file under a pack's art gives either a fault or a picture within the limits.
func FuzzPicture(f *testing.F) {
	for name, picture := range map[string]image.Image{
		"icon/X":             image.NewPaletted(image.Rect(0, 0, 3, 2), color.Palette{color.White}),
		"creature/X":         image.NewGray16(image.Rect(0, 0, 1, 9)),
		"creature/Boar/head": image.NewNRGBA(image.Rect(0, 0, 2, 2)),
		"thing/wide":         image.NewGray(image.Rect(0, 0, MaxPictureSide+1, 1)),
	} {
		var file bytes.Buffer
		if err := png.Encode(&file, picture); err != nil {
			f.Fatal(err)
		}
		f.Add(name, file.Bytes())
	}
	f.Fuzz(func(t *testing.T, name string, data []byte) {
		pack := &Pack{Name: "p", Files: []File{{Path: "art/" + name + ".png", Data: data}, {Path: ManifestFile}}}
		if pack.Vet() != nil {
			return
		}
		fuzztest.LimitMemory(t, 256<<20)
		var decoder schema.Decoder
		a := newArt(&decoder)
		a.add(pack, pack.Files[0])
		atlas := a.build()
		if len(decoder.Faults()) > 0 {
			return
		}
		for name := range a.files {
			if sprite, found := atlas.Find(name); !found || sprite.Rect.Empty() || max(sprite.Rect.Dx(), sprite.Rect.Dy()) > MaxPictureSide {
				t.Errorf("%s is %+v in the atlas", name, sprite)
			}
		}
	})
}
