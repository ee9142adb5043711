package main

import (
	"bytes"
	"embed"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/goreleaser/nfpm/v2"
	"github.com/goreleaser/nfpm/v2/deb"
	"github.com/goreleaser/nfpm/v2/files"
)

//go:embed linux
var linuxFolder embed.FS

// linuxFiles returns the menu entry and the systemd units.
func linuxFiles() (found []file, err error) {
	entries, err := linuxFolder.ReadDir("linux")
	for _, entry := range entries {
		content, err := fs.ReadFile(linuxFolder, path.Join("linux", entry.Name()))
		if err != nil {
			return nil, err
		}
		found = append(found, file{name: entry.Name(), content: content})
	}
	return found, err
}

// installedAt returns where a Debian package puts a file of the archive.
func installedAt(f file) string {
	switch {
	case f.executable:
		return "/usr/bin/" + f.name
	case f.name == iconFile:
		return "/usr/share/icons/hicolor/256x256/apps/" + f.name
	case f.name == "LICENSE":
		return "/usr/share/doc/hearthbond/copyright"
	case strings.HasSuffix(f.name, ".desktop"):
		return "/usr/share/applications/" + f.name
	case strings.HasSuffix(f.name, ".service"):
		return "/usr/lib/systemd/system/" + f.name
	}
	return "/usr/share/doc/hearthbond/" + f.name
}

// packDeb returns a Debian package's file name and its bytes. It starts no service.
func (b bundle) packDeb() (name string, content []byte, err error) {
	staged, err := os.MkdirTemp("", "hearthbond-deb-") // nfpm reads only from the disk
	if err != nil {
		return "", nil, err
	}
	defer os.RemoveAll(staged)
	info := &nfpm.Info{
		Name: "hearthbond", Arch: b.processor, Version: b.version, Section: "games", Priority: "optional", MTime: b.dated,
		Maintainer: "The Hearthbond authors", Description: "Co-operative Viking game of tames, bonds and portals\nWith its dedicated server and relay.",
		Overridables: nfpm.Overridables{Depends: []string{"libc6"}, Recommends: []string{"libgl1", "libx11-6", "xclip | xsel | wl-clipboard"}},
	}
	for i, f := range b.files {
		source := filepath.Join(staged, strconv.Itoa(i))
		if err := os.WriteFile(source, f.content, 0o600); err != nil {
			return "", nil, err
		}
		info.Contents = append(info.Contents, &files.Content{Source: source, Destination: installedAt(f), FileInfo: &files.ContentFileInfo{Mode: f.mode(), MTime: b.dated}})
	}
	var packed bytes.Buffer
	err = deb.Default.Package(nfpm.WithDefaults(info), &packed)
	return b.name + ".deb", packed.Bytes(), err
}
