package manager_test

import (
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"hearthbond/game/client"
	"hearthbond/scenes/internal/scenetest"
	"hearthbond/scenes/manager"
)

// A screenshot has a connection, but no session and no launcher.
func TestEveryScreenOfAScreenshotIsDrawnFromAConnectionAlone(t *testing.T) {
	conn, dst := scenetest.InPlay(t).Fake, ebiten.NewImage(128, 72)
	for _, screen := range []string{"play", "map", "inventory", "build", "placement", "journal", "settings", "title"} {
		if err := manager.Screenshot(dst, conn, screen, client.News{}, nil); err != nil {
			t.Errorf("%s: %v", screen, err)
		}
	}
	if err := manager.Screenshot(dst, conn, "attic", client.News{}, nil); err == nil {
		t.Error("a screen that does not exist was drawn")
	}
}
