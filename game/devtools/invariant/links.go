package invariant

import (
	"maps"
	"slices"

	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/intent"
	"hearthbond/gameplay/world"
)

// link is the partner that a wood portal has, and the tag that they share.
type link struct {
	partner entity.ID
	tag     string
}

func linksOf(w *world.World) map[entity.ID]link {
	links := map[entity.ID]link{}
	for portal, partner := range w.Links() {
		thing, _ := w.Thing(portal)
		links[portal] = link{partner, thing.Label}
	}
	return links
}

// checkLinks wants two linked portals to stay linked while no portal of their tag is retagged or gone.
func (c *Checker) checkLinks() {
	isPortal := func(t entity.Thing) bool { return c.world.Content().KindOf(&t).TaggedPortal }
	if len(c.out.Gone) == 0 && !slices.ContainsFunc(c.out.Things, isPortal) {
		return
	}
	before, disturbed := c.links, map[string]bool{}
	c.links = linksOf(c.world)
	for portal, was := range before {
		if thing, there := c.world.Thing(portal); !there || thing.Label != was.tag {
			disturbed[was.tag] = true
		}
	}
	for _, asked := range c.granted() { // a tag may have gone and come back within the step
		if label, ok := asked.(intent.Label); ok && label.Text != before[label.Target].tag {
			disturbed[before[label.Target].tag] = true
		}
	}
	for _, portal := range slices.Sorted(maps.Keys(before)) {
		was := before[portal]
		c.require(disturbed[was.tag] || c.links[portal] == was, LinksStand, "portal %d led to %d, and leads to %d", portal, was.partner, c.links[portal].partner)
	}
}
