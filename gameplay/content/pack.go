package content

import (
	"cmp"
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"fmt"
	"io"
	"io/fs"
	"path"
	"slices"
	"strings"

	"hearthbond/gameplay/text"
)

// The limits on packs. A client takes them from a host that it need not trust.
const (
	MaxPacks     = 32
	MaxPackFiles = 1000
	MaxPackBytes = 16 << 20
	// MaxTotalBytes bounds all of the packs together.
	MaxTotalBytes = 64 << 20
	// MaxTOMLBytes bounds all of a pack's TOML files together.
	MaxTOMLBytes = 1 << 20

	maxPackName = 40
	maxPath     = 200
)

// ManifestFile is the file that makes a folder a pack.
const ManifestFile = "pack.toml"

// Hash is a SHA-256 sum.
type Hash [sha256.Size]byte

// String returns the hash in hexadecimal.
func (h Hash) String() string { return hex.EncodeToString(h[:]) }

// Pack is the files of one folder of content.
type Pack struct {
	// Name is the folder's.
	Name string `cbor:"1,keyasint"`
	// Files are sorted by path.
	Files []File `cbor:"2,keyasint"`
}

// File is one file of a pack. Its path is from the pack's folder, with slashes.
type File struct {
	Path string `cbor:"1,keyasint"`
	Data []byte `cbor:"2,keyasint"`
}

// ReadPack reads the TOML files of a folder, and the PNG files under its art. Other
// files, and hidden ones, are no part of a pack.
func ReadPack(name string, folder fs.FS) (*Pack, error) {
	pack, err := readFiles(name, folder)
	if err != nil {
		return nil, err
	}
	return pack, pack.Vet()
}

// readFiles reads a pack that has yet to be vetted.
func readFiles(name string, folder fs.FS) (*Pack, error) {
	pack, room := &Pack{Name: name}, int64(MaxPackBytes)
	err := fs.WalkDir(folder, ".", func(file string, entry fs.DirEntry, err error) error {
		hidden := file != "." && strings.HasPrefix(path.Base(file), ".")
		switch {
		case err != nil:
			return err
		case hidden && entry.IsDir():
			return fs.SkipDir
		case hidden || entry.IsDir() || !belongs(file) && !isFolder(folder, file):
			return nil
		case !entry.Type().IsRegular():
			// Every player is sent the pack, so a link could give away a file from elsewhere.
			return fmt.Errorf("%s is a link or a device; put the file or folder itself there", file)
		}
		data, err := readAtMost(folder, file, room+1)
		room -= int64(len(data))
		pack.Files = append(pack.Files, File{file, data})
		if err == nil && (room < 0 || len(pack.Files) > MaxPackFiles) {
			return fs.SkipAll // Vet says which limit was passed
		}
		return err
	})
	if err != nil {
		return nil, fmt.Errorf("the pack %s cannot be read: %w", name, err)
	}
	slices.SortFunc(pack.Files, func(a, b File) int { return cmp.Compare(a.Path, b.Path) })
	return pack, nil
}

func isFolder(folder fs.FS, name string) bool {
	info, err := fs.Stat(folder, name)
	return err == nil && info.IsDir()
}

func readAtMost(folder fs.FS, name string, limit int64) ([]byte, error) {
	file, err := folder.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return io.ReadAll(io.LimitReader(file, limit))
}

func isTOML(file string) bool { return strings.EqualFold(path.Ext(file), ".toml") }

func belongs(file string) bool {
	return isTOML(file) || strings.HasPrefix(file, "art/") && strings.EqualFold(path.Ext(file), ".png")
}

// Vet refuses a pack that is past a limit, or that ReadPack could not have read.
func (p *Pack) Vet() error {
	if p.Name == "" || !text.Plain(p.Name, maxPackName) {
		return fmt.Errorf("a pack's name must be 1 to %d plain characters, and %.60q is not", maxPackName, p.Name)
	}
	tomlBytes := 0
	for i, file := range p.Files {
		if !fs.ValidPath(file.Path) || !text.Plain(file.Path, maxPath) || !belongs(file.Path) || i > 0 && p.Files[i-1].Path >= file.Path {
			return fmt.Errorf("the pack %s cannot hold a file called %.60q", p.Name, file.Path)
		}
		if isTOML(file.Path) {
			tomlBytes += len(file.Data)
		}
	}
	switch {
	case len(p.Files) > MaxPackFiles:
		return fmt.Errorf("the pack %s has more than %d files", p.Name, MaxPackFiles)
	case p.Size() > MaxPackBytes:
		return fmt.Errorf("the pack %s is larger than %d MiB", p.Name, MaxPackBytes>>20)
	case tomlBytes > MaxTOMLBytes:
		return fmt.Errorf("the pack %s has more than %d MiB of TOML", p.Name, MaxTOMLBytes>>20)
	case !slices.ContainsFunc(p.Files, func(f File) bool { return f.Path == ManifestFile }):
		return fmt.Errorf("%s is no pack: it has no %s", p.Name, ManifestFile)
	}
	return nil
}

// Size returns the bytes in all of the pack's files and their paths.
func (p *Pack) Size() (size int) {
	for _, file := range p.Files {
		size += len(file.Path) + len(file.Data)
	}
	return size
}

// Hash covers the pack's name, and the path and bytes of each file.
func (p *Pack) Hash() Hash {
	sum := sha256.New()
	add := func(data []byte) {
		sum.Write(binary.AppendUvarint(nil, uint64(len(data))))
		sum.Write(data)
	}
	add([]byte(p.Name))
	for _, file := range p.Files {
		add([]byte(file.Path))
		add(file.Data)
	}
	return Hash(sum.Sum(nil))
}
