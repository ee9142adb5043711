package wire

import (
	"encoding/binary"
	"errors"
	"math"
	"math/bits"
)

var errDatagram = errors.New("a datagram is cut short, or holds a number out of range")

// scanner reads a datagram's fields. After a fault it gives zeros, so a
// decoder need only look at the end.
type scanner struct {
	rest   []byte
	faulty bool
}

func (s *scanner) require(ok bool) {
	if !ok {
		s.rest, s.faulty = nil, true
	}
}

func (s *scanner) err() error {
	if s.faulty {
		return errDatagram
	}
	return nil
}

func (s *scanner) byte() byte {
	if s.require(len(s.rest) > 0); s.faulty {
		return 0
	}
	b := s.rest[0]
	s.rest = s.rest[1:]
	return b
}

func (s *scanner) unsigned(most uint64) uint64 {
	value, size := binary.Uvarint(s.rest)
	if s.require(size > 0 && value <= most); s.faulty {
		return 0
	}
	s.rest = s.rest[size:]
	return value
}

func (s *scanner) uint32() uint32 { return uint32(s.unsigned(math.MaxUint32)) }

func (s *scanner) signed() int64 {
	value, size := binary.Varint(s.rest)
	if s.require(size > 0); s.faulty {
		return 0
	}
	s.rest = s.rest[size:]
	return value
}

// appendFloat writes a number exactly. Its bytes are reversed, so that the
// zeros that end a round number cost nothing as a varint.
func appendFloat(dst []byte, f float64) []byte {
	return binary.AppendUvarint(dst, bits.ReverseBytes64(math.Float64bits(f)))
}

func (s *scanner) float(most float64) float64 {
	f := math.Float64frombits(bits.ReverseBytes64(s.unsigned(math.MaxUint64)))
	if s.require(math.Abs(f) <= most); s.faulty {
		return 0
	}
	return f
}

func bitIf(set bool, bit byte) byte {
	if set {
		return bit
	}
	return 0
}
