package zones

import (
	"slices"

	"hearthbond/gameplay/terrain"
	"hearthbond/gameplay/world/internal/store"
	"hearthbond/gameplay/world/worldsave"
	"hearthbond/gameplay/worldgen"
	"hearthbond/physics"
)

// clearingMargin is the ground round a new clearing that also loses its wilds, in metres, so that none shuts a way.
const clearingMargin = 1.5

// Grow gives a world that has just been loaded from a save the isles and spawns that it
// lacks, as after a new release or pack. It does nothing to one that lacks none.
func Grow(s *store.Store, save worldsave.Save) {
	old := worldgen.Island{
		Terrain: s.Land.Terrain, Landmarks: s.Landmarks, NoBuild: s.NoBuild, Clearings: s.Clearings, Isles: s.Isles, Spawns: s.Spawns,
	}
	if len(old.Spawns) == 0 { // it kept no list, and no world is made without these
		for _, spawn := range s.Content.FoundingSpawns() {
			old.Spawns = append(old.Spawns, spawn.ID)
		}
	}
	if s.Spec.Flat || !old.Outdated(s.Content) {
		return
	}
	for _, t := range save.Things {
		if _, known := s.Content.Thing(t.Prefab); known {
			old.Things = append(old.Things, worldgen.Placement{Prefab: t.Prefab, At: t.At, Yaw: t.Yaw, Size: t.Size})
		}
	}
	for _, den := range s.Dens {
		old.Dens = append(old.Dens, den.Den)
	}
	grown := worldgen.Grow(s.Content, s.Spec.Seed, old, worldgen.People{Places: placesOfPeople(s, save), Visited: s.Populated})
	grown.Things, grown.Dens = grown.Things[len(old.Things):], grown.Dens[len(old.Dens):]
	for _, clearing := range grown.Clearings[len(old.Clearings):] {
		// A herd's clearing holds no thing, and its animals can live among the trees.
		if slices.ContainsFunc(grown.Things, func(p worldgen.Placement) bool { return p.At.Dist(clearing.At) <= clearing.Radius }) {
			clearWilds(s, clearing)
		}
	}
	adopt(s, grown)
}

// placesOfPeople lists where players are and what is theirs. It reads the save, which also has what is hidden.
func placesOfPeople(s *store.Store, save worldsave.Save) (places []physics.Vec) {
	for _, t := range save.Things {
		if t.Builder != 0 || t.Owner != 0 || t.Stack.Count > 0 {
			places = append(places, t.At)
		}
	}
	for _, c := range save.Creatures {
		if kind := s.Content.Creature(c.Prefab); kind == nil || kind.Vehicle() || c.Taming.Keeper != 0 {
			places = append(places, c.At)
		}
	}
	for _, p := range save.Players {
		places = append(places, p.Body.At, p.LastLand)
		for _, end := range p.Caster.Things() {
			places = append(places, end.At)
		}
	}
	return places
}

// clearWilds takes the trees and rocks out of a clearing that the world does not have yet.
func clearWilds(s *store.Store, clearing terrain.Area) {
	found := s.ThingsTouching(physics.Circle(clearing.At, clearing.Radius+clearingMargin), store.AnyLayer, nil)
	for _, t := range slices.DeleteFunc(found, func(t *store.Thing) bool { return !wild(s, t) }) {
		s.RemoveThing(t)
	}
}

func wild(s *store.Store, t *store.Thing) bool {
	seen := t.Visible()
	return seen.Builder == 0 && seen.Owner == 0 && !t.Kind().Loose && t.Kind().Container == nil && !terrain.Within(s.Clearings, seen.At)
}
