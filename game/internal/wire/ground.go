package wire

import "hearthbond/gameplay/terrain"

// Ground gives or replaces the ground of a zone.
type Ground struct {
	Zone terrain.ZoneID `cbor:"1,keyasint"`
	// Cells is from [terrain.Ground.Bytes], or empty for deep sea. Host and client
	// share a registry, and so the numbers of its biomes.
	Cells []byte `cbor:"2,keyasint,omitempty"`
}

// PackGround makes the message for a zone's ground, which is nil for deep sea.
func PackGround(zone terrain.ZoneID, ground *terrain.Ground) Ground {
	if ground == nil {
		return Ground{Zone: zone}
	}
	return Ground{zone, ground.Bytes()}
}

// Unpack is the reverse of PackGround.
func (g Ground) Unpack() *terrain.Ground {
	if len(g.Cells) != terrain.GroundBytes {
		return nil
	}
	return terrain.GroundFrom((*[terrain.GroundBytes]byte)(g.Cells))
}

// Overview is the map of the whole world.
type Overview struct {
	Squares []byte `cbor:"1,keyasint"`
}

// PackOverview makes the message for an overview.
func PackOverview(overview *terrain.Overview) Overview {
	squares := make([]byte, len(overview))
	for i, square := range overview {
		squares[i] = byte(square)
	}
	return Overview{squares}
}

// Unpack is the reverse of PackOverview.
func (c Overview) Unpack() *terrain.Overview {
	overview := new(terrain.Overview)
	for i := range min(len(overview), len(c.Squares)) {
		overview[i] = terrain.Biome(c.Squares[i])
	}
	return overview
}
