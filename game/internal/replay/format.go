// Package replay records a world as it runs, and plays recordings back.
//
// A recording is a starting state and every [world.Input] since, with the world's hash
// at each second. Its file is the magic line, some blocks, and the SHA-256 of all that.
// A block is its length, in four bytes, and a deflated CBOR value. The blocks are a
// [label], the packs, a [start], and then lists of [step].
package replay

import (
	"bytes"
	"compress/flate"
	"encoding/binary"
	"errors"
	"fmt"
	"io"

	"github.com/fxamacker/cbor/v2"

	"hearthbond/game/internal/wire"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/terrain"
	"hearthbond/gameplay/world"
	"hearthbond/gameplay/world/worldsave"
)

const (
	magic = "Hearthbond recording\n"
	// format rises whenever a block changes its meaning.
	format = 1

	// maxFileBytes is the size of the largest recording that is read.
	maxFileBytes = 256 << 20
	// maxInflated bounds what one block swells to, and maxListed any list in it.
	maxInflated = 128 << 20
	maxListed   = 1 << 19
	lengthBytes = 4
)

// label says what made a recording. Its shape is the same in every format.
type label struct {
	Format   int          `cbor:"1,keyasint"`
	Protocol string       `cbor:"2,keyasint"`
	Base     content.Hash `cbor:"3,keyasint"`
	Build    string       `cbor:"4,keyasint"`
}

// start is a checkpoint with its ground packed.
type start struct {
	Checkpoint worldsave.Checkpoint `cbor:"1,keyasint"`
	Grounds    []wire.Ground        `cbor:"2,keyasint"`
	Biomes     terrain.Palette      `cbor:"3,keyasint"`
	Hash       uint64               `cbor:"4,keyasint"`
}

func packStart(c worldsave.Checkpoint, hash uint64) start {
	s := start{Checkpoint: c, Hash: hash}
	for _, record := range c.Grounds {
		s.Grounds, s.Biomes = append(s.Grounds, wire.PackGround(record.Zone, record.Ground)), record.Biomes
	}
	s.Checkpoint.Grounds = nil
	return s
}

func (s start) unpack() worldsave.Checkpoint {
	c := s.Checkpoint
	c.Grounds = nil
	for _, ground := range s.Grounds {
		c.Grounds = append(c.Grounds, worldsave.GroundRecord{Zone: ground.Zone, Ground: ground.Unpack(), Biomes: s.Biomes})
	}
	return c
}

// step is one Input, and the world's hash after it if that was taken.
type step struct {
	Input world.Input `cbor:"1,keyasint"`
	Check *check      `cbor:"2,keyasint,omitempty"`
}

// check is a world's hash, and enough of its entities' hashes to tell which one differs.
type check struct {
	Hash uint64 `cbor:"1,keyasint"`
	// IDs are the entities that have changed since the last check, and Parts the low bits of their hashes.
	IDs   []entity.ID `cbor:"2,keyasint,omitempty"`
	Parts []uint16    `cbor:"3,keyasint,omitempty"`
}

// hasher takes checks of one world.
type hasher struct{ changed []world.EntityHash }

func (h *hasher) take(w *world.World) *check {
	c := new(check)
	c.Hash, h.changed = w.Hash(h.changed[:0])
	c.IDs, c.Parts = make([]entity.ID, len(h.changed)), make([]uint16, len(h.changed))
	for i, changed := range h.changed {
		c.IDs[i], c.Parts[i] = changed.ID, uint16(changed.Hash)
	}
	return c
}

// The library's own checks pass these options.
var (
	encoding, _ = cbor.EncOptions{ShortestFloat: cbor.ShortestFloat16, Sort: cbor.SortCoreDeterministic}.EncMode()
	decoding, _ = cbor.DecOptions{MaxArrayElements: maxListed, MaxMapPairs: maxListed}.DecMode()
)

// blockEncoder shares one compressor, which is large, among blocks.
type blockEncoder struct {
	deflater *flate.Writer
	buffer   bytes.Buffer
}

// encodeBlock returns a block with its length. It is valid until the encoder's next.
func encodeBlock[T any](e *blockEncoder, value T) ([]byte, error) {
	if e.deflater == nil {
		e.deflater, _ = flate.NewWriter(nil, flate.BestSpeed) // the level is valid
	}
	e.buffer.Reset()
	e.buffer.Write(make([]byte, lengthBytes))
	e.deflater.Reset(&e.buffer)
	err := errors.Join(encoding.NewEncoder(e.deflater).Encode(value), e.deflater.Close())
	block := e.buffer.Bytes()
	binary.BigEndian.PutUint32(block, uint32(len(block)-lengthBytes))
	return block, err
}

// splitBlocks returns the whole blocks, with their lengths, at the start of some bytes, and what is left.
func splitBlocks(data []byte) (blocks [][]byte, rest []byte) {
	for len(data) > lengthBytes {
		length := int64(binary.BigEndian.Uint32(data))
		if length == 0 || length > int64(len(data)-lengthBytes) {
			break
		}
		blocks, data = append(blocks, data[:lengthBytes+length]), data[lengthBytes+length:]
	}
	return blocks, data
}

func decodeBlock[T any](block []byte) (value T, err error) {
	inflated, err := inflate(block)
	if err == nil {
		err = decoding.Unmarshal(inflated, &value)
	}
	return value, err
}

func inflate(block []byte) ([]byte, error) {
	inflated, err := io.ReadAll(io.LimitReader(flate.NewReader(bytes.NewReader(block[lengthBytes:])), maxInflated+1))
	if len(inflated) > maxInflated {
		return nil, fmt.Errorf("a part of it swells past %d MiB", maxInflated>>20)
	}
	return inflated, err
}
