package wire

import (
	"encoding/binary"
	"math"

	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/intent"
)

// MaxMoves is the most moves that a client may have unacknowledged.
const MaxMoves = 3 * clock.TickRate

// Input is a client's datagram. It repeats every move that the host has not
// acknowledged, so any one that arrives makes up for all that were lost.
type Input struct {
	Seen Acks
	// Epoch is that of the motion from which the moves were made.
	Epoch uint16
	// First is the number of the first move. A connection's moves count from 1.
	First uint32
	Moves []intent.Move
}

// Acks says which of the last [SnapshotHistory] snapshots a client has applied.
type Acks struct {
	Newest uint32
	// Mask has bit n set for the snapshot n before the newest.
	Mask uint32
}

// Add records a snapshot that is newer than all before it.
func (r *Acks) Add(serial uint32) { r.Newest, r.Mask = serial, r.Mask<<(serial-r.Newest)|1 }

// Has reports whether a snapshot is among those recorded.
func (r Acks) Has(serial uint32) bool {
	return serial <= r.Newest && r.Mask>>(r.Newest-serial)&1 != 0
}

// Append adds the input's bytes to dst. Equal moves in a row are written once.
func (in *Input) Append(dst []byte) []byte {
	for _, field := range [...]uint32{in.Seen.Newest, in.Seen.Mask, uint32(in.Epoch), in.First} {
		dst = binary.AppendUvarint(dst, uint64(field))
	}
	for moves := in.Moves; len(moves) > 0; {
		move, run := moves[0], 1
		for run < len(moves) && moves[run] == move {
			run++
		}
		dst = append(dst, byte(run), byte(move.X), byte(move.Y), move.Aim, byte(move.Buttons))
		moves = moves[run:]
	}
	return dst
}

// Decode fills the input from a datagram, reusing its slice.
func (in *Input) Decode(datagram []byte) error {
	s := scanner{rest: datagram}
	*in = Input{
		Seen:  Acks{s.uint32(), s.uint32()},
		Epoch: uint16(s.unsigned(math.MaxUint16)),
		First: uint32(s.unsigned(math.MaxUint32 - MaxMoves)),
		Moves: in.Moves[:0],
	}
	for len(s.rest) > 0 {
		run := int(s.byte())
		move := intent.Move{X: int8(s.byte()), Y: int8(s.byte()), Aim: s.byte(), Buttons: intent.Buttons(s.byte())}
		if s.require(len(in.Moves)+run <= MaxMoves); !s.faulty {
			for range run {
				in.Moves = append(in.Moves, move)
			}
		}
	}
	return s.err()
}
