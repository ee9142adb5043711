package commands

import (
	"hearthbond/gameplay/console"
	"hearthbond/gameplay/cue"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/ledger"
	"hearthbond/gameplay/text"
	"hearthbond/gameplay/world/internal/bodies"
	"hearthbond/gameplay/world/internal/husbandry"
	"hearthbond/gameplay/world/internal/items"
	"hearthbond/gameplay/world/internal/loose"
	"hearthbond/gameplay/world/internal/spawning"
	"hearthbond/gameplay/world/internal/store"
	"hearthbond/gameplay/world/internal/things"
	"hearthbond/physics"
)

func spawn(s *store.Store, p *store.Player, c console.Command) text.Message {
	name, bad := console.Match(c.Args[0], console.Spawnable(s.Content))
	if !bad.Empty() {
		return bad
	}
	count, bad := c.Count()
	if !bad.Empty() {
		return bad
	}
	prefab := entity.Prefab(name)
	switch kind := s.Content.Creature(prefab); {
	case s.Content.IsItem(entity.Item(name)):
		stack := entity.Stack{Item: entity.Item(name), Count: count}
		s.Source(ledger.Console, stack)
		loose.Drop(s, stack, p.Body.At, p.ID)
	case kind != nil && kind.Boat != nil:
		for range count {
			s.AddCreature(prefab, p.Body.At) // a free spot would be a dry one
		}
	case kind != nil:
		for i := range count {
			spawning.Spawn(s, prefab, p.Body.At, physics.Heading(p.Body.Facing+float64(i)))
		}
	default:
		thing := entity.Thing{Prefab: prefab}
		outline := s.Content.Outline(&thing)
		width := max(outline.Radius, outline.Half.Len())
		for i := range count {
			thing.At = p.Body.At.Add(physics.Heading(p.Body.Facing).Scale(p.Radius() + float64(float64(2*i+1)*width)))
			things.Create(s, thing)
		}
	}
	return text.Say("$console_spawned", text.Verbatim(name), text.Count(count))
}

func give(s *store.Store, p *store.Player, c console.Command) text.Message {
	item, bad := console.Match(c.Args[0], s.Content.Items())
	if !bad.Empty() {
		return bad
	}
	count, bad := c.Count()
	if bad.Empty() {
		stack := entity.Stack{Item: item, Count: count}
		s.Source(ledger.Console, stack)
		items.Give(s, p, stack)
	}
	return bad
}

func goTo(s *store.Store, p *store.Player, c console.Command) text.Message {
	at, bad := c.Point()
	if bad.Empty() {
		bodies.GetUp(s, p)
		bodies.Unseat(s, p)
		bodies.Teleport(s, p, at)
	}
	return bad
}

func changeKey(s *store.Store, c console.Command) text.Message {
	key, unknown := console.Match(c.Args[0], s.Content.WorldKeys())
	switch {
	case !unknown.Empty():
		return unknown
	case c.Verb == console.SetKey:
		s.SetKey(key)
	default:
		s.RemoveKey(key)
	}
	return listKeys(s)
}

func tame(s *store.Store, p *store.Player) text.Message {
	tamed := 0
	for _, near := range s.CreaturesNear(p.Body.At, console.Reach, nil) {
		if c := s.Edit(near); c.Kind.Tameable != nil && !c.Taming.Tame() {
			husbandry.Adopt(s, c, p.ID)
			s.CueOn(cue.Tamed, c)
			tamed++
		}
	}
	return text.Say("$console_tamed", text.Count(tamed))
}
