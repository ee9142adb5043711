package store

import (
	"bytes"
	"compress/flate"
	"fmt"
	"io"

	"hearthbond/gameplay/terrain"
	"hearthbond/gameplay/world/worldsave"
)

// packedGround is a zone's [terrain.Ground.Bytes], deflated. Deep sea has no cells.
type packedGround struct {
	Zone  terrain.ZoneID `cbor:"1,keyasint"`
	Cells []byte         `cbor:"2,keyasint,omitempty"`
	// Biomes goes with each record, so that one from a backup can stand beside the others.
	Biomes terrain.Palette `cbor:"3,keyasint,omitempty"`
}

// groundPacker shares one compressor, which is large, among a save's zones.
type groundPacker struct{ deflater *flate.Writer }

func (p *groundPacker) pack(record worldsave.GroundRecord) packedGround {
	if record.Ground == nil {
		return packedGround{Zone: record.Zone}
	}
	// The level is valid and the writer is memory, so nothing here can fail.
	if p.deflater == nil {
		p.deflater, _ = flate.NewWriter(nil, flate.BestSpeed)
	}
	var packed bytes.Buffer
	p.deflater.Reset(&packed)
	_, _ = p.deflater.Write(record.Ground.Bytes())
	_ = p.deflater.Close()
	return packedGround{record.Zone, packed.Bytes(), record.Biomes.UsedBy(record.Ground)}
}

func appendGround(records []worldsave.GroundRecord, sealed []byte) ([]worldsave.GroundRecord, error) {
	packed, err := unseal[packedGround](sealed)
	if err != nil {
		return nil, err
	}
	if packed.Zone >= terrain.ZoneCount {
		return nil, fmt.Errorf("there is no zone %d", packed.Zone)
	}
	record := worldsave.GroundRecord{Zone: packed.Zone}
	if len(packed.Cells) > 0 {
		var cells [terrain.GroundBytes]byte
		if _, err := io.ReadFull(flate.NewReader(bytes.NewReader(packed.Cells)), cells[:]); err != nil {
			return nil, fmt.Errorf("the ground of zone %d: %w", packed.Zone, err)
		}
		if record.Ground, record.Biomes = terrain.GroundFrom(&cells), packed.Biomes; packed.Biomes == nil {
			record.Biomes = format1Biomes()
		}
	}
	return append(records, record), nil
}
