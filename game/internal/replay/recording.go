package replay

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"os"

	"hearthbond/game/internal/wire"
	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/content"
)

// Recording is a file that has been found whole, and of this version.
type Recording struct {
	// Build names the program that made it.
	Build   string
	Content *content.Registry

	start  []byte
	blocks [][]byte // of steps
}

// Open reads a recording. Its error says, in a sentence, why a file is refused.
func Open(path string) (*Recording, error) {
	data, err := readFile(path)
	var recording *Recording
	if err == nil {
		recording, err = parse(data)
	}
	if err != nil {
		return nil, fmt.Errorf("%s cannot be replayed: %w", path, err)
	}
	return recording, nil
}

var errTooLarge = fmt.Errorf("it is larger than %d MiB, which no recording is", maxFileBytes>>20)

func readFile(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, errors.Unwrap(err) // without the path, which Open gives
	}
	defer file.Close()
	if info, err := file.Stat(); err == nil && info.Size() > maxFileBytes {
		return nil, errTooLarge
	}
	data, err := io.ReadAll(io.LimitReader(file, maxFileBytes+1)) // a pipe has no size
	if len(data) > maxFileBytes {
		return nil, errTooLarge
	}
	return data, err
}

func parse(data []byte) (*Recording, error) {
	if !bytes.HasPrefix(data, []byte(magic)) {
		return nil, errors.New("it is not a Hearthbond recording")
	}
	end := len(data) - sha256.Size
	if end < len(magic) || sha256.Sum256(data[:end]) != [sha256.Size]byte(data[end:]) {
		return nil, errors.New("it has been cut short or altered; ask for it to be sent again")
	}
	blocks, rest := splitBlocks(data[len(magic):end])
	if len(blocks) < 3 || len(rest) > 0 {
		return nil, damaged(errors.New("a part of it is missing"))
	}
	made, err := decodeBlock[label](blocks[0])
	if err != nil {
		return nil, damaged(err)
	}
	other := fmt.Errorf("it was made by another version, %.80q, and only that one can replay it", made.Build)
	if made.Format != format || made.Protocol != wire.Version() {
		return nil, other
	}
	defs, err := loadContent(blocks[1])
	switch {
	case err != nil:
		return nil, err
	case defs.BaseHash() != made.Base:
		return nil, other
	}
	return &Recording{Build: made.Build, Content: defs, start: blocks[2], blocks: blocks[3:]}, nil
}

func loadContent(block []byte) (*content.Registry, error) {
	packs, err := decodeBlock[[]content.Pack](block)
	if err != nil {
		return nil, damaged(err)
	}
	pointers := make([]*content.Pack, len(packs))
	for i := range packs {
		pointers[i] = &packs[i]
	}
	defs, err := content.Load(pointers...)
	if err != nil {
		return nil, fmt.Errorf("its packs do not load in this version: %w", err)
	}
	return defs, nil
}

func damaged(cause error) error { return fmt.Errorf("it is damaged: %w", cause) }

// Ticks returns how many ticks pass in the recording.
func (r *Recording) Ticks() (ticks clock.Tick, err error) {
	for _, block := range r.blocks {
		steps, err := decodeSteps(block)
		if err != nil {
			return 0, err
		}
		for _, s := range steps {
			if !s.Input.Paused {
				ticks++
			}
		}
	}
	return ticks, nil
}

// decodeSteps holds a block's intents to what a host would have let through.
func decodeSteps(block []byte) ([]step, error) {
	steps, err := decodeBlock[[]step](block)
	if err != nil {
		return nil, damaged(err)
	}
	for _, s := range steps {
		if s.Check != nil && len(s.Check.IDs) != len(s.Check.Parts) {
			return nil, damaged(errors.New("a check lacks some hashes"))
		}
		for _, request := range s.Input.Intents {
			if !wire.CheckIntent(request.Intent).Empty() {
				return nil, damaged(fmt.Errorf("it holds an %T that no host takes", request.Intent))
			}
		}
	}
	return steps, nil
}
