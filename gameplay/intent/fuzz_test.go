package intent

import (
	"bytes"
	"testing"
)

// FuzzRequest holds that a request which is accepted is the same once it is encoded again.
func FuzzRequest(f *testing.F) {
	for _, asked := range Kinds() {
		encoded, _ := Request{1, asked}.MarshalCBOR()
		f.Add(encoded)
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		var request, again Request
		if request.UnmarshalCBOR(data) != nil {
			return
		}
		encoded, _ := request.MarshalCBOR()
		err := again.UnmarshalCBOR(encoded)
		if echo, _ := again.MarshalCBOR(); err != nil || !bytes.Equal(echo, encoded) {
			t.Errorf("%+v came back as %+v, %v", request, again, err)
		}
	})
}
