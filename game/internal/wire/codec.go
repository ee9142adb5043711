package wire

import (
	"bytes"
	"compress/flate"
	"errors"
	"fmt"
	"io"
	"reflect"
	"sync"

	"github.com/fxamacker/cbor/v2"

	"hearthbond/gameplay/intent"
)

// A message's first byte is its kind. Intents count from firstIntent.
const (
	firstIntent = 64
	deflated    = 128 // set on a kind whose body is compressed
	// deflateAbove is the size from which a host's message is worth compressing.
	deflateAbove = 512
	// maxListed is the longest list that a client may send.
	maxListed = 1024
)

var (
	encoding   = must(cbor.EncOptions{ShortestFloat: cbor.ShortestFloat16, Sort: cbor.SortCoreDeterministic}.UserBufferEncMode())
	fromClient = decoding(maxListed)
	fromHost   = decoding(1 << 16)

	types, kindOf = numberKinds()
)

func decoding(longestList int) cbor.DecMode {
	return must(cbor.DecOptions{
		NaN:              cbor.NaNDecodeForbidden,
		Inf:              cbor.InfDecodeForbidden,
		IndefLength:      cbor.IndefLengthForbidden,
		TagsMd:           cbor.TagsForbidden,
		MaxArrayElements: longestList,
		MaxMapPairs:      longestList,
	}.DecMode())
}

// must is for failures that only a mistake in this package can cause.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func numberKinds() (types [deflated]reflect.Type, kindOf map[reflect.Type]byte) {
	for i, message := range kinds {
		types[i] = reflect.TypeOf(message)
	}
	for i, intent := range intent.Kinds() {
		types[firstIntent+i] = reflect.TypeOf(intent)
	}
	kindOf = map[reflect.Type]byte{}
	for kind, t := range types {
		kindOf[t] = byte(kind)
	}
	return types, kindOf
}

func sentByClient(kind byte) bool {
	t := types[kind]
	return kind >= firstIntent || t == reflect.TypeFor[Hello]() || t == reflect.TypeFor[Login]() || t == reflect.TypeFor[ChunkRequest]()
}

// Encode returns a message's bytes, which may be sent on any number of connections.
func Encode(message Message) []byte {
	var body any = message
	if request, ok := message.(Request); ok {
		body = request.Intent
	}
	kind := kindOf[reflect.TypeOf(body)]
	plain := appendCBOR(append(make([]byte, 0, 128), kind), body)
	if len(plain) <= deflateAbove || sentByClient(kind) {
		return plain
	}
	return deflate(kind, plain[1:])
}

func appendCBOR(dst []byte, value any) []byte {
	buffer := bytes.NewBuffer(dst)
	return must(buffer, encoding.MarshalToBuffer(value, buffer)).Bytes()
}

var deflaters = sync.Pool{New: func() any { return must(flate.NewWriter(nil, flate.BestSpeed)) }}

func deflate(kind byte, body []byte) []byte {
	packed := bytes.NewBuffer(append(make([]byte, 0, len(body)/4), kind|deflated))
	deflater := deflaters.Get().(*flate.Writer)
	defer deflaters.Put(deflater)
	deflater.Reset(packed)
	must(deflater.Write(body))
	return must(packed, deflater.Close()).Bytes()
}

// DecodeFromClient reads a Hello, a Login, a ChunkRequest or a Request. A
// Request's intent has still to pass CheckIntent.
func DecodeFromClient(message []byte) (Message, error) {
	if len(message) == 0 || message[0] >= deflated || !sentByClient(message[0]) {
		return nil, errors.New("not a message that a client sends")
	}
	return decode(fromClient, message[0], message[1:])
}

// DecodeFromHost reads any other message. Its numbers are finite, its zones exist
// and its text is valid.
func DecodeFromHost(message []byte) (Message, error) {
	if len(message) == 0 || sentByClient(message[0]&^deflated) {
		return nil, errors.New("not a message that a host sends")
	}
	kind, body := message[0]&^deflated, message[1:]
	if message[0]&deflated != 0 {
		var err error
		if body, err = inflate(body); err != nil {
			return nil, err
		}
	}
	if types[kind] == reflect.TypeFor[Notice]() && len(body) > maxNotice {
		return nil, fmt.Errorf("a notice is longer than %d bytes", maxNotice)
	}
	decoded, err := decode(fromHost, kind, body)
	if notice, ok := decoded.(Notice); ok && !notice.Text.Valid() {
		return nil, errors.New("a notice nests too deeply, or has a part of no known kind")
	}
	if err == nil && !withinWorld(decoded) {
		return nil, fmt.Errorf("a %T reaches outside the world", decoded)
	}
	return decoded, err
}

var inflaters = sync.Pool{New: func() any { return flate.NewReader(nil) }}

func inflate(packed []byte) ([]byte, error) {
	inflater := inflaters.Get().(io.ReadCloser)
	defer inflaters.Put(inflater)
	if err := inflater.(flate.Resetter).Reset(bytes.NewReader(packed), nil); err != nil {
		return nil, err
	}
	body, err := io.ReadAll(io.LimitReader(inflater, maxInflated+1))
	if len(body) > maxInflated {
		return nil, fmt.Errorf("a message swells past %d bytes", maxInflated)
	}
	return body, err
}

func decode(mode cbor.DecMode, kind byte, body []byte) (Message, error) {
	if types[kind] == nil {
		return nil, fmt.Errorf("no message is of kind %d", kind)
	}
	value := reflect.New(types[kind])
	if err := mode.Unmarshal(body, value.Interface()); err != nil {
		return nil, fmt.Errorf("reading a %s: %w", types[kind].Name(), err)
	}
	decoded := value.Elem().Interface()
	if intent, ok := decoded.(intent.Intent); ok {
		return Request{intent}, nil
	}
	return decoded.(Message), nil
}
