package spawning

import (
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/internal/wilds"
	"hearthbond/gameplay/terrain"
	"hearthbond/gameplay/world/internal/store"
	"hearthbond/physics"
)

// SpawnProwlers now and then sends something out of the night toward each player who
// is far from any fire.
func SpawnProwlers(s *store.Store) {
	// Nothing prowls by day, and asking would cost a quiet step the allocation of a stream.
	if s.Spec.Flat || !s.Time.Night() {
		return
	}
	for _, p := range s.Online() {
		if s.Every(s.Content.Game.Wilds.ProwlEvery, p.ID) && terrain.LayerOf(p.Body.At) == terrain.Surface {
			sendProwler(s, p)
		}
	}
}

func sendProwler(s *store.Store, p *store.Player) {
	rng := s.Random(p.ID, store.ForSpawning, int64(s.Tick))
	at := p.Body.At.Add(wilds.ProwlerOffset(s.Content, rng))
	prefab := wilds.Prowler(s.Content, s.Land.Terrain.At(at), s.Time, rng)
	if prefab == "" || sheltered(s, p.Body.At) || sheltered(s, at) {
		return
	}
	c := spawnWild(s, prefab, at, physics.Vec{})
	c.Prowls, c.Mind.Home = true, p.Body.At
}

func sheltered(s *store.Store, at physics.Vec) bool {
	shelters := func(t *store.Thing) bool { return wilds.Shelters(s.Content, t.Visible(), at) }
	return terrain.Within(s.NoBuild, at) ||
		s.FirstThing(physics.Circle(at, content.MaxShelter), physics.Solid|physics.PieceNonsolid, shelters) != nil
}

// RecallProwler despawns a creature that came with the night, once that is over and
// nobody sees it go. It reports whether it did.
func RecallProwler(s *store.Store, c *store.Creature) bool {
	if !c.Prowls || s.Time.Night() || s.Watched(c.At, s.Content.Game.Wilds.OutOfSight) {
		return false
	}
	Despawn(s, c)
	return true
}
