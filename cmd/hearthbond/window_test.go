package main

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"io"
	"os"
	"os/exec"
	"strings"
	"syscall"
	"testing"
)

const focusGame = "search --sync --onlyvisible --name Hearthbond windowfocus --sync"

func TestLeftAltHOpensABlueDoorInARealWindow(t *testing.T) {
	d := newDesktop(t)
	d.write("config/player.toml", "[Video]\nLowEffects = false\n") // a step down would pass for a walk
	game := d.start("play", "--world", "w", "--character", "c", "--quick-start", "--seed", "7")
	game.awaitRunning("the meadow was drawn", func() bool { return showsMeadow(d.screen()) })
	d.xdotool(focusGame)

	// Keys stay down until their effect is seen, so that a slow frame misses none.
	walk := func(key string) {
		t.Helper()
		before := d.screen()
		d.xdotool("keydown " + key)
		game.awaitRunning("the ground moved", func() bool { return scrolled(before, d.screen()) })
		d.xdotool("keyup " + key)
	}
	const rightAlt = "108" // by its key code, because xdotool holds Left Alt to type the symbol Alt_R
	d.xdotool("keydown " + rightAlt + " keydown h")
	walk("s")
	d.xdotool("keyup h keyup " + rightAlt)
	walk("d")
	if picture := d.screen(); count(picture, nearPlayer, portalBlue) > 100 {
		d.keepPicture("right-alt", picture)
		t.Fatal("Right Alt + H opened a door")
	}

	d.xdotool("keydown Alt_L keydown h")
	game.awaitRunning("a blue door was drawn", func() bool { return showsDoor(d.screen()) })
	d.xdotool("keyup h keyup Alt_L")
	d.keepPicture("left-alt", d.screen())

	if sockets := networkSockets(game); len(sockets) > 0 {
		t.Error("solo play opened the sockets", sockets)
	}
	game.stopsOn(syscall.SIGTERM)
	d.start("world", "check", "w").exits(0)
}

// scrolled reports whether far more has changed than swaying grass and passing animals explain.
func scrolled(before, after *image.RGBA) bool {
	changed := 0
	for i := 1; i < len(before.Pix); i += 4 {
		if gap := int(before.Pix[i]) - int(after.Pix[i]); gap*gap > 12*12 {
			changed++
		}
	}
	return changed > len(before.Pix)/4/5
}

// networkSockets returns the TCP and UDP sockets that a process holds.
func networkSockets(p *process) (sockets []string) {
	proc := fmt.Sprintf("/proc/%d/", p.cmd.Process.Pid)
	var tables []byte
	for _, protocol := range []string{"tcp", "tcp6", "udp", "udp6"} {
		table, _ := os.ReadFile(proc + "net/" + protocol) // a kernel may lack IPv6
		tables = append(tables, table...)
	}
	files, err := os.ReadDir(proc + "fd")
	p.must(err)
	for _, file := range files {
		target, _ := os.Readlink(proc + "fd/" + file.Name())
		if inode, ok := strings.CutPrefix(target, "socket:["); ok && bytes.Contains(tables, []byte(" "+strings.TrimSuffix(inode, "]")+" ")) {
			sockets = append(sockets, target)
		}
	}
	return sockets
}

func TestWithoutASoundDeviceTheGameRunsQuietlyAndRemembersItsSize(t *testing.T) {
	d := newDesktop(t)
	game := d.start()
	game.prints("playing without sound")
	lit := func(c color.RGBA) bool { return c != color.RGBA{A: 0xff} }
	corner := image.Rect(1200, 640, 1280, 720)
	game.awaitRunning("the title was drawn", func() bool { return count(d.screen(), corner, lit) > 0 })

	d.xdotool(focusGame + " %1 windowsize --sync %1 800 450")
	game.awaitRunning("the window shrank", func() bool { return count(d.screen(), corner, lit) == 0 })
	for range 3 {
		before := d.screen()
		game.awaitRunning("another frame was drawn", func() bool { return !bytes.Equal(before.Pix, d.screen().Pix) })
	}
	game.stopsOn(os.Interrupt)
	if strings.Count(game.output(), "\n") != 1 {
		t.Error("it printed more than one line about the lack of sound")
	}
	d.start("config", "show").exits(0, "Video.Width = 800\n", "Video.Height = 450\n")
}

func TestWithASoundDeviceTheGameIsHeard(t *testing.T) {
	d := newDesktop(t)
	// The device is a named pipe, which takes samples only as fast as they are read.
	d.must(exec.Command("mkfifo", d.path("loudspeaker")).Run())
	d.write("alsa.conf", fmt.Sprintf("pcm.!default { type file; slave.pcm { type null }; format raw; file %q }", d.path("loudspeaker")))
	loudspeaker, err := os.OpenFile(d.path("loudspeaker"), os.O_RDWR, 0)
	d.must(err)
	defer loudspeaker.Close()
	heard := make(chan bool, 1)
	go func() {
		samples := make([]byte, 4096)
		for {
			if _, err := io.ReadFull(loudspeaker, samples); err != nil || len(bytes.Trim(samples, "\x00")) > 0 {
				heard <- err == nil
				return
			}
		}
	}()
	game := d.start()
	game.awaitRunning("a sound was played", func() bool { return len(heard) > 0 || strings.Contains(game.output(), "without sound") })
	if len(heard) == 0 || !<-heard {
		t.Error("the device was not used")
	}
	game.stopsOn(os.Interrupt)
}

func TestABadSettingIsShownInTheWindow(t *testing.T) {
	d := newDesktop(t)
	d.write("config/townportal.toml", "[Server]\nSearchRadius = 0,25\n")
	game := d.start()
	game.prints("townportal.toml:2: Server.SearchRadius")
	parchment := func(c color.RGBA) bool { return c.R > 200 && c.G > 180 && c.B > 130 && c.R > c.B }
	sheet := image.Rect(320, 290, 960, 370)
	game.awaitRunning("the fault was drawn", func() bool { return count(d.screen(), sheet, parchment) > sheet.Dx()*sheet.Dy()/2 })
	d.keepPicture("fault", d.screen())
	game.stopsOn(os.Interrupt)
}

func TestOneProcessTakesEveryShot(t *testing.T) {
	d := newDesktop(t)
	for _, name := range []string{"first", "second"} {
		d.write(name, fmt.Sprintf("world w flat\njoin Astrid\nshot Astrid %q\n", d.path(name+".png")))
	}
	d.start("script", d.path("first"), d.path("second")).exits(0, "2 passed")
	for _, name := range []string{"first.png", "second.png"} {
		picture, err := png.Decode(strings.NewReader(d.read(name)))
		d.must(err)
		if rgba, ok := picture.(*image.RGBA); !ok || rgba.Rect.Size() != image.Pt(1280, 720) || !showsMeadow(rgba) {
			t.Errorf("%s does not show a meadow at 1280 by 720", name)
		}
	}
}
