package replay

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"hearthbond/config/atomicfile"
	"hearthbond/game/internal/version"
	"hearthbond/game/internal/wire"
	"hearthbond/gameplay/content"
)

// The files of a journal. A segment is a start and the steps since, and the
// newer one starts where the older one ends.
const (
	headFile     = "head" // the label and the packs
	olderSegment = "older"
	newerSegment = "newer"
)

// journal is the folder in which a recorder keeps its blocks.
type journal struct {
	dir     string
	content *content.Registry
	encoder blockEncoder

	file         *os.File // the one that is being written
	segmentBytes int64
	// err is the first failure since the last restart. Nothing is written after it.
	err error
}

// restart drops all that is kept, and begins with a segment.
func (j *journal) restart(s start) {
	j.remove()
	j.err = atomicfile.MkdirAll(j.dir)
	j.create(headFile)
	writeBlock(j, label{Format: format, Protocol: wire.Version(), Base: j.content.BaseHash(), Build: version.String()})
	writeBlock(j, j.content.Packs())
	j.create(newerSegment)
	writeBlock(j, s)
}

// rotate drops the older segment, and begins another.
func (j *journal) rotate(s start) {
	if j.err == nil {
		j.err = j.file.Sync() // or a power cut could leave a gap between the two
	}
	if j.close(); j.err == nil {
		j.err = atomicfile.OS().Move(filepath.Join(j.dir, newerSegment), filepath.Join(j.dir, olderSegment))
	}
	j.create(newerSegment)
	writeBlock(j, s)
}

func (j *journal) append(steps []step) { writeBlock(j, steps) }

func (j *journal) create(name string) {
	if j.close(); j.err != nil {
		return
	}
	j.segmentBytes = 0
	if j.file, j.err = os.OpenFile(filepath.Join(j.dir, name), os.O_WRONLY|os.O_CREATE|os.O_TRUNC, 0o600); j.err == nil {
		atomicfile.InheritOwner(j.file)
	}
}

func writeBlock[T any](j *journal, value T) {
	if j.err != nil {
		return
	}
	var block []byte
	if block, j.err = encodeBlock(&j.encoder, value); j.err == nil {
		_, j.err = j.file.Write(block)
		j.segmentBytes += int64(len(block))
	}
}

func (j *journal) close() {
	if j.file != nil {
		j.err, j.file = errors.Join(j.err, j.file.Close()), nil
	}
}

func (j *journal) remove() {
	j.close()
	os.RemoveAll(j.dir) // what stays is written over, or refused by restart
}

func (j *journal) export(path string) error {
	if j.err != nil {
		return j.err
	}
	return export(j.dir, path)
}

// errNothingKept is the failure of a journal that has no whole start.
var errNothingKept = errors.New("nothing was recorded")

// export joins the whole blocks of a journal into a recording.
func export(dir, path string) error {
	var files [3][][]byte
	for i, name := range [...]string{headFile, olderSegment, newerSegment} {
		data, err := os.ReadFile(filepath.Join(dir, name))
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
		files[i], _ = splitBlocks(data) // the rest is a block that a crash has cut
	}
	head, older, newer := files[0], files[1], files[2]
	if len(older) > 0 && len(newer) > 0 {
		newer = newer[1:]
	}
	if len(head) != 2 || len(older)+len(newer) == 0 {
		return errNothingKept
	}
	return writeFile(path, slices.Concat(head, older, newer))
}

func writeFile(path string, blocks [][]byte) error {
	draft, err := atomicfile.OS().Create(path)
	if err != nil {
		return err
	}
	defer draft.Discard()
	sum := sha256.New()
	summed := io.MultiWriter(draft, sum)
	for _, block := range slices.Insert(blocks, 0, []byte(magic)) {
		if _, err := summed.Write(block); err != nil {
			return err
		}
	}
	if _, err := draft.Write(sum.Sum(nil)); err != nil {
		return err
	}
	return draft.Commit()
}

// Recover writes to one file what a recorder that was never closed has left in a folder,
// and deletes the folder. It reports whether anything was there. No recorder may be using it.
func Recover(dir, path string) (found bool, err error) {
	if err = export(dir, path); err != nil && !errors.Is(err, errNothingKept) {
		return true, fmt.Errorf("the last minutes before the crash were not saved: %w", err)
	}
	os.RemoveAll(dir) // if it stays, the next recorder says why
	return err == nil, nil
}
