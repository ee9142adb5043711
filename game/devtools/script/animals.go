package script

import (
	"maps"
	"slices"

	"hearthbond/game/devtools/bot"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/intent"
	"hearthbond/gameplay/interact"
)

func parseGiveAway(w *words) action {
	name, recipient := w.word("THING"), w.word("NAME")
	return onThing(name, func(p *player, animal bot.Target) error {
		to, err := p.scenario.find(recipient)
		if err != nil {
			return err
		}
		return p.bot.DoAt(animal, intent.Tend{Target: animal.ID, Action: intent.GiveAway, To: to.ID})
	})
}

func parseBring(w *words) action {
	modes := each(entity.Brings(), entity.Bring.String)
	return send(intent.SetBring{Bring: entity.Bring(slices.Index(modes, oneOf(w, "mode", modes...)))})
}

var (
	orders    = map[string]entity.Order{"stay": entity.Stay, "follow": entity.Follow, "roam": entity.Roam, "guard": entity.Guard, "work": entity.Work}
	breedings = map[string]entity.Breeding{"herd": entity.BreedsInHerd, "any": entity.BreedsWithAny, "never": entity.BreedsNever}
)

func parseOrder(w *words) action {
	name, order := w.word("THING"), orders[oneOf(w, "order", slices.Sorted(maps.Keys(orders))...)]
	return onThing(name, func(p *player, animal bot.Target) error {
		return p.Do(intent.Order{Animals: []entity.ID{animal.ID}, Order: order})
	})
}

func parseBreed(w *words) action {
	name, breeding := w.word("THING"), breedings[oneOf(w, "choice", slices.Sorted(maps.Keys(breedings))...)]
	return onThing(name, func(p *player, animal bot.Target) error {
		return p.Do(intent.AllowBreeding{Animals: []entity.ID{animal.ID}, Breeding: breeding})
	})
}

func parseHitch(w *words) action {
	name, hauler := w.word("THING"), w.word("a second THING")
	return onThing(name, func(p *player, cart bot.Target) error {
		animal, err := p.scenario.find(hauler)
		if err != nil {
			return err
		}
		return p.bot.DoAt(cart, intent.Tend{Target: cart.ID, Action: intent.Hitch, To: animal.ID})
	})
}

// parseCall calls the farthest of the player's tames of a kind.
func parseCall(w *words) action {
	kind := w.prefab()
	return func(p *player) error {
		var call intent.Call
		farthest, v := -1.0, p.View()
		for _, note := range v.Journal.Tames {
			if gap := note.At.Dist(v.Motion.Body.At); note.Prefab == kind && note.Care.Tamed && gap > farthest {
				call.Animal, farthest = note.ID, gap
			}
		}
		return p.Do(call)
	}
}

func parseRank(w *words) query {
	name, kind := w.word("NAME"), w.prefab()
	return ofClient(count, name, func(_ *scenario, viewer interact.Player) (value, error) { return counted(int(viewer.Rank(kind))), nil })
}
