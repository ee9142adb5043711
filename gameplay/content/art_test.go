package content_test

import (
	"fmt"
	"image"
	"image/color"
	"path"
	"slices"
	"strings"
	"testing"

	"hearthbond/assets"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/content/contenttest"
)

type artFiles = map[string][]byte

var red = color.RGBA{0xff, 0, 0, 0xff}

func square(t *testing.T, side int) []byte { return contenttest.PNG(t, image.Pt(side, side), red) }

func withArt(t *testing.T, definitions string, art artFiles) *content.Registry {
	t.Helper()
	defs, err := content.Load(contenttest.ArtPack(t, definitions, art))
	if err != nil {
		t.Fatal(err)
	}
	return defs
}

func TestArtIsTheNearestAlongTheLineage(t *testing.T) {
	const heirs = "item._mid.inherits = 'Flint'\nitem.X.inherits = '_mid'"
	for want, art := range map[content.Picture]artFiles{
		"icon/Flint": nil,
		"icon/_mid":  {"icon/_mid.png": square(t, 8), "icon/Flint.png": square(t, 8)},
		"icon/X":     {"icon/_mid.png": square(t, 8), "icon/X.PNG": square(t, 8)},
	} {
		if got := withArt(t, heirs, art).Item("X").Icon; got != want {
			t.Errorf("the icon is %s, want %s", got, want)
		}
	}
}

func TestACreaturesDrawingIsReplacedWholeAndLayeredByItsPartsNames(t *testing.T) {
	defs := withArt(t, `picture."creature/Boar".anchor = [30, 70]
picture."creature/Boar/head".pivot = [40, 50]`, artFiles{
		"creature/Boar/head.png": square(t, 80), "creature/Boar/body.png": square(t, 80),
		"creature/Boar/collar.png": square(t, 80), "creature/Boar/leg-fore-far.png": square(t, 80),
	})
	var parts []string
	for _, part := range defs.Art.Sprites("creature/Boar") {
		parts = append(parts, fmt.Sprint(path.Base(part.Name), " ", part.AnchorX, part.AnchorY, part.PivotX, part.PivotY))
	}
	if want := []string{"leg-fore-far 30 70 10 -58", "body 30 70 10 -30", "head 30 70 10 -20", "collar 30 70 10 -20"}; !slices.Equal(parts, want) {
		t.Errorf("got %q, want %q", parts, want)
	}
	if len(assets.Base().Sprites("creature/Boar")) <= len(parts) {
		t.Error("the game's own atlas has changed")
	}
}

func TestALaterPackReplacesAnEarlierOnesArtWithNoFault(t *testing.T) {
	first := contenttest.ArtPack(t, `picture."creature/Boar/head".pivot = [1, 1]
thing.Beech.look.sprites = ["thing/Elm"]`, artFiles{"creature/Boar/body.png": square(t, 8), "creature/Boar/head.png": square(t, 8), "thing/Elm.png": square(t, 8)})
	first.Name = "first"
	defs, err := content.Load(first, contenttest.ArtPack(t, `thing.Beech.look.sprites = ["nature/pine"]`, artFiles{"creature/Boar.png": square(t, 20)}))
	if err != nil {
		t.Fatal(err)
	}
	if parts := defs.Art.Sprites("creature/Boar"); len(parts) != 1 || parts[0].Rect.Dx() != 20 {
		t.Errorf("the drawing is %v", parts)
	}
}

func TestWornGearIsReplacedWholeAndStandsOnTheLowerEdge(t *testing.T) {
	parts := withArt(t, "", artFiles{"wear/HelmIron/side-helmet.png": square(t, 40)}).Art.Sprites("wear/HelmIron")
	if len(parts) != 1 || parts[0].AnchorX != 20 || parts[0].AnchorY != 40 {
		t.Errorf("the drawing is %v", parts)
	}
}

func TestOnePictureReplacesAllTheVariantsOfItsName(t *testing.T) {
	if variants := withArt(t, "", artFiles{"nature/beech.png": square(t, 8)}).Art.Sprites("nature/beech"); len(variants) != 1 {
		t.Errorf("the variants are %v", variants)
	}
}

func TestPicturesAreInTheAtlasWhereItSays(t *testing.T) {
	heart, _ := assets.Base().Find("ui/heart")
	defs := withArt(t, "thing.X = { radius = 1, look.sprites = ['thing/Shrine'] }", artFiles{
		"thing/Shrine.png": square(t, 50), "nature/beech/e.png": square(t, 60), "ui/heart.png": contenttest.PNG(t, heart.Rect.Size(), red),
	})
	pixels := defs.Art.Pixels()
	for _, name := range []string{"thing/Shrine", "nature/beech/e", "ui/heart"} {
		sprite, _ := defs.Art.Find(name)
		if last := sprite.Rect.Max.Sub(image.Pt(1, 1)); pixels.At(last.X, last.Y) != red || pixels.At(last.X+1, last.Y+1) == red {
			t.Errorf("%s is not at %v", name, sprite.Rect)
		}
	}
	shrine, _ := defs.Art.Find("thing/Shrine")
	if painted, _ := defs.Art.Find("ui/heart"); painted.Rect != heart.Rect || shrine.AnchorX != 25 || shrine.AnchorY != 50 {
		t.Errorf("the heart is %+v and the shrine %+v", painted, shrine)
	}
}

func TestAFaultyPictureIsNamedOnce(t *testing.T) {
	small, large := square(t, 8), square(t, 1000)
	// Only a header is left of it, so it is refused without being decoded.
	oversized := square(t, content.MaxPictureSide+1)[:60]
	for _, c := range []struct {
		definitions string
		art         artFiles
		want        string
	}{
		{"", artFiles{"icon/Wood.png": []byte("GIF89a")}, "test/art/icon/Wood.png: it is damaged, or is no PNG"},
		{"", artFiles{"icon/Wood.png": small[:len(small)-20]}, "test/art/icon/Wood.png: it is damaged"},
		{"thing.bed.look.box.top = 'a/b'", artFiles{"a/b.png": oversized}, "test/art/a/b.png: it is 1025 by 1025 pixels, and the most is 1024"},
		{"", artFiles{"icon/Wod.png": small}, `test/art/icon/Wod.png: no definition has the picture "icon/Wod"; did you mean "icon/Wood"?`},
		{"", artFiles{"creature/Boarr/body.png": small}, `did you mean "creature/Boar"?`},
		{"", artFiles{"Boar.png": small}, "test/art/Boar.png: no definition has the picture"},
		{"", artFiles{"creature/Boar.png": small, "creature/Boar/haed.png": small}, "haed.png: a creature has no such part; its parts are: arm-far"},
		{"", artFiles{"wear/HelmIron/helmet.png": small}, "helmet.png: gear has no such part"},
		{"", artFiles{"wear/HelmIrn/side-helmet.png": small}, `did you mean "wear/HelmIron"?`},
		{"", artFiles{"creature/Boar/head.png": small}, "head.png: the creature's drawing has no body.png"},
		{"", artFiles{"creature/Boar.png": small, "creature/Boar/body.png": small}, "body.png: art/creature/Boar.png is the same picture"},
		{"", artFiles{"creature/Boar.png": contenttest.PNG(t, image.Pt(8, 8), color.Transparent)}, "Boar.png: nothing is drawn on it"},
		{"", artFiles{"ui/heart.png": small}, "test/art/ui/heart.png: no definition names it, so it must be "},
		{"thing.Beech.look.sprites = ['nature/beach']", nil, `test/pack.toml:1: thing.Beech.look.sprites: there is no picture "nature/beach"; did you mean "nature/beech"?`},
		{"thing.Beech.look.plan = 'box'", nil, "thing.Beech.look: this plan needs a box"},
		{"creature.Boar.look.plan = 'ship'", nil, "test/pack.toml:1: creature.Boar.look.plan: this plan needs a deck and a hull"},
		{"creature.Boar.voice.sounds = [{ seconds = 1, hz = [90] }]", nil, "a vocal sound needs a formant"},
		{"picture.'icon/Wod'.anchor = [1, 2]", artFiles{"icon/Wood.png": small}, `did you mean "icon/Wood"?`},
		{"picture.'icon/Wood'.anchor = [1]", artFiles{"icon/Wood.png": small}, "test/pack.toml:1: picture.icon/Wood.anchor: it must be [x, y]"},
		{"", artFiles{"icon/Amber.png": large, "icon/Bow.png": large, "icon/Club.png": large, "icon/Flint.png": large, "icon/Wood.png": small}, "Wood.png: with it the packs' pictures have more than 4000000 pixels"},
	} {
		defs, err := content.Load(contenttest.ArtPack(t, c.definitions, c.art))
		if defs != nil || err == nil || !strings.Contains(err.Error(), c.want) || strings.Contains(err.Error(), "\n") {
			t.Errorf("got %v\nwant %s", err, c.want)
		}
	}
}

func TestThePacksTogetherHoldOnlySoManyPictures(t *testing.T) {
	half, dot := artFiles{}, square(t, 1)
	for i := range content.MaxPictures/2 + 1 {
		half[fmt.Sprintf("nature/beech/%d.png", i)] = dot
	}
	_, err := content.Load(contenttest.ArtPack(t, "", half), contenttest.ArtPack(t, "", half))
	if err == nil || !strings.Contains(err.Error(), "more than 1000 pictures") {
		t.Errorf("got %v", err)
	}
}
