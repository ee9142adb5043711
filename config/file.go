package config

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"sync"

	"hearthbond/config/atomicfile"
	"hearthbond/config/internal/tomlfile"
	"hearthbond/gameplay/textfile"
)

// largestFile is the most bytes that a settings file may have.
const largestFile = 512 << 10

func pathOf(dir, file string) string { return filepath.Join(dir, file+".toml") }

// readFile returns a file's text.
func readFile(path string) (string, error) {
	data, err := readBytes(path)
	if err != nil {
		return "", err
	}
	return textfile.Decode(path, data)
}

func readBytes(path string) ([]byte, error) {
	f, err := os.Open(path)
	if err != nil {
		return nil, fmt.Errorf("cannot read the settings: %w", err)
	}
	defer f.Close()
	data, err := io.ReadAll(io.LimitReader(f, largestFile+1))
	switch {
	case err != nil:
		return nil, fmt.Errorf("cannot read the settings: %w", err)
	case len(data) > largestFile:
		return nil, fmt.Errorf("%s: a settings file may be at most %d KiB, and this one is larger", path, largestFile>>10)
	}
	return data, nil
}

// editing keeps two goroutines from losing each other's change to one file.
var editing sync.Mutex

// edit changes one file, as editAll does.
func (sc *Schema) edit(dir, file string, inForce Settings, change func(*tomlfile.File) error) error {
	return sc.editAll(dir, []string{file}, inForce, func(_ string, doc *tomlfile.File) error { return change(doc) })
}

// editAll changes some files. It writes those that come out different, and none
// if one is refused. One that is missing or empty starts from the settings in
// force, so that reading it back changes nothing else.
func (sc *Schema) editAll(dir string, files []string, inForce Settings, change func(file string, doc *tomlfile.File) error) error {
	editing.Lock()
	defer editing.Unlock()
	edited := make([][]byte, len(files))
	for i, file := range files {
		var err error
		if edited[i], err = sc.applyEdit(dir, file, inForce, change); err != nil {
			return err
		}
	}
	for i, file := range files {
		if edited[i] == nil {
			continue
		}
		if err := atomicfile.Write(pathOf(dir, file), edited[i]); err != nil {
			return fmt.Errorf("cannot write the settings to %s: %w", pathOf(dir, file), err)
		}
		if file == serverFile {
			_ = sc.saveAccessCopy(dir) // the edit stands, and Prepare and Watch report a copy that cannot be written
		}
	}
	return nil
}

// applyEdit returns what a change would make of a file, or nil if it would make
// no difference. The result is UTF-8, and a file with Windows line ends keeps them.
func (sc *Schema) applyEdit(dir, file string, inForce Settings, change func(string, *tomlfile.File) error) ([]byte, error) {
	path := pathOf(dir, file)
	data, err := readBytes(path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	before, err := textfile.Decode(path, data)
	if err != nil {
		return nil, err
	}
	doc := tomlfile.Parse(before)
	faults := doc.Faults
	if doc.Blank() {
		doc = sc.fileOf(file, inForce)
	}
	if err := change(file, doc); err != nil {
		return nil, err
	}
	switch {
	case doc.String() == before:
		return nil, nil
	case len(faults) > 0:
		return nil, fmt.Errorf("%s; mend that line first", Problem{path, faults[0].Line, faults[0].Name, faults[0].Cause})
	case bytes.ContainsRune(data, '\r'):
		return []byte(strings.ReplaceAll(doc.String(), "\n", "\r\n")), nil
	}
	return []byte(doc.String()), nil
}

// fileOf returns a new file that holds its share of some settings.
func (sc *Schema) fileOf(file string, settings Settings) *tomlfile.File {
	doc, defaults := tomlfile.Parse(sc.defaultFile(file)), Defaults()
	for _, setting := range sc.Table(settings) {
		if value := setting.Value(settings); setting.File == file && value != setting.Value(defaults) {
			put(doc, setting, value)
		}
	}
	return doc
}
