package store

import (
	"encoding/binary"
	"errors"
	"io"

	bolt "go.etcd.io/bbolt"
)

// The layout of a branch page, in version 2 of bbolt's file format.
const (
	pageFlagsAt, pageCountAt, pageHeaderSize = 8, 10, 16
	branchChildAt, branchElementSize         = 8, 16
	branchPage                               = 1
)

// checkTree makes sure that no page of a bucket leads back to an earlier one.
// bbolt would follow such a loop until memory ran out, and that is the one kind
// of damage that cannot be recovered from.
func checkTree(file io.ReaderAt, bucket *bolt.Bucket) error {
	root := uint64(bucket.Root())
	if root == 0 {
		return nil // it is small enough to lie within its parent's page
	}
	size := int64(bucket.Tx().DB().Info().PageSize)
	seen := map[uint64]bool{}
	for queue := []uint64{root}; len(queue) > 0; queue = queue[1:] {
		if seen[queue[0]] {
			return errors.New("its pages form a loop")
		}
		seen[queue[0]] = true
		children, err := childPages(file, int64(queue[0])*size)
		if err != nil {
			return errors.New("a page points outside it")
		}
		queue = append(queue, children...)
	}
	return nil
}

func childPages(file io.ReaderAt, offset int64) ([]uint64, error) {
	var header [pageHeaderSize]byte
	if _, err := file.ReadAt(header[:], offset); err != nil || binary.NativeEndian.Uint16(header[pageFlagsAt:]) != branchPage {
		return nil, err
	}
	// bbolt reads a first child even from a page that claims to have none.
	children := make([]uint64, max(binary.NativeEndian.Uint16(header[pageCountAt:]), 1))
	elements := make([]byte, len(children)*branchElementSize)
	_, err := file.ReadAt(elements, offset+pageHeaderSize)
	for i := range children {
		children[i] = binary.NativeEndian.Uint64(elements[i*branchElementSize+branchChildAt:])
	}
	return children, err
}
