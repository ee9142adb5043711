package invariant

import (
	"bytes"
	"cmp"
	"fmt"

	"github.com/fxamacker/cbor/v2"

	"hearthbond/gameplay/world/worldsave"
)

var canonical, _ = cbor.CoreDetEncOptions().EncMode() // the library's own options are valid

// Encode returns bytes that are the same for two values only if a save or the wire could not tell them apart.
func Encode[T any](record T) []byte {
	encoded, _ := canonical.Marshal(record) // saving does the same, and reports what fails
	return encoded
}

// Difference says how the second of two whole saves, with their records in order, differs from the first, or nothing.
func Difference(want, got worldsave.Save) string {
	return cmp.Or(
		firstDifference([]worldsave.Header{want.Header}, []worldsave.Header{got.Header}),
		firstDifference(want.Players, got.Players),
		firstDifference(want.Creatures, got.Creatures),
		firstDifference(want.Things, got.Things),
	)
}

func firstDifference[T any](want, got []T) string {
	for i := range min(len(want), len(got)) {
		if a, b := Encode(&want[i]), Encode(&got[i]); !bytes.Equal(a, b) {
			return fmt.Sprintf("has the %T\n%s\nin place of\n%s", want[i], diagnose(b), diagnose(a))
		}
	}
	if len(want) != len(got) {
		return fmt.Sprintf("has %d of %T in place of %d", len(got), *new(T), len(want))
	}
	return ""
}

func diagnose(encoded []byte) string {
	notation, _ := cbor.Diagnose(encoded) // it has just been encoded
	return notation
}
