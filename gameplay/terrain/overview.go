package terrain

const (
	// OverviewScale is the side of one of the overview's squares, in metres.
	OverviewScale = 4
	// OverviewSize is the number of squares along the overview's side.
	OverviewSize = 2 * Extent / OverviewScale
)

// Overview is a coarse picture of the whole surface for the map, in rows from the
// north-west. All water is the Sea.
type Overview [OverviewSize * OverviewSize]Biome

// Overview samples the terrain's surface.
func (t *Terrain) Overview() *Overview {
	overview := new(Overview)
	for i := range overview {
		x, y := i%OverviewSize*OverviewScale-Extent, i/OverviewSize*OverviewScale-Extent
		if cell := t.Cell(x+OverviewScale/2, y+OverviewScale/2); !cell.Wet() {
			overview[i] = cell.Biome
		}
	}
	return overview
}
