package main

import (
	"bufio"
	"encoding/binary"
	"image"
	"image/color"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

// desktop is a machine with an X server of its own, exactly as large as the game's window.
type desktop struct{ *machine }

func newDesktop(t testing.TB) desktop {
	t.Helper()
	onLinuxOnly(t)
	d := desktop{newMachine(t)}
	for _, tool := range []string{"Xvfb", "xdotool"} {
		if _, err := exec.LookPath(tool); err != nil {
			t.Skipf("%s is missing; go run ./cmd/check installs it", tool)
		}
	}
	server := exec.Command("Xvfb", "-displayfd", "1", "-screen", "0", "1280x720x24", "-fbdir", d.data, "-nolisten", "tcp", "-noreset")
	ready, err := server.StdoutPipe()
	d.must(err)
	d.must(server.Start())
	t.Cleanup(func() {
		d.must(server.Process.Signal(syscall.SIGTERM))
		_ = server.Wait() // it was told to end, and how it does is of no interest
	})
	number, err := bufio.NewReader(ready).ReadString('\n')
	d.must(err)
	d.env = append(d.env, "DISPLAY=:"+strings.TrimSpace(number))
	return d
}

func (d desktop) xdotool(args string) {
	d.Helper()
	cmd := exec.Command("xdotool", strings.Fields(args)...)
	cmd.Env = d.env
	if text, err := cmd.CombinedOutput(); err != nil {
		d.Fatalf("xdotool %s: %v\n%s", args, err, text)
	}
}

// screen reads the X server's frame buffer, which is a file in XWD format.
func (d desktop) screen() *image.RGBA {
	d.Helper()
	dump := []byte(d.read("Xvfb_screen0"))
	field := func(n int) int { return int(binary.BigEndian.Uint32(dump[4*n:])) }
	const colourSize = 12
	headerSize, width, height, colours := field(0), field(4), field(5), field(19)
	picture := image.NewRGBA(image.Rect(0, 0, width, height))
	copy(picture.Pix, dump[headerSize+colours*colourSize:])
	for p := picture.Pix; len(p) > 0; p = p[4:] {
		p[0], p[2], p[3] = p[2], p[0], 0xff
	}
	return picture
}

// nearPlayer is the part of the picture in which a door opens. No part of the interface is in it.
var nearPlayer = image.Rect(440, 170, 840, 520)

func count(picture *image.RGBA, area image.Rectangle, matches func(c color.RGBA) bool) (n int) {
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			if matches(picture.RGBAAt(x, y)) {
				n++
			}
		}
	}
	return n
}

func showsMeadow(picture *image.RGBA) bool {
	grass := func(c color.RGBA) bool { return c.G > 90 && c.G > c.R && int(c.G) > int(c.B)+25 }
	return count(picture, picture.Rect, grass) > len(picture.Pix)/4/5
}

// portalBlue is a colour that only a door and its return field have on land.
func portalBlue(c color.RGBA) bool {
	return c.B > 170 && int(c.B) > int(c.R)+80 && int(c.B) > int(c.G)+25
}

// showsDoor is for a player who has walked south and east from the temple. It
// leaves out the quarter behind them, where the return field stands.
func showsDoor(picture *image.RGBA) bool {
	behind := image.Rectangle{Min: nearPlayer.Min, Max: image.Pt(665, 365)}
	return count(picture, nearPlayer, portalBlue)-count(picture, behind, portalBlue) > 300
}

// keepPicture saves a picture among the test's artifacts, which go test -artifacts keeps.
func (m *machine) keepPicture(name string, picture image.Image) {
	file, err := os.Create(filepath.Join(m.ArtifactDir(), name+".png"))
	m.must(err)
	defer file.Close()
	m.must(png.Encode(file, picture))
}
