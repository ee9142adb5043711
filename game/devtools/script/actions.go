package script

import (
	"errors"
	"maps"
	"slices"

	"hearthbond/game/client"
	"hearthbond/game/devtools/bot"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/intent"
)

// action is what follows "NAME:".
type action func(*player) error

var actions = map[string]func(*words) action{
	"open":     func(*words) action { return open },
	"pickup":   always(intent.PickUp{}),
	"dismount": always(intent.Dismount{}),
	"whistle":  parseWhistle,
	"stow":     always(intent.Stow{}),
	"giveup":   always(intent.GiveUp{}),
	"sheathe":  func(*words) action { return func(p *player) error { return p.bot.EmptyHands() } },
	"say":      func(w *words) action { return send(intent.Chat{Line: w.word("TEXT")}) },

	"walk":  parseWalk,
	"push":  parsePush,
	"build": parseBuild,
	"find":  parseFind,
	"bring": parseBring,
	"call":  parseCall,

	"craft": func(w *words) action { return send(intent.Craft{Item: w.item()}) },
	"wear":  func(w *words) action { return send(intent.Wear{Item: w.item()}) },
	"buy":   func(w *words) action { return send(intent.Buy{Item: w.item()}) },
	"sell":  func(w *words) action { return send(intent.Sell{Item: w.item()}) },
	"drop":  withItem((*bot.Bot).Drop),
	"hold":  withItem((*bot.Bot).Hold),
	"eat":   withItem((*bot.Bot).Eat),

	"enter":     withThing((*bot.Bot).Enter),
	"use":       withThing((*bot.Bot).Use),
	"altuse":    withThing((*bot.Bot).AltUse),
	"dismantle": withThing((*bot.Bot).Dismantle),
	"hit":       withThing((*bot.Bot).Hit),
	"sleep":     withThing((*bot.Bot).Sleep),
	"take":      withThing((*bot.Bot).Take),
	"repair":    withThing(repair),
	"deepen":    withThing((*bot.Bot).Deepen),
	"order":     parseOrder,
	"breed":     parseBreed,
	"hitch":     parseHitch,
	"pet":       tending(intent.Pet),
	"shear":     withThingAndItem((*bot.Bot).Apply),
	"move":      parseMove,
	"journey":   parseJourney,
	"attack":    parseAttack,
	"poke":      parsePoke,
	"put":       withThingAndItem((*bot.Bot).Put),
	"feed":      withThingAndItem((*bot.Bot).Apply),
	"fit":       withThingAndItem((*bot.Bot).Apply),
	"tag":       parseLabel,
	"name":      parseLabel,

	"brush":     withThing((*bot.Bot).Brush),
	"saddle":    withThing((*bot.Bot).Saddle),
	"mount":     tending(intent.Ride),
	"unsaddle":  tending(intent.Unsaddle),
	"unfit":     tending(intent.RemovePanniers),
	"slaughter": tending(intent.Slaughter),
	"giveaway":  parseGiveAway,
}

func parseAction(name string, w *words) statement {
	var act action
	if w.more() && w.unread[0] == '/' {
		act = send(intent.Console{Line: w.rest("LINE")[1:]})
	} else {
		act = choose(w, "action", actions)
	}
	return func(s *scenario) error {
		p, err := s.online(name)
		if err != nil {
			return err
		}
		p.news = client.News{}
		// Being sent away in the middle of an action is one more thing for the expectations to judge.
		if err := act(p); !errors.Is(err, errAway) {
			return err
		}
		return nil
	}
}

func send(intent intent.Intent) action { return func(p *player) error { return p.Do(intent) } }

func always(intent intent.Intent) func(*words) action {
	return func(*words) action { return send(intent) }
}

func open(p *player) error {
	caster := p.View().Self.ID
	err := p.Do(intent.OpenDoor{})
	if _, opened := p.scenario.host.World().DoorOf(caster); opened {
		p.scenario.scope.casters[p.name] = caster
	}
	return err
}

func parseWalk(w *words) action {
	to := w.point()
	return func(p *player) error { return p.bot.Walk(to) }
}

var buttons = map[string]intent.Buttons{"run": intent.Run, "crouch": intent.Crouch, "block": intent.Block, "dodge": intent.Dodge}

func parsePush(w *words) action {
	name, ticks := w.word("THING"), w.ticks()
	var held intent.Buttons
	for w.more() {
		held |= buttons[oneOf(w, "button", slices.Sorted(maps.Keys(buttons))...)]
	}
	return func(p *player) error {
		toward, err := p.scenario.locate(name)
		if err != nil {
			return err
		}
		return p.bot.Push(toward.At, held, ticks)
	}
}

func parseWhistle(w *words) action {
	return send(intent.Whistle{All: w.more() && oneOf(w, "option", "all") == "all"})
}

func parseBuild(w *words) action {
	order := intent.Build{Piece: w.prefab(), At: w.point()}
	var label string
	for w.more() {
		switch oneOf(w, "option", "as", "angle", "to") {
		case "as":
			label = w.word("LABEL")
		case "angle":
			order.Yaw = w.degrees()
		case "to":
			order.Drag = w.point().Sub(order.At)
		}
	}
	return func(p *player) error {
		built, err := p.bot.Build(order)
		p.scenario.label(label, built)
		return err
	}
}

func withItem(do func(*bot.Bot, entity.Item) error) func(*words) action {
	return func(w *words) action {
		item := w.item()
		return func(p *player) error { return do(p.bot, item) }
	}
}

// onThing makes an action of what is done with the thing of a name.
func onThing(name string, do func(*player, bot.Target) error) action {
	return func(p *player) error {
		found, err := p.scenario.find(name)
		if err != nil {
			return err
		}
		return do(p, found.Target)
	}
}

func withThing(do func(*bot.Bot, bot.Target) error) func(*words) action {
	return func(w *words) action {
		return onThing(w.word("THING"), func(p *player, target bot.Target) error { return do(p.bot, target) })
	}
}

func withThingAndItem(do func(*bot.Bot, bot.Target, entity.Item) error) func(*words) action {
	return func(w *words) action {
		name, item := w.word("THING"), w.item()
		return onThing(name, func(p *player, target bot.Target) error { return do(p.bot, target, item) })
	}
}

func tending(what intent.TendAction) func(*words) action {
	return withThing(func(b *bot.Bot, animal bot.Target) error {
		return b.DoAt(animal, intent.Tend{Target: animal.ID, Action: what})
	})
}

func repair(b *bot.Bot, piece bot.Target) error {
	return b.DoAt(piece, intent.Repair{Target: piece.ID})
}

func parsePoke(w *words) action {
	return onThing(w.word("THING"), func(p *player, target bot.Target) error { return p.Do(intent.Use{Target: target.ID}) })
}

func parseMove(w *words) action {
	name, to := w.word("THING"), w.point()
	return func(p *player) error {
		piece, err := p.scenario.find(name)
		if err != nil {
			return err
		}
		return p.bot.DoAt(piece.Target, intent.MovePiece{Target: piece.ID, At: to, Yaw: piece.yaw})
	}
}

func parseJourney(w *words) action {
	from, to := w.word("THING"), w.word("a second THING")
	return onThing(from, func(p *player, stone bot.Target) error {
		other, err := p.scenario.find(to)
		if err != nil {
			return err
		}
		return p.bot.DoAt(stone, intent.Journey{Target: stone.ID, To: other.ID})
	})
}

func parseAttack(w *words) action {
	name := w.word("THING")
	second := w.more() && oneOf(w, "option", "second") != ""
	return func(p *player) error {
		toward, err := p.scenario.locate(name)
		if err != nil {
			return err
		}
		return p.Do(intent.Attack{Aim: toward.At.Sub(p.View().Motion.Body.At).Angle(), Second: second})
	}
}

func parseLabel(w *words) action {
	name, text := w.word("THING"), w.word("TEXT")
	return onThing(name, func(p *player, target bot.Target) error {
		return p.bot.DoAt(target, intent.Label{Target: target.ID, Text: text})
	})
}
