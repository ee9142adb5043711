package world

import (
	"cmp"
	"math"
	"slices"

	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/terrain"
	"hearthbond/gameplay/townportal"
	"hearthbond/gameplay/view"
	"hearthbond/physics"
)

// View returns what a client would know of the world, if nothing were rounded or on its way.
// The player must have joined at some time. The view is valid until the next Step.
func (w *World) View(player entity.ID) view.View {
	s := w.store
	v := view.View{
		Content: s.Content, Now: s.Now, Tick: s.Tick, Time: s.Time,
		Terrain: s.Land.Terrain, Overview: w.Overview(), Space: s.Land.Space, Things: map[entity.ID]*entity.Thing{},
		Motion: w.Motion(player), Self: w.Self(player), Journal: w.Journal(player), Globals: w.Globals(),
	}
	at, sightings := v.Motion.Body.At, w.Players(nil)
	for _, p := range s.Online() {
		v.Roster = append(v.Roster, view.RosterEntry{ID: p.ID, Name: p.Name, At: p.Body.At, Admin: p.Admin})
	}
	for zone := range terrain.ZonesIn(physics.Around(at, LandSight(at))) {
		for _, t := range s.Zone(zone).Things {
			v.Things[t.ID()] = t.Visible()
		}
		sightings = w.CreaturesIn(zone, sightings)
	}
	for _, seen := range sightings {
		if pose := seen.Pose; pose.At.Dist(at) <= Sight {
			v.Actors = append(v.Actors, entity.Actor{
				Profile: w.Profile(pose.ID), At: pose.At, Facing: pose.Facing, Act: pose.Act, Health: float64(pose.Health) / math.MaxUint8,
			})
		}
	}
	slices.SortFunc(v.Actors, func(a, b entity.Actor) int { return cmp.Compare(a.ID, b.ID) })
	return v
}

// LastSearch returns the search behind the last door or refusal of a player who is online.
func (w *World) LastSearch(player entity.ID) townportal.Trace {
	if p := w.store.OnlinePlayer(player); p != nil {
		return p.LastSearch
	}
	return townportal.Trace{}
}
