package build

import (
	"image"
	"testing"

	"hearthbond/config"
	"hearthbond/gameplay/content/contenttest"
	"hearthbond/gameplay/interact"
	"hearthbond/gameplay/view"
	"hearthbond/scenes/internal/ui"
)

func TestEveryPieceIsDescribedInFull(t *testing.T) {
	defaults := config.Defaults()
	query := interact.Of(&view.View{Content: contenttest.Base()}, &defaults.Rules)
	u := ui.Context{Canvas: ui.Canvas{Content: contenttest.Base(), Catalog: contenttest.Base().Text}}
	for _, piece := range contenttest.Base().Pieces() {
		u.Reset(image.Pt(1280, 720), 1)
		layoutPiece(&u, query, ui.Rect{W: 274, H: 448}, piece)
		if problems := u.LayoutProblems(func(string) bool { return false }); problems != nil {
			t.Errorf("%s: %v", piece.Prefab, problems)
		}
	}
}
