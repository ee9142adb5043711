package dungeon

import (
	"slices"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/terrain"
	"hearthbond/gameplay/text"
	"hearthbond/gameplay/travel"
	"hearthbond/physics"
)

// HelperRange is how near a lock an animal must be to open it, in metres. A follower is, of one who can reach the lock.
const HelperRange = 10

// MayOpen says why a player cannot open a lock, or nothing. For one that takes an animal,
// it returns the one of theirs that will do it.
func MayOpen(defs *content.Registry, lock *entity.Thing, player entity.ID, near []entity.Actor) (helper *entity.Actor, why text.Message) {
	switch defs.KindOf(lock).Lock.OpensTo {
	case content.ByHand:
	case content.ByKey:
		if !lock.Lit {
			why = text.Say("$msg_need_key")
		}
	case content.ByTame:
		kinds := defs.Openers(lock.Prefab)
		i := slices.IndexFunc(near, func(a entity.Actor) bool {
			return a.Keeper == player && a.Care.Tamed && a.Act != entity.Downed && a.At.Dist(lock.At) <= HelperRange && slices.Contains(kinds, a.Prefab)
		})
		if i < 0 {
			return nil, text.Say("$msg_need_tame", text.Names(kinds))
		}
		helper = &near[i]
	}
	return helper, why
}

// MayLoot says which foe keeps a container shut, or nothing. One behind rock guards nothing.
func MayLoot(defs *content.Registry, space *physics.Space, container *entity.Thing, near []entity.Actor) text.Message {
	for _, a := range near {
		kind := defs.Creature(a.Prefab)
		if kind == nil || kind.Nature != content.Hostile || a.Care.Tamed || a.At.Dist(container.At) >= defs.KindOf(container).Guarded {
			continue
		}
		if _, hidden := space.Raycast(container.At, a.At, physics.Wall, uint64(container.ID)); !hidden {
			return text.Say("$msg_guarded", text.Name(a.Prefab))
		}
	}
	return text.Message{}
}

// KindAt returns the kind of dungeon that some stairs belong to, or nil if they lead nowhere.
func KindAt(defs *content.Registry, all terrain.Dungeons, stairs *entity.Thing) *content.DungeonKind {
	part := defs.KindOf(stairs).Stairs
	switch in, depth := all.Locate(stairs.At); {
	case in == nil && terrain.LayerOf(stairs.At) == terrain.Surface:
		return defs.Dungeon(part.Dungeon)
	case in == nil, part.Dungeon != "", !part.Up && depth == len(in.Floors):
		return nil
	default:
		return defs.Dungeon(in.Kind)
	}
}

// MayPass says why an animal or a cart cannot take a dungeon's stairs, or nothing.
// Neither a bond nor its load comes into it.
func MayPass(defs *content.Registry, kind *content.DungeonKind, body entity.Profile) text.Message {
	if defs.Radius(body.Prefab) > kind.Fits {
		return text.Say("$stays_too_big", text.Called(body.Prefab, body.Name))
	}
	return text.Message{}
}

// Party picks from the actors near a player those that would take stairs with them: their
// mount, and the tames that follow them, whichever they choose to bring through portals.
func Party(defs *content.Registry, rules travel.Rules, player entity.ID, at physics.Vec, near []entity.Actor) []entity.Actor {
	return rules.Gather(defs, travel.Traveller{ID: player, At: at, Bring: entity.BringFollowing}, near)
}

// Whereabouts names the floor that a place is on, or says nothing of one in no dungeon.
func Whereabouts(defs *content.Registry, all terrain.Dungeons, at physics.Vec) text.Message {
	if in, depth := all.Locate(at); in != nil && defs.Dungeon(in.Kind) != nil {
		return text.Say("$dungeon_floor", text.Say(defs.Dungeon(in.Kind).Label), text.Number(depth))
	}
	return text.Message{}
}
