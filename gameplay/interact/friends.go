package interact

import (
	"cmp"
	"math"
	"slices"

	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/text"
	"hearthbond/gameplay/view"
	"hearthbond/physics"
)

// pingLasts is how long a place stays pointed out.
const pingLasts = 8 * clock.Second

// Pings lists the places that are being pointed out, each under the name of who points. One on
// another floor is at the stairs that lead toward it.
func (p Player) Pings() (pings []Marker) {
	v := p.view
	for _, ping := range v.Pings {
		at, shown := v.Globals.Dungeons.Toward(p.at(), ping.At)
		if by := v.Fellow(ping.By); by != nil && shown && v.Tick < ping.Made+pingLasts {
			pings = append(pings, Marker{Kind: view.MarkPing, At: at, Label: text.Verbatim(by.Name)})
		}
	}
	return pings
}

// Friend is another player, as the HUD lists them.
type Friend struct {
	Name   string
	Health float64 // from 0 to 1
	// Plight is set if they lie in sight, and says whether they can be helped.
	Plight text.Message
	// Way is from the player to them, or to the stairs that lead toward them. It is zero if there is none to show.
	Way physics.Vec
}

var plights = map[entity.Act]text.Message{entity.Downed: text.Say("$ui_friend_down"), entity.Dying: text.Say("$ui_friend_dying")}

// Friends lists so many of the other players. With more on, it keeps the nearest. Their order is steady.
func (p Player) Friends(most int) (friends []Friend) {
	v := p.view
	others := slices.DeleteFunc(slices.Clone(v.Roster), func(entry view.RosterEntry) bool { return entry.ID == p.me() })
	slices.SortStableFunc(others, func(a, b view.RosterEntry) int { return cmp.Compare(a.At.DistSq(p.at()), b.At.DistSq(p.at())) })
	others = others[:min(len(others), most)]
	slices.SortFunc(others, func(a, b view.RosterEntry) int { return cmp.Compare(a.ID, b.ID) })
	for _, other := range others {
		friend, at := Friend{Name: other.Name, Health: float64(other.Health) / math.MaxUint8}, other.At
		if near := v.Actor(other.ID); near != nil { // of whom there is fresher news
			friend.Health, friend.Plight, at = near.Health, plights[near.Act], near.At
		}
		if toward, shown := v.Globals.Dungeons.Toward(p.at(), at); shown {
			friend.Way = toward.Sub(p.at())
		}
		friends = append(friends, friend)
	}
	return friends
}
