package store

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"hearthbond/config/atomicfile"
)

const scenarioSuffix = ".scenario"

func (f Folder) scenarioDir() string { return filepath.Join(f.root, "scenarios") }

// SavePlacement keeps the scenario of a placement case, under the first name of
// the form scenarios/placement-N.scenario that is free. It returns the path.
func (f Folder) SavePlacement(scenario string) (path string, err error) {
	dir := f.scenarioDir()
	var file *os.File
	err = atomicfile.MkdirAll(dir)
	for n := 1; err == nil && file == nil; n++ {
		path = filepath.Join(dir, fmt.Sprintf("placement-%d%s", n, scenarioSuffix))
		if file, err = os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644); errors.Is(err, fs.ErrExist) {
			err = nil
		}
	}
	if err == nil {
		_, err = file.WriteString(scenario)
		err = errors.Join(err, file.Close())
	}
	if err != nil {
		return "", fmt.Errorf("the scenario was not saved: %w", err)
	}
	return path, nil
}

// Scenarios returns the names of the files in scenarios, without their suffix. Shorter
// names come first, which puts placement-9 before placement-10.
func (f Folder) Scenarios() ([]string, error) {
	files, err := os.ReadDir(f.scenarioDir())
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("the saved scenarios cannot be listed: %w", err)
	}
	var names []string
	for _, file := range files {
		if name, ok := strings.CutSuffix(file.Name(), scenarioSuffix); ok && name != "" && !file.IsDir() {
			names = append(names, name)
		}
	}
	slices.SortStableFunc(names, func(a, b string) int { return cmp.Compare(len(a), len(b)) })
	return names, nil
}

// ReadScenario returns the text of one of [Folder.Scenarios].
func (f Folder) ReadScenario(name string) (string, error) {
	text, err := readSmallFile(filepath.Join(f.scenarioDir(), filepath.Base(name+scenarioSuffix)))
	return string(text), err
}
