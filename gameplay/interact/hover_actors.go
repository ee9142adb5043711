package interact

import (
	"slices"

	"hearthbond/gameplay/creature"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/text"
)

func (p Player) describeActor(h *Hover, a *entity.Actor, offers []Offer) {
	h.Title = text.Called(a.Prefab, a.Name)
	h.explain(offers, Pull, TakeSeat)
	if kind := p.view.Content.Creature(a.Prefab); kind != nil && kind.Tameable != nil {
		h.Lines, h.Gauges = append(h.Lines, DescribeAnimal(p.view.Content, a.Profile, a.Act == entity.Downed)...), CareGauges(p.view.Content, a.Profile)
		if wanted := p.facing(a.At) > 0 && slices.ContainsFunc(offers, Offer.Allowed); !wanted && a.Act != entity.Downed {
			h.Gist = creature.Wants(p.view.Content, a.Profile)
		}
		if a.Health < 1 {
			h.Gauges = append(h.Gauges, Gauge{Label: text.Say("$gauge_health"), Value: a.Health})
		}
	}
}
