package main

import (
	"log"
	"os"
	"runtime"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
)

// inGameLoop is set if the tests run inside a hidden window, as the virtual pad needs.
var inGameLoop bool

func TestMain(m *testing.M) {
	var err error
	if builds, err = os.MkdirTemp("", "hearthbond"); err != nil {
		log.Fatal(err)
	}
	defer os.RemoveAll(builds)
	if runtime.GOOS == "linux" && os.Getenv("DISPLAY") != "" {
		ebiten.SetWindowVisible(false)
		if err := ebiten.RunGame(testLoop{m}); err != nil {
			log.Print("the display cannot be used: ", err)
		}
	}
	if !inGameLoop {
		m.Run()
	}
}

type testLoop struct{ tests *testing.M }

func (l testLoop) Update() error {
	inGameLoop = true
	l.tests.Run()
	return ebiten.Termination
}

func (testLoop) Draw(*ebiten.Image) {}

func (testLoop) Layout(int, int) (int, int) { return 1, 1 }
