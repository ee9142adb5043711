package host

import (
	"slices"
	"testing"

	"hearthbond/gameplay/content/contenttest"
	"hearthbond/gameplay/cue"
	"hearthbond/gameplay/intent"
	"hearthbond/gameplay/terrain"
	"hearthbond/gameplay/world"
	"hearthbond/physics"
)

// expectOnly checks that all the ground, things, actors and sounds that a client has are of one layer.
func (p *player) expectOnly(layer terrain.Layer) {
	h, view := p.server, p.View()
	h.t.Helper()
	var places []physics.Vec
	for zone, ground := range view.Terrain {
		if ground != nil {
			places = append(places, terrain.ZoneID(zone).Middle(0))
		}
	}
	for _, thing := range view.Things {
		places = append(places, thing.At)
	}
	for _, actor := range view.Actors {
		places = append(places, actor.At)
	}
	for _, heard := range p.cues {
		places = append(places, heard.At)
	}
	for _, at := range places {
		h.expect(terrain.LayerOf(at) == layer, "%s, on layer %d, knows of %v", p.name, layer, at)
	}
	p.expectTrueLand()
}

func TestAClientIsSentOnlyItsOwnLayer(t *testing.T) {
	onBothTransports(t, func(_ *testing.T, h *testHost) {
		astrid, bjorn, cecilie := h.admin("Astrid"), h.admin("Bjorn"), h.admin("Cecilie")
		overview := astrid.View().Overview
		for _, layer := range []terrain.Layer{1, 2} {
			h.expect(h.Editor().LayFloor(world.Floor{Layer: layer, Biome: "Mountains"}) == nil, "floor %d was not laid", layer)
		}
		// Two stand at the edges of their floors that face each other.
		rock, boar := h.place("Rock", -3790, -3840), h.place("Boar", -3788, -3830)
		h.place("Rock", -3385, -3845)
		h.place("Boar", 5, 5)
		astrid.say("goto -3779.3 -3840")
		bjorn.say("goto -3390 -3840")
		astrid.cues, bjorn.cues, cecilie.cues = nil, nil, nil
		astrid.do(intent.Attack{})
		h.wait(30)

		astrid.expectOnly(1)
		bjorn.expectOnly(2)
		cecilie.expectOnly(terrain.Surface)
		view := astrid.View()
		h.expect(slices.ContainsFunc(astrid.cues, func(c cue.Cue) bool { return c.At.Dist(astrid.at()) < 5 }), "her swing made no sound")
		h.expect(view.Things[rock] != nil && view.Actor(boar) != nil, "she lacks the rock or the boar beside her")
		h.expect(view.Terrain.At(astrid.at()).Biome == contenttest.Biome("Mountains"), "she stands on %+v", view.Terrain.At(astrid.at()))
		h.expect(view.Motion.Body.At == physics.V(-3779.3, -3840), "she is told that she is at %v", view.Motion.Body.At)
		h.expect(view.Overview == overview, "the map of the surface was sent again")
	})
}
