package host

import (
	"cmp"
	"slices"

	"hearthbond/game/internal/wire"
	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/terrain"
)

// assignSlotsEvery is how often the turns follow the players round the map. A client
// whose turn changes gets one snapshot a tick early or late, which its picture bridges.
const assignSlotsEvery = 5 * clock.Second

// assignSnapshotSlots shares the clients out evenly among the ticks of a round of
// snapshots. Neighbours get the same turn, so that the creatures round a party
// are read once in a round and not in each of its ticks.
func (h *Host) assignSnapshotSlots() {
	h.scratch.byZone = append(h.scratch.byZone[:0], h.peers...)
	order := h.scratch.byZone
	slices.SortStableFunc(order, func(a, b *peer) int {
		return cmp.Compare(terrain.ZoneOf(a.zones.centre), terrain.ZoneOf(b.zones.centre))
	})
	for place, p := range order {
		p.snapshotSlot = clock.Tick(place * wire.SnapshotEvery / len(order))
	}
	clear(order) // so that no peer is kept alive here
}
