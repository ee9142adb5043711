package store

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"hearthbond/config/atomicfile"
)

// SavePlacement keeps the scenario of a placement case, under the first name of
// the form scenarios/placement-N.scenario that is free. It returns the path.
func (f Folder) SavePlacement(scenario string) (path string, err error) {
	dir := filepath.Join(f.root, "scenarios")
	var file *os.File
	err = atomicfile.MkdirAll(dir)
	for n := 1; err == nil && file == nil; n++ {
		path = filepath.Join(dir, fmt.Sprintf("placement-%d.scenario", n))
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
