package invariant

import (
	"slices"

	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/view"
)

func (c *Checker) checkGraves() {
	graves := map[entity.ID]int{}
	for holder := range c.world.Holders() {
		if thing, ok := c.world.Thing(holder); ok && c.world.Content().KindOf(&thing).Grave {
			graves[thing.Owner]++
		}
	}
	for _, player := range c.world.Players(nil) {
		id := player.Pose.ID
		marked := len(slices.DeleteFunc(c.world.Journal(id).Pins, func(pin view.Marker) bool { return pin.Kind != view.MarkGrave }))
		c.require(marked == graves[id], GravesMarked, "player %d has %d graves and %d markers", id, graves[id], marked)
	}
}
