package assets

import (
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
	bounds, sprites := Base().Pixels().Bounds(), Base().sprites
	for _, s := range sprites {
		if s.Rect.Empty() || !s.Rect.In(bounds) {
			t.Errorf("%s takes up %v of an atlas of %v", s.Name, s.Rect, bounds)
		}
		for _, other := range sprites {
			if s.Name < other.Name && s.Rect.Inset(-1).Overlaps(other.Rect) {
				t.Errorf("%s touches %s", s.Name, other.Name)
			}
		}
	}
}
