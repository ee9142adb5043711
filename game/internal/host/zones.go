package host

import (
	"slices"

	"hearthbond/game/internal/wire"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/terrain"
	"hearthbond/gameplay/world"
	"hearthbond/physics"
)

// keepZonesPast is how far out of sight a zone is kept, so that pacing about at its
// edge does not send it again and again.
const keepZonesPast = terrain.ZoneSize / 2

// zoneSet is the zones that a client holds, round the place where its player is.
type zoneSet struct {
	centre physics.Vec
	held   [terrain.ZoneCount]bool
	list   []terrain.ZoneID
}

// zoneCache keeps the land's messages for as long as they are true, so that each
// is compressed once however many players pass.
type zoneCache struct {
	overview        []byte
	grounds, things [terrain.ZoneCount][]byte
	buffer          []entity.Thing
}

func (a *zoneCache) encodeOverview(w *world.World) {
	a.overview = wire.Encode(wire.PackOverview(w.Overview()))
}

func (a *zoneCache) ground(w *world.World, zone terrain.ZoneID) []byte {
	if a.grounds[zone] == nil {
		a.grounds[zone] = wire.Encode(wire.PackGround(zone, w.Ground(zone)))
	}
	return a.grounds[zone]
}

func (a *zoneCache) contents(w *world.World, zone terrain.ZoneID) []byte {
	if a.things[zone] == nil {
		a.buffer = w.ThingsIn(zone, a.buffer[:0])
		a.things[zone] = wire.Encode(wire.Zone{ID: zone, Things: a.buffer})
	}
	return a.things[zone]
}

// streamZones sends the zones that have come within sight of a player, and
// takes away those that are far behind.
func (h *Host) streamZones(p *peer, at physics.Vec) {
	z := &p.zones
	z.centre = at
	sight := world.LandSight(at)
	z.list = slices.DeleteFunc(z.list, func(zone terrain.ZoneID) bool {
		if zone.Rect().Distance(at) > sight+keepZonesPast {
			z.held[zone] = false
			p.conn.Send(wire.Encode(wire.ZoneLeft{ID: zone}))
		}
		return !z.held[zone]
	})
	for zone := range terrain.ZonesIn(physics.Around(at, sight)) {
		if !z.held[zone] && zone.Rect().Distance(at) < sight {
			z.held[zone], z.list = true, append(z.list, zone)
			p.conn.Send(h.zoneCache.ground(h.world, zone))
			p.conn.Send(h.zoneCache.contents(h.world, zone))
		}
	}
}

// sendZoneChanges passes each change of ground or things to those who hold its zone.
func (h *Host) sendZoneChanges(changes *world.Output) {
	for _, zone := range changes.Grounds {
		h.zoneCache.grounds[zone] = nil
		h.sendToZone(zone, func() []byte { return h.zoneCache.ground(h.world, zone) })
	}
	if slices.ContainsFunc(changes.Grounds, terrain.ZoneID.OnSurface) {
		h.zoneCache.encodeOverview(h.world)
		h.broadcast(h.zoneCache.overview)
	}
	for i := range changes.Things {
		thing := &changes.Things[i]
		zone := terrain.ZoneOf(thing.At)
		h.zoneCache.things[zone] = nil
		h.sendToZone(zone, func() []byte { return wire.Encode(wire.Thing(*thing)) })
	}
	for _, gone := range changes.Gone {
		h.zoneCache.things[gone.Zone] = nil
		h.sendToZone(gone.Zone, func() []byte { return wire.Encode(wire.ThingGone{ID: gone.ID}) })
	}
}

// sendToZone calls encode once, and only if somebody holds the zone.
func (h *Host) sendToZone(zone terrain.ZoneID, encode func() []byte) {
	var message []byte
	for _, p := range h.peers {
		if p.zones.held[zone] {
			if message == nil {
				message = encode()
			}
			p.conn.Send(message)
		}
	}
}
