package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"fmt"
	"image/png"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func find(t *testing.T, files []file, name string) []byte {
	t.Helper()
	i := slices.IndexFunc(files, func(f file) bool { return f.name == name })
	if i < 0 || len(files[i].content) == 0 {
		t.Fatalf("%s is missing or empty", name)
	}
	return files[i].content
}

func TestEveryArchiveHoldsTheManualTheLicencesAndTheIcon(t *testing.T) {
	files := must(commonFiles(os.DirFS("../..")))
	files = append(files, must(linkedLicences([]*debug.Module{{Path: "go.etcd.io/bbolt"}}))...)
	for _, name := range []string{
		"README.md", "docs/commands.md", "LICENSE", "licences/Vollkorn/OFL.txt", "licences/go/LICENSE", "licences/go.etcd.io/bbolt/LICENSE",
	} {
		find(t, files, name)
	}
	icon := must(png.Decode(bytes.NewReader(find(t, files, "hearthbond.png"))))
	if _, _, _, alpha := icon.At(128, 128).RGBA(); icon.Bounds().Dx() != 256 || icon.Bounds().Dy() != 256 || alpha == 0 {
		t.Errorf("the icon covers %v, with an alpha of %d in the middle", icon.Bounds(), alpha)
	}
}

func TestAModuleWithoutALicenceStopsTheRelease(t *testing.T) {
	if _, err := licencesIn(fstest.MapFS{"go.mod": {}}, "example.com/bare"); err == nil || !strings.Contains(err.Error(), "example.com/bare") {
		t.Errorf("got %v", err)
	}
}

var sample = bundle{name: "game-1", dated: time.Unix(1e9, 0), files: []file{{name: "run", content: []byte("code"), executable: true}, {name: "a/b.txt", content: []byte("text")}}}

func TestATarUnpacksIntoOneFolderWithItsProgramExecutable(t *testing.T) {
	name, content, err := sample.pack()
	if name != "game-1.tar.gz" || err != nil {
		t.Fatal(name, err)
	}
	archive := tar.NewReader(must(gzip.NewReader(bytes.NewReader(content))))
	for _, want := range sample.files {
		header := must(archive.Next())
		if header.Name != "game-1/"+want.name || header.Mode&1 == 1 != want.executable || !bytes.Equal(must(io.ReadAll(archive)), want.content) {
			t.Errorf("for %s there is %+v", want.name, header)
		}
	}
}

func TestAZipHoldsTheSame(t *testing.T) {
	zipped := sample
	zipped.system = "windows"
	name, content, err := zipped.pack()
	if name != "game-1.zip" || err != nil {
		t.Fatal(name, err)
	}
	archive := must(zip.NewReader(bytes.NewReader(content), int64(len(content))))
	for _, want := range sample.files {
		if got := must(fs.ReadFile(archive, "game-1/"+want.name)); !bytes.Equal(got, want.content) {
			t.Errorf("%s holds %q", want.name, got)
		}
	}
}

func TestTheChecksumsAreThoseOfTheArchives(t *testing.T) {
	dir := t.TempDir()
	if err := writeArchives(dir, []bundle{sample}); err != nil {
		t.Fatal(err)
	}
	want := fmt.Sprintf("%x  game-1.tar.gz\n", sha256.Sum256(must(fs.ReadFile(os.DirFS(dir), "game-1.tar.gz"))))
	if got := string(must(fs.ReadFile(os.DirFS(dir), checksumFile))); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func withIcon(system string) bundle {
	b := sample
	b.target, b.version = target{system, "arm64"}, "v1.2.3-rc1"
	b.files = slices.Concat(b.files, must(linuxFiles()), []file{{name: iconFile, content: []byte("PNG")}})
	return b
}

func TestADebianPackagePutsEachFileInItsPlace(t *testing.T) {
	if _, err := exec.LookPath("dpkg-deb"); err != nil {
		t.Skip("there is no dpkg-deb to read it with")
	}
	dir := t.TempDir()
	if err := writeArchives(dir, []bundle{withIcon("linux")}); err != nil {
		t.Fatal(err)
	}
	read := func(flag string) string {
		return string(must(exec.Command("dpkg-deb", flag, filepath.Join(dir, "game-1.deb")).Output()))
	}
	listing := read("--field") + read("--contents")
	for _, want := range []string{
		"Version: 1.2.3~rc1\n", "Architecture: arm64\n", "-rwxr-xr-x root/root", "./usr/bin/run\n", "./usr/share/doc/hearthbond/a/b.txt\n",
		"./usr/lib/systemd/system/hearthbond@.service\n", "./usr/share/applications/hearthbond.desktop\n", "256x256/apps/hearthbond.png\n",
	} {
		if !strings.Contains(listing, want) {
			t.Errorf("%q is not in:\n%s", want, listing)
		}
	}
}

func TestOnMacOSTheProgramIsAnApplicationAndStillACommand(t *testing.T) {
	b := withIcon("darwin").asApplication()
	if program := b.find(b.find("run").linkTo); !program.executable || program.name != "Hearthbond.app/Contents/MacOS/run" {
		t.Errorf("the link leads to %+v", program)
	}
	if !bytes.Contains(find(t, b.files, "Hearthbond.app/Contents/Info.plist"), []byte("<string>1.2.3</string>")) {
		t.Error("the application has no version")
	}
	if got := string(find(t, b.files, "Hearthbond.app/Contents/Resources/hearthbond.icns")); got != "icns\x00\x00\x00\x13ic08\x00\x00\x00\x0bPNG" {
		t.Errorf("the icon is %q", got)
	}
}
