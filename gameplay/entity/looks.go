package entity

// Looks is how a character is drawn. Each field picks from a short palette,
// and wraps round past its end.
type Looks struct {
	Skin  uint8 `cbor:"1,keyasint,omitempty"`
	Hair  uint8 `cbor:"2,keyasint,omitempty"` // its colour
	Style uint8 `cbor:"3,keyasint,omitempty"` // beard, braids and so on
	Tunic uint8 `cbor:"4,keyasint,omitempty"`
}

// Tint is a colour written as 0xRRGGBB.
type Tint uint32

// RGB returns the tint's three channels.
func (t Tint) RGB() (r, g, b uint8) { return uint8(t >> 16), uint8(t >> 8), uint8(t) }
