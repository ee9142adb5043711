package wire

import "hearthbond/gameplay/terrain"

// Ground gives or replaces the ground of a zone.
type Ground struct {
	Zone terrain.ZoneID `cbor:"1,keyasint"`
	// Cells holds every biome and then every shore, which compresses better
	// than the two by turns. It is empty for deep sea.
	Cells []byte `cbor:"2,keyasint,omitempty"`
}

const zoneCells = len(terrain.Ground{})

// PackGround makes the message for a zone's ground, which is nil for deep sea.
func PackGround(zone terrain.ZoneID, ground *terrain.Ground) Ground {
	if ground == nil {
		return Ground{Zone: zone}
	}
	cells := make([]byte, 2*zoneCells)
	for i, cell := range ground {
		cells[i], cells[zoneCells+i] = byte(cell.Biome), byte(cell.Shore)
	}
	return Ground{zone, cells}
}

// Unpack is the reverse of PackGround.
func (g Ground) Unpack() *terrain.Ground {
	if len(g.Cells) != 2*zoneCells {
		return nil
	}
	ground := new(terrain.Ground)
	for i := range ground {
		ground[i] = terrain.Cell{Biome: biome(g.Cells[i]), Shore: int8(g.Cells[zoneCells+i])}
	}
	return ground
}

// Chart is the map of the whole world.
type Chart struct {
	Squares []byte `cbor:"1,keyasint"`
}

// PackChart makes the message for a chart.
func PackChart(chart *terrain.Chart) Chart {
	squares := make([]byte, len(chart))
	for i, square := range chart {
		squares[i] = byte(square)
	}
	return Chart{squares}
}

// Unpack is the reverse of PackChart.
func (c Chart) Unpack() *terrain.Chart {
	chart := new(terrain.Chart)
	for i := range min(len(chart), len(c.Squares)) {
		chart[i] = biome(c.Squares[i])
	}
	return chart
}

// biome keeps a strange number from reaching the tables that biomes index.
func biome(b byte) terrain.Biome { return min(terrain.Biome(b), terrain.Plains) }
