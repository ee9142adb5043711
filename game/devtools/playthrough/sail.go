package playthrough

import (
	"cmp"

	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/intent"
	"hearthbond/physics"
)

func (h *hero) afloat() bool { return h.view.Motion.Ability.Mode == entity.AtHelm }

// launch builds a boat on the nearest coast.
func (h *hero) launch(prefab entity.Prefab) {
	piece := h.piece(prefab)
	h.get("Hammer", 1)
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

// moored returns a boat of a kind that lies at the shore of a place's land, or
// nil. One that was left adrift is given up.
func (h *hero) moored(prefab entity.Prefab, near physics.Vec) *vehicle {
	for _, v := range h.vehicles {
		if v.prefab == prefab && h.atlas.ashore(v.At) && h.atlas.landAt(v.At) == h.atlas.landAt(near) {
			return v
		}
	}
	return nil
}

// boat returns the best boat on this land. With none it makes a raft.
func (h *hero) boat() *vehicle {
	if v := cmp.Or(h.moored(karve, h.at()), h.moored(raft, h.at())); v != nil {
		return v
	}
	if h.rafting {
		h.failf("is stranded at %.0f %.0f, with nothing to make a raft of", h.at().X, h.at().Y)
		return &vehicle{}
	}
	h.rafting = true
	defer func() { h.rafting = false }()
	if h.launch(raft); !h.well() {
		return &vehicle{}
	}
	return h.vehicles[len(h.vehicles)-1]
}

// bringKarve sees to it that a Karve lies at the land of a place overseas.
func (h *hero) bringKarve(to physics.Vec) {
	if h.moored(karve, to) != nil {
		return
	}
	if h.travel(h.home.at); h.moored(karve, h.home.at) == nil {
		h.launch(karve)
	}
	h.travel(to)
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
	const passing, landfall = 5, 3 * clock.Second
	for _, point := range way {
		h.expect(h.steer(point, passing, clock.Minute), "sail on")
	}
	h.steer(port.quay, 0, landfall)
	if h.do(intent.Dismount{}); h.well() {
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
func (h *hero) steer(point physics.Vec, within float64, longest clock.Tick) bool {
	end := h.now() + longest
	h.until(func() bool { return h.at().Dist(point) <= within || h.now() >= end }, func() {
		h.sailing.At = h.at()
		h.try(func() error { return h.tick(intent.Steer(point.Sub(h.at()).Unit(), 0, intent.Run)) })
	})
	return h.at().Dist(point) <= within
}
