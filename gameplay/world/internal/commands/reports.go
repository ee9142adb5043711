package commands

import (
	"fmt"
	"slices"
	"strconv"

	"hearthbond/gameplay/console"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/text"
	"hearthbond/gameplay/travel"
	"hearthbond/gameplay/view"
	"hearthbond/gameplay/world/internal/portals"
	"hearthbond/gameplay/world/internal/store"
	"hearthbond/physics"
)

func listOrNone(key text.Key, list text.Message) text.Message {
	if len(list.Args) == 0 {
		list = text.Say("$none")
	}
	return text.Say(key, list)
}

func coordinates(at physics.Vec) string { return fmt.Sprintf("%.0f %.0f", at.X, at.Y) }

func listPortals(s *store.Store, p *store.Player) text.Message {
	for _, portal := range s.WoodPortals() {
		tag, at := portal.Visible().Label, text.Verbatim(coordinates(portal.At()))
		line := text.Say("$console_portal_waiting", text.Verbatim(tag), at)
		if partner := portals.Partner(s, portal); partner != nil {
			line = text.Say("$console_portal_linked", text.Verbatim(tag), at, text.Verbatim(coordinates(partner.At())))
		} else if travel.Blank(tag) {
			line = text.Say("$console_portal_untagged", at)
		}
		s.Tell(p.ID, view.Reply, line)
	}
	return text.Say("$console_portals", text.Count(len(s.WoodPortals())))
}

func listBonds(s *store.Store, p *store.Player) text.Message {
	defined := slices.DeleteFunc(slices.Clone(p.Bonds), func(kind entity.Prefab) bool { return s.Content.Creature(kind) == nil })
	return listOrNone("$console_bonds", text.Names(defined))
}

func listKeys(s *store.Store) text.Message {
	var keys []text.Message
	for _, key := range s.Keys {
		keys = append(keys, text.Verbatim(string(key)))
	}
	return listOrNone("$console_keys", text.List(keys...))
}

// inspect describes the thing or creature whose ID the client added to
// the line for what it hovers, or else the nearest creature.
func inspect(s *store.Store, p *store.Player, command console.Command) text.Message {
	var found entity.Presence
	for _, c := range s.CreaturesNear(p.Body.At, console.Reach, nil) {
		found = entity.Nearer(p.Body.At, found, c.Presence())
	}
	if len(command.Args) > 0 {
		id, _ := strconv.ParseUint(command.Args[0], 10, 64) // a bad number finds nothing
		found.ID = entity.ID(id)
	}
	if c := s.EditCreature(found.ID); c != nil {
		return text.Say("$console_inspect", text.Verbatim(fmt.Sprintf("%s #%d at %s, %s", c.Prefab, c.ID, coordinates(c.At), &c.Taming)))
	}
	if t := s.Thing(found.ID); t != nil {
		return text.Say("$console_inspect", text.Verbatim(fmt.Sprintf("%+v", *t.Visible())))
	}
	return text.Say("$console_nothing")
}
