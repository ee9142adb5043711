package store

import (
	"bytes"
	"encoding/binary"
	"errors"
	"hash/crc32"

	"github.com/fxamacker/cbor/v2"
)

var checksums = crc32.MakeTable(crc32.Castagnoli)

// seal returns a record in CBOR, followed by a checksum. Equal records give equal bytes.
func seal[T any](record T) ([]byte, error) { return sealIn(new(bytes.Buffer), &record) }

// sealIn is seal in a buffer's memory. The bytes are valid until the buffer is next used.
func sealIn[T any](buffer *bytes.Buffer, record *T) ([]byte, error) {
	buffer.Reset()
	err := canonical.MarshalToBuffer(record, buffer)
	buffer.Grow(crc32.Size)
	return withChecksum(buffer.Bytes()), err
}

func withChecksum(body []byte) []byte {
	return binary.BigEndian.AppendUint32(body, crc32.Checksum(body, checksums))
}

// unseal is the reverse of seal. The record keeps no hold on the bytes.
func unseal[T any](sealed []byte) (record T, err error) {
	if !checksumMatches(sealed) {
		return record, errChecksum
	}
	err = cbor.Unmarshal(sealed[:len(sealed)-crc32.Size], &record)
	return record, err
}

var errChecksum = errors.New("a checksum does not match")

func checksumMatches(sealed []byte) bool {
	end := len(sealed) - crc32.Size
	return end >= 0 && binary.BigEndian.Uint32(sealed[end:]) == crc32.Checksum(sealed[:end], checksums)
}

var canonical, _ = cbor.CoreDetEncOptions().UserBufferEncMode() // the library's own options are valid
