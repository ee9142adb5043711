package main

import (
	"image"
	"image/color"
	"strings"
	"testing"

	"hearthbond/assets/internal/index"
	"hearthbond/assets/internal/sheet"
)

func source(body string) index.Source {
	return index.Source{Name: "creature/Boar", SVG: []byte(`<svg viewBox="-10 -20 40 30">` + body + `</svg>`)}
}

func TestEachPartKeepsTheSharedElementsAndLosesTheOtherParts(t *testing.T) {
	parts, err := split(source(`<defs/><g data-part="body"><rect/></g><g data-part="head" data-pivot="3 -4" transform="translate(20,0)"><circle/></g>`))
	if err != nil || len(parts) != 2 {
		t.Fatalf("got %d parts and %v", len(parts), err)
	}
	head := parts[1]
	if svg := string(head.svg); !strings.Contains(svg, "<defs/>") || !strings.Contains(svg, "<circle/>") || strings.Contains(svg, "<rect/>") {
		t.Errorf("the head's drawing is %s", svg)
	}
	if head.name != "creature/Boar/head" || head.pivot != [2]float64{3, -4} || head.origin != [2]float64{20, 0} {
		t.Errorf("the head is %s, with pivot %v and origin %v", head.name, head.pivot, head.origin)
	}
}

func TestAMalformedDrawingIsRefusedWithItsCause(t *testing.T) {
	for body, cause := range map[string]string{
		`<g data-part="a"/><g data-part="a"/>`:       "two parts are named",
		`<g data-part="a" data-pivot="1"/>`:          "data-pivot",
		`<g data-part="a" transform="rotate(1 2)"/>`: "translate",
		`<g>`: "syntax error",
	} {
		if _, err := split(source(body)); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%s: got %v, want %q", body, err, cause)
		}
	}
}

func TestTrimmingAndPackingKeepTheAnchorOnItsPixel(t *testing.T) {
	ink, picture := color.NRGBA{R: 0xff, A: 0xff}, image.NewNRGBA(image.Rect(0, 0, 50, 50))
	picture.SetNRGBA(30, 20, ink)
	atlas, entries, err := pack([]sprite{{name: "dot", picture: sheet.Trim(picture), origin: [2]float64{30, 20}}, {name: "blank", picture: picture}})
	if err != nil {
		t.Fatal(err)
	}
	e := entries[0]
	if got := atlas.RGBAAt(e.Rect[0]+int(e.Anchor[0]), e.Rect[1]+int(e.Anchor[1])); got != color.RGBA(ink) || e.Rect[2] != 3 {
		t.Errorf("the anchor of %+v is on %v", e, got)
	}
}

func TestASpriteThatDoesNotFitIsNamed(t *testing.T) {
	_, _, err := pack([]sprite{{name: "serpent", picture: image.NewNRGBA(image.Rect(0, 0, sheet.PageSize, 1))}})
	if err == nil || !strings.Contains(err.Error(), "serpent") {
		t.Errorf("got %v", err)
	}
}
