package interact

import (
	"slices"
	"strings"

	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/spelling"
	"hearthbond/gameplay/text"
)

// WaitingTags lists, sorted, the tags that would link a wood portal in sight: those that one other portal has alone.
// It is empty for anything else.
func (p Player) WaitingTags(id entity.ID) (tags []string) {
	portal := p.view.Things[id]
	if portal == nil || !p.view.Content.KindOf(portal).TaggedPortal {
		return nil
	}
	others := map[string]int{}
	for _, other := range p.view.Globals.Portals {
		if other.At != portal.At {
			others[other.Label]++
		}
	}
	for _, other := range p.view.Globals.Portals {
		if other.At != portal.At && others[other.Label] == 1 {
			tags = append(tags, other.Label)
		}
	}
	slices.Sort(tags)
	return tags
}

// NearMiss points out a waiting tag from which one differs only by letter case, by spaces at its ends or by one character.
func NearMiss(tag string, waiting []string) text.Message {
	const shortest = 3 // "A" and "B" are no slip
	trimmed := strings.TrimSpace(tag)
	i := slices.IndexFunc(waiting, func(other string) bool {
		distance := spelling.Distance(trimmed, strings.TrimSpace(other))
		return distance == 0 || distance == 1 && len(trimmed) >= shortest
	})
	if i < 0 || slices.Contains(waiting, tag) {
		return text.Message{}
	}
	return text.Say("$hover_near_miss", text.Verbatim(waiting[i]))
}
