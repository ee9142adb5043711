package intent

import (
	"fmt"
	"reflect"
	"slices"

	"github.com/fxamacker/cbor/v2"

	"hearthbond/gameplay/entity"
)

// Request is an intent and the player who sent it.
type Request struct {
	Player entity.ID
	Intent Intent
}

// encodedRequest names the intent's type by its index in Kinds.
type encodedRequest struct {
	Player entity.ID       `cbor:"1,keyasint"`
	Kind   int             `cbor:"2,keyasint"`
	Intent cbor.RawMessage `cbor:"3,keyasint"`
}

// MarshalCBOR encodes the request with the kind of its intent.
func (r Request) MarshalCBOR() ([]byte, error) {
	kind := slices.IndexFunc(Kinds(), func(zero Intent) bool { return reflect.TypeOf(zero) == reflect.TypeOf(r.Intent) })
	if kind < 0 {
		return nil, fmt.Errorf("%T is no kind of intent", r.Intent)
	}
	body, err := cbor.Marshal(r.Intent)
	if err != nil {
		return nil, err
	}
	return cbor.Marshal(encodedRequest{r.Player, kind, body})
}

// UnmarshalCBOR decodes what MarshalCBOR made.
func (r *Request) UnmarshalCBOR(data []byte) error {
	var encoded encodedRequest
	if err := cbor.Unmarshal(data, &encoded); err != nil {
		return err
	}
	kinds := Kinds()
	if encoded.Kind < 0 || encoded.Kind >= len(kinds) {
		return fmt.Errorf("no intent is of kind %d", encoded.Kind)
	}
	value := reflect.New(reflect.TypeOf(kinds[encoded.Kind]))
	if err := cbor.Unmarshal(encoded.Intent, value.Interface()); err != nil {
		return err
	}
	*r = Request{encoded.Player, value.Elem().Interface().(Intent)}
	return nil
}
