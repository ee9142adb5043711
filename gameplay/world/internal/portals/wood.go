package portals

import (
	"cmp"
	"slices"

	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/text"
	"hearthbond/gameplay/travel"
	"hearthbond/gameplay/world/internal/store"
	"hearthbond/gameplay/world/internal/things"
	"hearthbond/gameplay/world/worldsave"
)

func enterWoodPortal(s *store.Store, p *store.Player, portal *store.Thing) text.Message {
	partner := Partner(s, portal)
	if partner == nil {
		return text.Say("$msg_unlinked")
	}
	return pass(s, p, travel.Beyond(partner.Visible(), p.Body.Facing))
}

// Partner returns the wood portal that one leads to, or nil.
func Partner(s *store.Store, portal *store.Thing) *store.Thing {
	Link(s)
	return s.Thing(s.PortalLinks()[portal.ID()])
}

// Tag gives a wood portal a tag, and a place behind all that have it already.
func Tag(s *store.Store, portal *store.Thing, tag string) {
	if tag != portal.Visible().Label {
		s.UpdateThing(portal, func(r *worldsave.ThingRecord) { r.Label, r.Tagged = tag, s.NewID() })
	}
}

// Link pairs the wood portals by their tags, and lights those that have a partner.
// It does nothing unless a portal has changed.
func Link(s *store.Store) {
	if s.PortalLinks() != nil {
		return
	}
	var records []worldsave.ThingRecord
	for _, portal := range s.WoodPortals() {
		records = append(records, portal.Record())
	}
	slices.SortFunc(records, func(a, b worldsave.ThingRecord) int {
		return cmp.Compare(cmp.Or(a.Tagged, a.ID), cmp.Or(b.Tagged, b.ID))
	})
	firstTaggedFirst := make([]entity.Thing, len(records))
	for i, record := range records {
		firstTaggedFirst[i] = record.Thing
	}
	links := travel.Pairs(firstTaggedFirst)
	s.SetPortalLinks(links)
	for _, portal := range s.WoodPortals() {
		things.SetLit(s, portal, links[portal.ID()] != 0)
	}
}
