package construction

import (
	"hearthbond/gameplay/cue"
	"hearthbond/gameplay/world/internal/bodies"
	"hearthbond/gameplay/world/internal/store"
	"hearthbond/gameplay/world/worldsave"
)

// SwingGate opens a gate that is shut, and shuts one that is open, moving aside whoever stands in it.
func SwingGate(s *store.Store, gate *store.Thing) {
	s.UpdateThing(gate, func(r *worldsave.ThingRecord) { r.Open = !r.Open })
	bodies.ClearOf(s, gate)
	s.CueAt(cue.Creak, gate.At())
}
