package build

import (
	"image"
	"testing"

	"hearthbond/config"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/interact"
	"hearthbond/gameplay/view"
	"hearthbond/scenes/internal/ui"
)

func TestEveryPieceIsDescribedInFull(t *testing.T) {
	defaults := config.Defaults()
	query := interact.Of(&view.View{}, &defaults.Rules)
	var u ui.Context
	for _, piece := range content.Pieces() {
		u.Reset(image.Pt(1280, 720), 1)
		layoutPiece(&u, query, ui.Rect{W: 264, H: 340}, piece)
		if problems := u.LayoutProblems(func(string) bool { return false }); problems != nil {
			t.Errorf("%s: %v", piece.Prefab, problems)
		}
	}
}
