package config

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"

	"hearthbond/config/atomicfile"
	"hearthbond/config/internal/tomlfile"
)

// The password and the bans keep people out, so only a line that says so may
// lift them. A server.toml that leaves one out, as a deleted or half-written
// file does, keeps the last value. The access copy carries those values from
// one run to the next. It lies beside the settings folder, to outlast it.

const accessCopyHeader = `# The last password and bans that server.toml gave. They count only while it
# leaves them out, so make your changes there.
[Server]
`

func accessCopyPath(dir string) string { return filepath.Clean(dir) + ".last-access.toml" }

func (sc *Schema) stickySettings() []Setting {
	return slices.DeleteFunc(slices.Clone(sc.table), func(s Setting) bool { return !s.sticky })
}

// lastAccess returns the defaults with the password and bans of the access
// copy. A copy that cannot be read is an error only if server.toml leaves one out.
func (sc *Schema) lastAccess(dir string) (Settings, error) {
	found := problems{path: accessCopyPath(dir)}
	text, err := readFile(found.path)
	if errors.Is(err, fs.ErrNotExist) {
		return Defaults(), nil
	}
	settings := Defaults()
	if err == nil {
		settings = sc.readSettings(serverFile, text, settings, &found)
		err = found.err()
	}
	if err == nil || sc.givesAccess(dir) {
		return settings, nil
	}
	return settings, fmt.Errorf("%w\nThat file holds the last password and bans; delete it, or give Password and Bans in %s", err, pathOf(dir, serverFile))
}

// givesAccess reports whether server.toml has a line for each sticky setting.
func (sc *Schema) givesAccess(dir string) bool {
	text, _ := readFile(pathOf(dir, serverFile)) // what cannot be read has no lines
	doc := tomlfile.Parse(text)
	return !slices.ContainsFunc(sc.stickySettings(), func(s Setting) bool {
		_, found := doc.Find(s.entry())
		return !found
	})
}

// saveAccessCopy brings the copy up to date with server.toml. It leaves faults for [Schema.Load] to report.
func (sc *Schema) saveAccessCopy(dir string) error {
	last, unreadable := sc.lastAccess(dir)
	now := readSource(dir, serverFile).over(sc, last)
	if errors.Join(unreadable, now.Err) != nil {
		return nil //nolint:nilerr // Load reports them
	}
	saved, err := readFile(accessCopyPath(dir))
	if errors.Is(err, fs.ErrNotExist) {
		saved = sc.formatAccess(Defaults())
	}
	if text := sc.formatAccess(now.Settings); text != saved {
		if err := atomicfile.Write(accessCopyPath(dir), []byte(text)); err != nil {
			return fmt.Errorf("cannot keep a copy of the password and bans: %w", err)
		}
	}
	return nil
}

func (sc *Schema) formatAccess(settings Settings) string {
	text := accessCopyHeader
	for _, s := range sc.stickySettings() {
		text += s.Key + " = " + s.Value(settings) + "\n"
	}
	return text
}
