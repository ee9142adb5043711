package assets

import (
	"image"
	"os"
	"testing"

	"hearthbond/assets/internal/index"
)

func TestAtlasWasBakedFromTheCurrentDrawings(t *testing.T) {
	sources, err := index.Sources(os.DirFS("art"))
	if err != nil {
		t.Fatal(err)
	}
	if index.Digest(sources) != readIndex().Digest {
		t.Error("the atlas is stale; run go generate ./assets")
	}
}

func TestSpritesLieApartInsideTheAtlas(t *testing.T) {
	bounds, sprites := image.Rect(0, 0, PageSize, Base().height), Base().sprites
	for _, s := range sprites {
		if s.Rect.Empty() || !s.Rect.In(bounds) {
			t.Errorf("%s takes up %v of an atlas of %v", s.Name, s.Rect, bounds)
		}
		if s.Rect.Min.Y/PageSize != s.Rect.Max.Y/PageSize {
			t.Errorf("%s lies on two pages, at %v", s.Name, s.Rect)
		}
		for _, other := range sprites {
			if s.Name < other.Name && s.Rect.Inset(-1).Overlaps(other.Rect) {
				t.Errorf("%s touches %s", s.Name, other.Name)
			}
		}
	}
}
