// Package packs keeps content packs on the disk: those that a player has
// installed, and a cache of those that hosts have sent. docs/packs.md is the manual.
package packs

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"hearthbond/gameplay/content"
)

// Load returns the game's own content with that of every pack in dir, in
// alphabetical order. The error joins every fault. Faulty packs are left out,
// and the registry is nil only if the game's own content is at fault.
func Load(dir string) (*content.Registry, error) {
	installed, unreadable := ReadAll(dir)
	registry, faults := content.Load(installed...)
	if faults == nil {
		return registry, unreadable
	}
	registry, err := content.Load()
	if err != nil {
		return nil, err
	}
	for _, pack := range installed {
		if larger, err := content.Load(slices.Concat(registry.Packs(), []*content.Pack{pack})...); err == nil {
			registry = larger
		}
	}
	return registry, errors.Join(unreadable, faults)
}

// ReadAll returns the packs in dir that can be read, in the order in which they
// load, and the faults of the others. A dir that is missing holds none.
func ReadAll(dir string) ([]*content.Pack, error) {
	entries, err := visibleEntries(dir)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	if err != nil {
		return nil, fmt.Errorf("cannot list the packs: %w", err)
	}
	var packs []*content.Pack
	var faults []error
	for _, name := range entries {
		path := filepath.Join(dir, name)
		if info, err := os.Stat(path); err == nil && !info.IsDir() {
			faults = append(faults, checkLooseFile(path))
			continue
		}
		pack, err := Read(path)
		switch {
		case err != nil:
			faults = append(faults, err)
		case slices.ContainsFunc(packs, func(other *content.Pack) bool { return Compare(other, pack) == 0 }):
			faults = append(faults, fmt.Errorf("%s holds a second pack called %s; keep one of the two", path, pack.Name))
		default:
			packs = append(packs, pack)
		}
		if len(packs) > content.MaxPacks {
			return nil, fmt.Errorf("%s holds more than %d packs, which is the most", dir, content.MaxPacks)
		}
	}
	slices.SortFunc(packs, Compare)
	return packs, errors.Join(faults...)
}

// Compare orders packs as they load: by name, in any letter case.
func Compare(a, b *content.Pack) int {
	return cmp.Compare(strings.ToLower(a.Name), strings.ToLower(b.Name))
}

// checkLooseFile refuses a file among the packs that was meant as one. Any other is passed over.
func checkLooseFile(path string) error {
	if strings.EqualFold(filepath.Base(path), content.ManifestFile) {
		return fmt.Errorf("%s belongs in a folder of its own, such as %s, with the rest of its pack", path, filepath.Join(filepath.Dir(path), "mine"))
	}
	if folder, archive := unpackedPath(path); archive && !isFolder(folder) {
		return fmt.Errorf("%s is an archive; unpack it, and keep only the folder here", path)
	}
	return nil
}

// unpackedPath returns where an archive is usually unpacked, if the path is of one.
func unpackedPath(path string) (folder string, archive bool) {
	for _, suffix := range []string{".zip", ".7z", ".rar", ".tar", ".tar.gz", ".tgz"} {
		if stem := len(path) - len(suffix); stem > 0 && strings.EqualFold(path[stem:], suffix) {
			return path[:stem], true
		}
	}
	return "", false
}

// Read reads the pack in a folder, which may be a link. A folder that only wraps
// a pack, as unpacking an archive often leaves it, stands for the pack within.
func Read(dir string) (*content.Pack, error) {
	dir, err := filepath.Abs(dir) // so that "." has a name
	if err != nil {
		return nil, err
	}
	if dir, err = findManifest(dir); err != nil {
		return nil, err
	}
	return content.ReadPack(filepath.Base(dir), os.DirFS(dir))
}

// findManifest returns the folder that holds the manifest: dir, or one just inside it.
func findManifest(dir string) (string, error) {
	entries, err := visibleEntries(dir)
	if err != nil {
		return "", explainUnlisted(dir, err)
	}
	if slices.Contains(entries, content.ManifestFile) {
		return dir, nil
	}
	var inner []string
	for _, name := range entries {
		if strings.HasPrefix(strings.ToLower(name), content.ManifestFile) {
			return "", fmt.Errorf("%s must be called %s; rename it", filepath.Join(dir, name), content.ManifestFile)
		}
		if _, err := os.Stat(filepath.Join(dir, name, content.ManifestFile)); err == nil {
			inner = append(inner, name)
		}
	}
	switch len(inner) {
	case 0:
		return "", fmt.Errorf("%s is no pack: it has no %s, nor has any folder just inside it", dir, content.ManifestFile)
	case 1:
		return filepath.Join(dir, inner[0]), nil
	}
	return "", fmt.Errorf("%s holds several packs (%s), and each must stand by itself", dir, strings.Join(inner, ", "))
}

// explainUnlisted says why what was taken for a folder could not be listed.
func explainUnlisted(dir string, cause error) error {
	if target, err := os.Readlink(dir); err == nil && errors.Is(cause, fs.ErrNotExist) {
		return fmt.Errorf("%s is a link to %s, which does not exist", dir, target)
	}
	info, err := os.Stat(dir)
	switch _, archive := unpackedPath(dir); {
	case errors.Is(err, fs.ErrNotExist):
		return fmt.Errorf("there is no folder %s", dir)
	case err != nil || info.IsDir():
		return fmt.Errorf("cannot read a pack: %w", cause)
	case archive:
		return fmt.Errorf("%s is an archive; unpack it, and name the folder", dir)
	}
	return fmt.Errorf("%s is a file; name the folder that holds %s", dir, content.ManifestFile)
}

// visibleEntries lists a folder, but for what is hidden and what macOS adds to an archive.
func visibleEntries(dir string) ([]string, error) {
	entries, err := os.ReadDir(dir)
	var names []string
	for _, entry := range entries {
		if name := entry.Name(); !strings.HasPrefix(name, ".") && name != "__MACOSX" {
			names = append(names, name)
		}
	}
	return names, err
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}
