package building

import (
	"math"
	"testing"

	"hearthbond/gameplay/content/contenttest"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/terrain"
	"hearthbond/gameplay/text"
	"hearthbond/gameplay/view"
	"hearthbond/physics"
)

// yard is dry land from 0 to 64 each way, with a well-stocked builder at 10, 5.
func yard(things ...entity.Thing) Context {
	site := Context{
		Workshop: Workshop{contenttest.Base(), physics.NewSpace(), func(id entity.ID) *entity.Thing { return &things[id-1] }},
		Terrain:  new(terrain.Terrain),
		Bodies:   []entity.Actor{{Profile: entity.Profile{Prefab: entity.Player}, At: physics.V(10, 5)}},
		NoBuild:  []terrain.Area{{At: physics.V(4, 5), Radius: 2}},
		Builder:  &view.Self{ID: 7, Pack: [entity.PackSlots]entity.Stack{{Item: "Hammer", Count: 1}, {Item: "Wood", Count: 20}}},
		At:       physics.V(10, 5),
	}
	site.Terrain[terrain.ZoneOf(site.At)] = new(terrain.Ground)
	for i := range things {
		things[i].ID = entity.ID(i + 1)
		for _, collider := range contenttest.Base().Colliders(nil, &things[i]) {
			site.Space.Insert(collider)
		}
	}
	return site
}

func at(prefab entity.Prefab, x, y float64) entity.Thing {
	return entity.Thing{Prefab: prefab, At: physics.V(x, y)}
}

func TestWhereAPieceMayStand(t *testing.T) {
	site := yard(at("piece_workbench", 30, 5), at("woodwall", 12, 8), at("wood_floor", 14, 3), at("TownPortal_Field", 12, 1))
	for _, c := range []struct {
		ghost entity.Thing
		want  text.Key
	}{
		{at("woodwall", 14, 8), ""},
		{entity.Thing{Prefab: "woodwall", At: physics.V(13, 9), Yaw: math.Pi / 2}, ""},
		{at("woodwall", 13, 8), "$msg_in_the_way"},
		{at("woodwall", 10.5, 5), "$msg_in_the_way"},
		{at("woodwall", 12, 1), ""},
		{at("woodwall", 9, 2), "$msg_need_station"},
		{at("woodwall", 19, 5), "$msg_too_far"},
		{at("wood_floor", 10.5, 5), ""},
		{at("wood_floor", 15, 3), "$msg_in_the_way"},
		{at("bed", 14, 3), ""},
		{at("bed", 4, 5), "$msg_no_build"},
		{at("bed", 10, -1), "$msg_needs_land"},
		{at("Raft", 10, -2), ""},
		{at("Raft", 10, 2), "$msg_needs_water"},
		{at("fire_pit", 10, 2), "$msg_missing"},
	} {
		piece, _ := Find(contenttest.Base().Pieces(), c.ghost.Prefab)
		if got := site.MayPlace(piece, &c.ghost).Key; got != c.want {
			t.Errorf("%s at %v: %q, want %q", c.ghost.Prefab, c.ghost.At, got, c.want)
		}
	}
}

func TestWallsSnapToWallsAndFloors(t *testing.T) {
	site := yard(at("woodwall", 12, 8), at("wood_floor", 14, 3))
	for from, want := range map[physics.Vec]physics.Vec{{X: 14.4, Y: 8.3}: {X: 14, Y: 8}, {X: 14.2, Y: 1.7}: {X: 14, Y: 2}, {X: 20, Y: 20}: {X: 20, Y: 20}} {
		if got := site.Snap(&entity.Thing{Prefab: "woodwall", At: from}); got.Dist(want) > 1e-9 {
			t.Errorf("from %v to %v, want %v", from, got, want)
		}
	}
}

func TestWhoMayDismantleWhat(t *testing.T) {
	for name, c := range map[string]struct {
		thing entity.Thing
		admin bool
		want  text.Key
	}{
		"another's wall":          {entity.Thing{Prefab: "woodwall", Builder: 8}, false, ""},
		"another's unclaimed bed": {entity.Thing{Prefab: "bed", Builder: 8}, false, ""},
		"another's claimed bed":   {entity.Thing{Prefab: "bed", Builder: 8, Owner: 8}, false, "$msg_not_yours"},
		"another's stone":         {entity.Thing{Model: "piece_totem", Builder: 8}, false, "$msg_not_yours"},
		"the same, as an admin":   {entity.Thing{Model: "piece_totem", Builder: 8}, true, ""},
		"one's own stone":         {entity.Thing{Model: "piece_totem", Builder: 7}, false, ""},
		"the old portal":          {entity.Thing{Prefab: "portal_wood", Fixed: true}, true, "$msg_cannot_dismantle"},
		"a town door":             {entity.Thing{Prefab: "TownPortal_Door"}, true, "$msg_cannot_dismantle"},
		"another's grave":         {entity.Thing{Prefab: "Gravestone", Owner: 8, Fixed: true}, false, "$msg_cannot_dismantle"},
		"a grave, as an admin":    {entity.Thing{Prefab: "Gravestone", Owner: 8, Fixed: true}, true, ""},
		"a tree":                  {entity.Thing{Prefab: "Beech"}, true, "$msg_cannot_dismantle"},
	} {
		site := yard()
		site.Builder.Admin, c.thing.At = c.admin, physics.V(12, 5)
		if got := site.MayDismantle(&c.thing).Key; got != c.want {
			t.Errorf("%s: %q, want %q", name, got, c.want)
		}
	}
}

func TestACartOrBoatIsScrappedOnlyWhenEmptyAndNear(t *testing.T) {
	for _, c := range []struct {
		x        float64
		occupied bool
		want     text.Key
	}{{12, false, ""}, {12, true, "$msg_occupied"}, {30, true, "$msg_too_far"}} {
		if got := yard().MayDismantleVehicle(entity.Presence{Prefab: "Raft", At: physics.V(c.x, 5)}, c.occupied); got.Key != c.want {
			t.Errorf("%+v: %q", c, got.Key)
		}
	}
}
