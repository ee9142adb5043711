package invariant

import (
	"fmt"
	"slices"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/intent"
	"hearthbond/gameplay/terrain"
	"hearthbond/gameplay/world"
	"hearthbond/physics"
)

// occupant is something below ground that a player would miss: a character, online
// or not, a grave, a town door, a cart, or an animal that has a keeper.
type occupant struct {
	id   entity.ID
	what entity.Prefab
	at   physics.Vec
}

func (o occupant) String() string {
	return fmt.Sprintf("%s %d at %.1f %.1f", o.what, o.id, o.at.X, o.at.Y)
}

// occupants lists those of every dungeon, by rising ID.
func occupants(w *world.World) (all []occupant) {
	defs := w.Content()
	for _, id := range slices.Sorted(w.Holders()) {
		if thing, ok := w.Thing(id); ok {
			if defs.KindOf(&thing).Grave {
				all = append(all, occupant{id, thing.Prefab, thing.At})
			}
		} else if at, _, ok := w.Creature(id); ok {
			if profile := w.Profile(id); profile.Keeper != 0 || defs.Creature(profile.Prefab) != nil && defs.Creature(profile.Prefab).Vehicle() {
				all = append(all, occupant{id, profile.Prefab, at})
			}
		} else {
			all = append(all, occupant{id, entity.Player, w.Motion(id).Body.At})
			if door, open := w.DoorOf(id); open {
				all = append(all, occupant{door.ID, "the door", door.At})
			}
		}
	}
	return slices.DeleteFunc(all, func(o occupant) bool { return terrain.LayerOf(o.at) == terrain.Surface })
}

// checkWaysOut wants a way from each occupant to the stairs up, and across every floor above.
func (c *Checker) checkWaysOut() {
	if len(c.world.Dungeons()) == 0 {
		return
	}
	walks := map[terrain.Layer]*walk{}
	walkOf := func(floor terrain.Floor) *walk {
		if walks[floor.Layer] == nil {
			walks[floor.Layer] = walkFrom(c.world, floor.Up)
		}
		return walks[floor.Layer]
	}
	for _, o := range occupants(c.world) {
		in, depth := c.world.Dungeons().Locate(o.at)
		if in == nil {
			continue
		}
		c.require(walkOf(in.Floors[depth-1]).comesTo(o.at), WayOut, "%v has no way to the stairs at %v", o, in.Floors[depth-1].Up)
		for i, above := range in.Floors[:depth-1] {
			c.require(walkOf(above).comesTo(above.Down), WayOut, "%v is on floor %d, and floor %d is shut between its stairs", o, depth, i+1)
		}
	}
}

// undone reports whether a thing is a lock that has been opened or a key that has been taken. Only a refill puts either back.
func undone(defs *content.Registry, t *entity.Thing) bool {
	kind := defs.KindOf(t)
	return kind.Lock != nil && t.Open || kind.Key && t.Spent
}

func undoneIn(w *world.World) map[entity.ID]bool {
	found := map[entity.ID]bool{}
	for _, d := range w.Dungeons() {
		for _, floor := range d.Floors {
			for zone := range terrain.ZonesIn(floor.Layer.Bounds()) {
				for _, thing := range w.ThingsIn(zone, nil) {
					if undone(w.Content(), &thing) {
						found[thing.ID] = true
					}
				}
			}
		}
	}
	return found
}

// checkRefills wants a dungeon whose locks and keys are put back to have held nobody before this step.
func (c *Checker) checkRefills() {
	for i := range c.out.Things {
		thing := &c.out.Things[i]
		if undone(c.world.Content(), thing) {
			c.undone[thing.ID] = true
			continue
		}
		if !c.undone[thing.ID] {
			continue
		}
		delete(c.undone, thing.ID)
		in, _ := c.world.Dungeons().Locate(thing.At)
		for _, o := range occupants(c.world) {
			c.require(in == nil || in.Depth(o.at) == 0 || c.cameJustNow(o), RefillsWait, "%s %d is as new, and %v was inside", thing.Prefab, thing.ID, o)
		}
	}
}

func (c *Checker) cameJustNow(o occupant) bool {
	for _, asked := range c.granted() {
		if asked == (intent.Call{Animal: o.id}) {
			return true
		}
	}
	b := c.bodies.byID[o.id]
	return o.id > c.bodies.lastID || b != nil && !terrain.SameLayer(b.before.at, o.at)
}

// byStairs reports whether stairs that were taken in this step lead from near one place to near another.
func (c *Checker) byStairs(from, to physics.Vec) bool {
	// A tame comes from as far as the settings say, and its cart from behind it.
	gathered := max(maxCarry, c.world.Rules().Travel.Radius+maxCarry/2)
	for _, asked := range c.granted() {
		use, ok := asked.(intent.Use)
		if stairs, _ := c.world.Thing(use.Target); ok && stairs.At.Dist(from) <= gathered {
			if end, leads := otherEnd(c.world.Dungeons(), stairs.At); leads && end.Dist(to) <= maxCarry {
				return true
			}
		}
	}
	return false
}

// otherEnd returns the stairs that those at a place lead to.
func otherEnd(all terrain.Dungeons, stairs physics.Vec) (physics.Vec, bool) {
	for _, d := range all {
		above := d.Entrance
		for _, floor := range d.Floors {
			switch stairs {
			case above:
				return floor.Up, true
			case floor.Up:
				return above, true
			}
			above = floor.Down
		}
	}
	return physics.Vec{}, false
}
