package main

import (
	"bytes"
	"errors"
	"fmt"
	"image/png"
	"io/fs"
	"os"
	"os/exec"
	"path"
	"regexp"
	"runtime/debug"
	"strings"

	"hearthbond/assets"
)

const iconFile = "hearthbond.png"

// commonFiles returns what every archive holds: the manual, the project's and
// the typeface's licences, and the icon.
func commonFiles(checkout fs.FS) (files []file, err error) {
	add := func(name, from string) error {
		content, err := fs.ReadFile(checkout, from)
		files = append(files, file{name: name, content: content})
		return err
	}
	err = errors.Join(add("README.md", "README.md"), add("LICENSE", "LICENSE"), add("licences/Vollkorn/OFL.txt", "assets/font/OFL.txt"))
	if err != nil {
		return nil, err
	}
	err = fs.WalkDir(checkout, "docs", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		return add(name, name)
	})
	picture, iconErr := icon()
	return append(files, file{name: iconFile, content: picture}), errors.Join(err, iconErr)
}

func icon() ([]byte, error) {
	var encoded bytes.Buffer
	err := png.Encode(&encoded, assets.Emblem())
	return encoded.Bytes(), err
}

// linkedLicences returns the licences of Go itself and of the modules in a program.
func linkedLicences(modules []*debug.Module) ([]file, error) {
	files, err := licencesOf("go", "env", "GOROOT")
	for _, module := range modules {
		if module.Replace != nil {
			continue // by a folder of this project
		}
		more, moreErr := licencesOf(module.Path, "list", "-m", "-f={{.Dir}}", module.Path)
		files, err = append(files, more...), errors.Join(err, moreErr)
	}
	return files, err
}

// licencesOf looks in the folder that a go command prints.
func licencesOf(owner string, whereIs ...string) ([]file, error) {
	dir, err := exec.Command("go", whereIs...).Output()
	if err != nil {
		return nil, fmt.Errorf("cannot find the source of %s: %w", owner, err)
	}
	return licencesIn(os.DirFS(strings.TrimSpace(string(dir))), owner)
}

var legalName = regexp.MustCompile(`(?i)^(licen[cs]e|copying|notice|patents)`)

func licencesIn(source fs.FS, owner string) (files []file, err error) {
	entries, err := fs.ReadDir(source, ".")
	for _, entry := range entries {
		if !entry.IsDir() && legalName.MatchString(entry.Name()) {
			content, readErr := fs.ReadFile(source, entry.Name())
			files = append(files, file{name: path.Join("licences", owner, entry.Name()), content: content})
			err = errors.Join(err, readErr)
		}
	}
	if err == nil && len(files) == 0 {
		err = fmt.Errorf("%s has no licence file, so it cannot be shipped", owner)
	}
	return files, err
}
