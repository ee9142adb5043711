package intents

import (
	"hearthbond/gameplay/cue"
	"hearthbond/gameplay/intent"
	"hearthbond/gameplay/text"
	"hearthbond/gameplay/world/internal/beds"
	"hearthbond/gameplay/world/internal/bonding"
	"hearthbond/gameplay/world/internal/bosses"
	"hearthbond/gameplay/world/internal/husbandry"
	"hearthbond/gameplay/world/internal/items"
	"hearthbond/gameplay/world/internal/portals"
	"hearthbond/gameplay/world/internal/riding"
	"hearthbond/gameplay/world/internal/store"
	"hearthbond/gameplay/world/internal/things"
)

func use(s *store.Store, p *store.Player, asked intent.Use) text.Message {
	if !s.Reaches(p, asked.Target) {
		return text.Say("$msg_too_far")
	}
	if c := s.EditCreature(asked.Target); c != nil {
		if c.Kind.Vehicle() {
			return riding.UseVehicle(s, p, c, asked.Alt)
		}
		return husbandry.Command(s, p, c)
	}
	t := s.Thing(asked.Target)
	switch kind := t.Kind(); {
	case kind.Loose:
		return items.PickUp(s, p, t)
	case kind.Pickable:
		return items.Gather(s, p, t)
	case kind.Grave:
		return items.OpenGrave(s, p, t)
	case kind.Container != nil:
		p.Opened = t.ID()
		s.CueAt(cue.Creak, t.At())
	case kind.Station, kind.Trader != nil:
		p.Opened = t.ID()
	case kind.Bed:
		return beds.Use(s, p, t, asked.Alt)
	case kind.Gate:
		things.SwingGate(s, t)
	case kind.ReturnField:
		return portals.ReturnByField(s, p, t)
	case kind.StartingStone, kind.BondStone:
		return bonding.UseStone(s, p, t, asked)
	case kind.Altar != nil:
		return bosses.Summon(s, p, t)
	}
	return text.Message{}
}

func label(s *store.Store, p *store.Player, asked intent.Label) text.Message {
	if !s.Reaches(p, asked.Target) {
		return text.Say("$msg_too_far")
	}
	if c := s.EditCreature(asked.Target); c != nil {
		return husbandry.Name(s, p, c, asked.Text)
	}
	return portals.Tag(s, s.Thing(asked.Target), asked.Text)
}
