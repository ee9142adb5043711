package world

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"hearthbond/gameplay/console"
	"hearthbond/gameplay/cue"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/text"
	"hearthbond/gameplay/travel"
	"hearthbond/gameplay/view"
	"hearthbond/gameplay/worldkey"
	"hearthbond/physics"
)

func (p *player) rights() console.Rights { return console.Rights{Admin: p.admin, Dev: p.dev} }

func (w *World) runConsole(p *player, line string) {
	command, answer := console.Parse(line)
	if answer.Empty() {
		answer = p.rights().Allow(command.Verb)
	}
	if answer.Empty() {
		answer = w.command(p, command)
	}
	if !answer.Empty() {
		w.tell(p, view.Reply, answer)
	}
}

// command carries out a command that the player is allowed, and returns the
// last line of its answer.
func (w *World) command(p *player, c console.Command) text.Message {
	switch c.Verb {
	case console.Help:
		for _, line := range p.rights().Help() {
			w.tell(p, view.Reply, line)
		}
	case console.DevCommands:
		return toggle(&p.dev, "$console_dev_on", "$console_dev_off")
	case console.Portals:
		return w.listPortals(p)
	case console.Bonds:
		return listOrNone("$console_bonds", text.Names(p.Bonds))
	case console.Save:
		p.awaitsSave, w.outbox.Commit = w.head.Tick, true
	case console.Stuck:
		w.sayStuck(p)
	case console.Spawn:
		return w.spawnCommand(p, c)
	case console.Give:
		return w.giveCommand(p, c)
	case console.Goto:
		return w.gotoCommand(p, c)
	case console.SetKey, console.RemoveKey:
		return w.keyCommand(c)
	case console.ListKeys:
		return w.listKeys()
	case console.TownPortalClear:
		return text.Say("$console_cleared", text.Count(w.clearDoors()))
	case console.Tame:
		return w.tameCommand(p)
	case console.Skill:
		skill, unknown := console.Match(c.Args[0], []entity.Skill{entity.Husbandry})
		if unknown.Empty() {
			w.teach(p, skill)
		}
		return unknown
	case console.God:
		return toggle(&p.god, "$console_god_on", "$console_god_off")
	case console.Die:
		w.die(p)
	case console.Time:
		hour, bad := c.Hour()
		if bad.Empty() {
			w.SkipTo(hour)
		}
		return bad
	case console.Inspect:
		return w.inspectCommand(p, c)
	}
	return text.Message{}
}

func toggle(flag *bool, on, off text.Key) text.Message {
	if *flag = !*flag; *flag {
		return text.Say(on)
	}
	return text.Say(off)
}

func listOrNone(key text.Key, list text.Message) text.Message {
	if len(list.Args) == 0 {
		list = text.Say("$none")
	}
	return text.Say(key, list)
}

func place(at physics.Vec) string { return fmt.Sprintf("%.0f %.0f", at.X, at.Y) }

func (w *World) listPortals(p *player) text.Message {
	for _, portal := range w.portals {
		line := text.Say("$console_portal_waiting", text.Verbatim(portal.Label), text.Verbatim(place(portal.At)))
		if partner := w.things[w.pairs[portal.ID]]; partner != nil {
			line = text.Say("$console_portal_linked", text.Verbatim(portal.Label), text.Verbatim(place(portal.At)), text.Verbatim(place(partner.At)))
		} else if travel.Blank(portal.Label) {
			line = text.Say("$console_portal_untagged", text.Verbatim(place(portal.At)))
		}
		w.tell(p, view.Reply, line)
	}
	return text.Say("$console_portals", text.Count(len(w.portals)))
}

func (w *World) spawnCommand(p *player, c console.Command) text.Message {
	name, bad := console.Match(c.Args[0], console.Spawnable(w.content))
	if !bad.Empty() {
		return bad
	}
	count, bad := c.Count()
	if !bad.Empty() {
		return bad
	}
	switch prefab := entity.Prefab(name); {
	case w.content.IsItem(entity.Item(name)):
		w.scatter(entity.Stack{Item: entity.Item(name), Count: count}, p.Body.At, p.ID)
	case w.content.Creature(prefab) != nil && w.content.Creature(prefab).Boat != nil:
		for range count {
			w.spawn(prefab, p.Body.At) // a free spot would be a dry one
		}
	case w.content.Creature(prefab) != nil:
		for i := range count {
			w.spawn(prefab, w.footing(p.Body.At, physics.Heading(p.Body.Facing+float64(i)), w.content.Radius(prefab)))
		}
	default:
		look := entity.Thing{Prefab: prefab}
		outline := w.content.Outline(&look)
		width := max(outline.Radius, outline.Half.Len())
		for i := range count {
			look.At = p.Body.At.Add(physics.Heading(p.Body.Facing).Scale(p.radius() + float64(2*i+1)*width))
			w.create(look)
		}
	}
	return text.Say("$console_spawned", text.Verbatim(name), text.Count(count))
}

func (w *World) giveCommand(p *player, c console.Command) text.Message {
	item, bad := console.Match(c.Args[0], w.content.Items())
	if !bad.Empty() {
		return bad
	}
	count, bad := c.Count()
	if bad.Empty() {
		w.give(p, entity.Stack{Item: item, Count: count})
	}
	return bad
}

func (w *World) gotoCommand(p *player, c console.Command) text.Message {
	at, bad := c.Point()
	if bad.Empty() {
		w.getUp(p)
		w.unseat(p)
		w.putAt(p, at)
	}
	return bad
}

func (w *World) keyCommand(c console.Command) text.Message {
	key, unknown := console.Match(c.Args[0], w.content.WorldKeys())
	switch {
	case !unknown.Empty():
		return unknown
	case c.Verb == console.SetKey:
		w.setKey(key)
	default:
		w.head.Keys = slices.DeleteFunc(w.head.Keys, func(set worldkey.Key) bool { return strings.EqualFold(string(set), string(key)) })
		w.globalsRev++
	}
	return w.listKeys()
}

func (w *World) setKey(key worldkey.Key) {
	if !w.head.Keys.Has(key) {
		w.head.Keys = append(w.head.Keys, key)
		w.globalsRev++
	}
}

func (w *World) listKeys() text.Message {
	var keys []text.Message
	for _, key := range w.head.Keys {
		keys = append(keys, text.Verbatim(string(key)))
	}
	return listOrNone("$console_keys", text.List(keys...))
}

func (w *World) tameCommand(p *player) text.Message {
	tamed := 0
	for _, b := range w.beastsNear(p.Body.At, console.Reach) {
		if b.kind.Tameable != nil && !b.Taming.Tame() {
			w.adopt(b, p.ID)
			w.cueOn(cue.Tamed, b)
			tamed++
		}
	}
	return text.Say("$console_tamed", text.Count(tamed))
}

// inspectCommand describes the thing or creature whose ID the client added to
// the line for what it hovers, or else the nearest creature.
func (w *World) inspectCommand(p *player, c console.Command) text.Message {
	var found entity.Presence
	for _, b := range w.beastsNear(p.Body.At, console.Reach) {
		found = entity.Nearer(p.Body.At, found, b.presence())
	}
	if len(c.Args) > 0 {
		id, _ := strconv.ParseUint(c.Args[0], 10, 64) // a bad number finds nothing
		found.ID = entity.ID(id)
	}
	if b := w.creatures[found.ID]; b != nil {
		return text.Say("$console_inspect", text.Verbatim(fmt.Sprintf("%s #%d at %s, %s", b.Prefab, b.ID, place(b.At), &b.Taming)))
	}
	if t := w.things[found.ID]; t != nil {
		return text.Say("$console_inspect", text.Verbatim(fmt.Sprintf("%+v", t.Thing)))
	}
	return text.Say("$console_nothing")
}
