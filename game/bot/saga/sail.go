package saga

import (
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/core"
	"hearthbond/physics"
)

func (h *hero) afloat() bool { return h.view.Motion.Ability.Carriage == core.AtHelm }

// launch builds a boat on the nearest coast.
func (h *hero) launch(prefab core.Prefab) {
	piece := h.piece(prefab)
	h.get(content.Hammer, 1)
	h.gather(piece.Cost)
	slip := h.berthFor(h.at())
	if piece.Station != "" {
		h.furnish(&camp{at: slip.quay}, piece.Station)
		h.gather(piece.Cost)
	}
	h.travel(slip.quay)
	h.approach(slip.quay, 1)
	h.addVehicle(prefab, h.place(piece, slip.quay))
}

func (h *hero) berthFor(p physics.Vec) berth {
	b, found := h.atlas.berthFor(p)
	if !found {
		h.failf("knows no harbour for %.0f %.0f", p.X, p.Y)
	}
	return b
}

// boat returns the first boat built that lies at this land. With none it makes a raft.
func (h *hero) boat() *vehicle {
	for _, v := range h.vehicles {
		if v.prefab != cart && h.atlas.landAt(v.At) == h.atlas.landAt(h.at()) {
			return v
		}
	}
	if h.launch(raft); !h.well() {
		return &vehicle{}
	}
	return h.vehicles[len(h.vehicles)-1]
}

// voyage sails to the coast that is nearest a place, with the hero's tames and metal.
func (h *hero) voyage(to physics.Vec) {
	if !h.afloat() {
		h.embark(h.boat())
	}
	port := h.berthFor(to)
	way, found := h.atlas.way(openSea, h.at(), port.water)
	if !found {
		h.failf("knows no sea way to %.0f %.0f", to.X, to.Y)
	}
	const passing, landfall = 5, 3 * core.Second
	for _, point := range way {
		h.expect(h.steer(point, passing, core.Minute), "sail on")
	}
	h.steer(port.quay, 0, landfall)
	if h.do(core.Dismount{}); h.well() {
		h.unload(h.sailing)
	}
}

func (h *hero) embark(boat *vehicle) {
	h.travel(boat.At)
	h.load(boat)
	h.muster()
	h.use(boat.Target)
	h.expect(h.afloat(), "board")
	h.sailing = boat
}

// steer holds the helm toward a point for a time, and reports whether it came near.
func (h *hero) steer(point physics.Vec, within float64, longest core.Tick) bool {
	end := h.now() + longest
	h.until(func() bool { return h.at().Dist(point) <= within || h.now() >= end }, func() {
		h.sailing.At = h.at()
		h.try(func() error { return h.tick(core.Steer(point.Sub(h.at()).Unit(), 0, core.Run)) })
	})
	return h.at().Dist(point) <= within
}
