package building

import (
	"math"
	"testing"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/core"
	"hearthbond/gameplay/movement"
	"hearthbond/physics"
)

// yard is dry land from 0 to 64 each way, with a well-stocked builder at 10, 5.
func yard(things ...core.Thing) Site {
	site := Site{
		Land:    movement.Land{Terrain: new(core.Terrain), Space: physics.NewSpace()},
		Thing:   func(id core.ID) *core.Thing { return &things[id-1] },
		Bodies:  []core.Actor{{Profile: core.Profile{Prefab: content.Player}, At: physics.V(10, 5)}},
		NoBuild: []core.Area{{At: physics.V(4, 5), Radius: 2}},
		Builder: &core.Self{ID: 7, Pack: [core.PackSlots]core.Stack{{Item: content.Hammer, Count: 1}, {Item: "Wood", Count: 20}}},
		At:      physics.V(10, 5),
	}
	site.Land.Terrain[core.ZoneOf(site.At)] = new(core.Ground)
	for i := range things {
		things[i].ID = core.ID(i + 1)
		for _, collider := range content.Colliders(nil, &things[i]) {
			site.Land.Space.Insert(collider)
		}
	}
	return site
}

func at(prefab core.Prefab, x, y float64) core.Thing {
	return core.Thing{Prefab: prefab, At: physics.V(x, y)}
}

func TestWhereAPieceMayStand(t *testing.T) {
	site := yard(at(content.Workbench, 30, 5), at("woodwall", 12, 8), at("wood_floor", 14, 3), at(content.Field, 12, 1))
	for _, c := range []struct {
		ghost core.Thing
		want  core.Key
	}{
		{at("woodwall", 14, 8), ""},
		{core.Thing{Prefab: "woodwall", At: physics.V(13, 9), Yaw: math.Pi / 2}, ""},
		{at("woodwall", 13, 8), "$msg_in_the_way"},
		{at("woodwall", 10.5, 5), "$msg_in_the_way"},
		{at("woodwall", 12, 1), ""},
		{at("woodwall", 9, 2), "$msg_need_station"},
		{at("woodwall", 19, 5), "$msg_too_far"},
		{at("wood_floor", 10.5, 5), ""},
		{at("wood_floor", 15, 3), "$msg_in_the_way"},
		{at(content.Bed, 14, 3), ""},
		{at(content.Bed, 4, 5), "$msg_no_build"},
		{at(content.Bed, 10, -1), "$msg_needs_land"},
		{at("Raft", 10, -2), ""},
		{at("Raft", 10, 2), "$msg_needs_water"},
		{at(content.FirePit, 10, 2), "$msg_missing"},
	} {
		piece, _ := Find(content.Pieces(), c.ghost.Prefab)
		if got := site.MayPlace(piece, &c.ghost).Key; got != c.want {
			t.Errorf("%s at %v: %q, want %q", c.ghost.Prefab, c.ghost.At, got, c.want)
		}
	}
}

func TestWallsSnapToWallsAndFloors(t *testing.T) {
	site := yard(at("woodwall", 12, 8), at("wood_floor", 14, 3))
	for from, want := range map[physics.Vec]physics.Vec{{X: 14.4, Y: 8.3}: {X: 14, Y: 8}, {X: 14.2, Y: 1.7}: {X: 14, Y: 2}, {X: 20, Y: 20}: {X: 20, Y: 20}} {
		if got := site.Snap(&core.Thing{Prefab: "woodwall", At: from}); got.Dist(want) > 1e-9 {
			t.Errorf("from %v to %v, want %v", from, got, want)
		}
	}
}

func TestWhoMayDismantleWhat(t *testing.T) {
	for name, c := range map[string]struct {
		thing core.Thing
		admin bool
		want  core.Key
	}{
		"another's wall":          {core.Thing{Prefab: "woodwall", Builder: 8}, false, ""},
		"another's unclaimed bed": {core.Thing{Prefab: content.Bed, Builder: 8}, false, ""},
		"another's claimed bed":   {core.Thing{Prefab: content.Bed, Builder: 8, Owner: 8}, false, "$msg_not_yours"},
		"another's stone":         {core.Thing{Model: "piece_totem", Builder: 8}, false, "$msg_not_yours"},
		"the same, as an admin":   {core.Thing{Model: "piece_totem", Builder: 8}, true, ""},
		"one's own stone":         {core.Thing{Model: "piece_totem", Builder: 7}, false, ""},
		"the old portal":          {core.Thing{Prefab: content.WoodPortal, Fixed: true}, true, "$msg_cannot_dismantle"},
		"a town door":             {core.Thing{Prefab: content.TownDoor}, true, "$msg_cannot_dismantle"},
		"another's grave":         {core.Thing{Prefab: content.Gravestone, Owner: 8, Fixed: true}, false, "$msg_cannot_dismantle"},
		"a grave, as an admin":    {core.Thing{Prefab: content.Gravestone, Owner: 8, Fixed: true}, true, ""},
		"a tree":                  {core.Thing{Prefab: "Beech"}, true, "$msg_cannot_dismantle"},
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
		want     core.Key
	}{{12, false, ""}, {12, true, "$msg_occupied"}, {30, true, "$msg_too_far"}} {
		if got := yard().MayScrap(core.Presence{Prefab: "Raft", At: physics.V(c.x, 5)}, c.occupied); got.Key != c.want {
			t.Errorf("%+v: %q", c, got.Key)
		}
	}
}
