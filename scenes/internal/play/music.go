package play

import (
	"slices"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/view"
	"hearthbond/physics"
)

// How near things must be to change the music, in metres.
const (
	championRange = 36
	raidRange     = 64
	homeRange     = 20
	threatRange   = 10
)

// themeChoice is the music that fits a player's situation.
type themeChoice struct {
	theme            *content.Music
	fighting, danger bool
	// The theme and the danger last until these times, in seconds, so that a
	// walk along a border or a lull in a fight does not keep changing them.
	themeUntil, dangerUntil float64
}

func (c *themeChoice) update(view *view.View, seconds float64) {
	const themeLingers, dangerLingers = 4, 6 // seconds
	champion := nearestChampion(view)
	// A fight's own theme is dangerous from the start, so it keeps its tracks for danger for the second half.
	if champion == nil && threatened(view) || champion != nil && champion.Health < 0.5 {
		c.dangerUntil = seconds + dangerLingers
	}
	c.danger = seconds < c.dangerUntil

	raid, wanted := view.Globals.Raid, landMusic(view, c.danger)
	c.fighting = champion != nil || raid.Kind != "" && raid.Home.Dist(view.Motion.Body.At) < raidRange
	if champion != nil {
		wanted = view.Content.FightMusic(view.Content.Creature(champion.Prefab))
	} else if c.fighting {
		wanted = view.Content.RaidMusic()
	}
	if wanted == c.theme || c.fighting || c.theme == nil || seconds >= c.themeUntil {
		c.theme, c.themeUntil = wanted, seconds+themeLingers
	}
}

// nearestChampion returns the nearest boss or keeper that is fighting, or nil.
func nearestChampion(view *view.View) (champion *entity.Actor) {
	at, nearest := view.Motion.Body.At, float64(championRange)
	for i := range view.Actors {
		foe := &view.Actors[i]
		kind := view.Content.Creature(foe.Prefab)
		// A keeper waits in its lair until it is hurt, but a boss is there only to fight.
		if kind != nil && (kind.Boss != nil || kind.Champion != nil && foe.Health < 1) && foe.At.Dist(at) < nearest {
			champion, nearest = foe, foe.At.Dist(at)
		}
	}
	return champion
}

// threatened reports whether a wild creature that hunts or strikes is near. The
// music gives away none that lies in ambush or is behind a wall.
func threatened(view *view.View) bool {
	at := view.Motion.Body.At
	return slices.ContainsFunc(view.Actors, func(a entity.Actor) bool {
		kind := view.Content.Creature(a.Prefab)
		if kind == nil || a.Care.Tamed || a.Act == entity.Lurking || a.At.Dist(at) > threatRange {
			return false
		}
		_, hidden := view.Space.Raycast(at, a.At, physics.Wall, 0)
		return !hidden && (kind.Nature == content.Hostile || a.Act == entity.WindingUp)
	})
}

// landMusic returns the theme of home, or of the ground underfoot. Out in the open, a calm night has none.
func landMusic(view *view.View, danger bool) *content.Music {
	at := view.Motion.Body.At
	if view.Self.Bed != 0 && view.Self.BedAt.Dist(at) < homeRange {
		if home := view.Content.HomeMusic(); home != nil {
			return home
		}
	}
	biome := view.Content.Biome(view.Terrain.At(at).Biome)
	if biome.Dark == 0 && view.Time.Night() && !danger {
		return nil
	}
	return view.Content.BiomeMusic(biome)
}
