package wire

import (
	"errors"
	"fmt"
	"slices"

	"hearthbond/gameplay/content"
)

const (
	// ChunkSize is the bytes in each chunk of an encoded pack but the last.
	ChunkSize = 32 << 10
	// MaxChunksInFlight is how many requests a client may have unanswered. It is
	// enough for a window that draws a few frames a second.
	MaxChunksInFlight = 8
	// packOverhead is more than encoding adds to a pack's size.
	packOverhead = 16 * content.MaxPackFiles
)

// Manifest answers a Login that is good but for its content. The client asks for
// the packs that it lacks, and logs in again.
type Manifest struct {
	// Base is the hash of the game's own content, which is never sent.
	Base  content.Hash `cbor:"1,keyasint"`
	Packs []PackInfo   `cbor:"2,keyasint,omitempty"` // in the order in which they load
}

// PackInfo describes one pack of a Manifest.
type PackInfo struct {
	Hash content.Hash `cbor:"1,keyasint"`
	Size int          `cbor:"2,keyasint"` // in bytes, once encoded
}

// ChunkRequest asks for a part of a pack. Each must lie beyond the one before.
type ChunkRequest struct {
	Pack  int `cbor:"1,keyasint"` // an index in the Manifest
	Chunk int `cbor:"2,keyasint"`
}

// Chunk answers the oldest ChunkRequest that is unanswered.
type Chunk struct {
	Data []byte `cbor:"1,keyasint"`
}

// CheckLimits refuses a manifest whose packs could not be within the limits of package content.
func (m Manifest) CheckLimits() error {
	if len(m.Packs) > content.MaxPacks {
		return fmt.Errorf("there are more than %d", content.MaxPacks)
	}
	total := 0
	for _, pack := range m.Packs {
		if pack.Size <= 0 || pack.Size > content.MaxPackBytes+packOverhead {
			return fmt.Errorf("one is empty or larger than %d MiB", content.MaxPackBytes>>20)
		}
		total += max(pack.Size-packOverhead, 0)
	}
	if total > content.MaxTotalBytes {
		return fmt.Errorf("together they are larger than %d MiB", content.MaxTotalBytes>>20)
	}
	return nil
}

// EncodePack returns a pack as it is sent and cached.
func EncodePack(pack *content.Pack) []byte { return appendCBOR(nil, pack) }

// EncodeChunks returns the Chunk messages that carry an encoded pack.
func EncodeChunks(encoded []byte) (messages [][]byte) {
	for data := range slices.Chunk(encoded, ChunkSize) {
		messages = append(messages, Encode(Chunk{data}))
	}
	return messages
}

// DecodePack reads an encoded pack, and refuses any but the one that has a hash.
func DecodePack(encoded []byte, hash content.Hash) (*content.Pack, error) {
	pack := new(content.Pack)
	if err := decoding(content.MaxPackFiles).Unmarshal(encoded, pack); err != nil {
		return nil, fmt.Errorf("one is damaged, or has more than %d files: %w", content.MaxPackFiles, err)
	}
	if pack.Hash() != hash {
		return nil, errors.New("one does not match its hash")
	}
	return pack, pack.Vet()
}
