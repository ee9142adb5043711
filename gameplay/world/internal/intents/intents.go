// Package intents hands each thing that a player asks for to the system that does it.
package intents

import (
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/intent"
	"hearthbond/gameplay/text"
	"hearthbond/gameplay/world/internal/angling"
	"hearthbond/gameplay/world/internal/bodies"
	"hearthbond/gameplay/world/internal/commands"
	"hearthbond/gameplay/world/internal/construction"
	"hearthbond/gameplay/world/internal/death"
	"hearthbond/gameplay/world/internal/fighting"
	"hearthbond/gameplay/world/internal/husbandry"
	"hearthbond/gameplay/world/internal/items"
	"hearthbond/gameplay/world/internal/portals"
	"hearthbond/gameplay/world/internal/progress"
	"hearthbond/gameplay/world/internal/store"
)

// Apply carries out the players' intents, one at a time, and answers each that is refused.
func Apply(s *store.Store, requests []intent.Request) {
	for _, request := range requests {
		var why text.Message
		if p := s.OnlinePlayer(request.Player); p != nil {
			items.CloseOutOfReach(s, p)
			noteTaking := items.WatchOpened(s, p)
			why = dispatch(s, p, request.Intent)
			noteTaking()
			s.Refuse(p, why)
			p.Published.StockStale = true
			bodies.UpdateAbility(s, p)
			progress.LearnItems(p) // the next intent may spend what this one brought
		}
		s.Changes.Refusals = append(s.Changes.Refusals, why.Key)
	}
}

// dispatch does what a player asks, or says why not.
func dispatch(s *store.Store, p *store.Player, asked intent.Intent) text.Message {
	if p.Fall.Fallen() && !allowedWhileFallen(asked) {
		return text.Say("$msg_fallen")
	}
	switch i := asked.(type) {
	case intent.OpenDoor:
		return portals.OpenDoor(s, p)
	case intent.Use:
		return takeOffer(s, p, i.Target, i)
	case intent.Apply:
		return takeOffer(s, p, i.Target, i)
	case intent.Tend:
		return takeOffer(s, p, i.Target, i)
	case intent.Label:
		return takeOffer(s, p, i.Target, i)
	case intent.Deepen:
		return takeOffer(s, p, i.Target, i)
	case intent.Journey:
		return takeOffer(s, p, i.Target, i)
	case intent.Lock:
		return takeOffer(s, p, i.Target, i)
	case intent.Call:
		return portals.Call(s, p, i.Animal)
	case intent.Rename:
		return husbandry.Rename(s, p, i)
	case intent.AllowBreeding:
		return husbandry.AllowBreeding(s, p, i)
	case intent.Dismount:
		bodies.Dismount(s, p)
	case intent.Order:
		return husbandry.OrderAll(s, p, i)
	case intent.Whistle:
		husbandry.Whistle(s, p, i.All)
	case intent.Hold:
		p.Hand, p.Sheathed = min(max(i.Index, 0), entity.HotbarSlots-1), false
	case intent.Sheathe:
		p.Sheathed = !p.Sheathed
	case intent.PickUp:
		return items.PickUpAll(s, p)
	case intent.Drop:
		items.Drop(s, p, i)
	case intent.MoveStack:
		items.MoveStack(s, p, i)
	case intent.QuickMove:
		return items.QuickMove(s, p, i.From)
	case intent.TakeAll:
		return items.TakeAll(s, p)
	case intent.Sort:
		items.Sort(s, p, i)
	case intent.Close:
		p.Opened = 0
	case intent.Eat:
		return items.Eat(s, p, i.Index)
	case intent.Craft:
		return items.Craft(s, p, i)
	case intent.Buy:
		return items.Buy(s, p, i.Item)
	case intent.Sell:
		return items.Sell(s, p, i.Item)
	case intent.Build:
		return construction.Build(s, p, i)
	case intent.Dismantle:
		return construction.Dismantle(s, p, i.Target)
	case intent.Repair:
		return construction.Repair(s, p, i.Target)
	case intent.Attack:
		if s.Content.Item(p.Held()).Rod {
			return angling.UseRod(s, p, i.Aim)
		}
		return fighting.StartPlayerAttack(s, p, i)
	case intent.GiveUp:
		death.GiveUp(s, p)
	case intent.Wear:
		return items.Wear(s, p, i.Item)
	case intent.Stow:
		return items.Stow(s, p)
	case intent.MovePiece:
		return construction.Move(s, p, i)
	case intent.Pin:
		return progress.EditPins(s, p, i)
	case intent.Ping:
		return progress.Ping(s, p, i.At)
	case intent.ShareMap:
		progress.ShareMap(s, p)
	case intent.Console:
		commands.Run(s, p, i.Line)
	case intent.Chat:
		return chat(s, p, i.Line)
	case intent.AskTrace:
		portals.SendTrace(s, p)
	case intent.SetBring:
		return portals.SetBring(p, i.Bring)
	}
	return text.Message{}
}

// allowedWhileFallen reports whether a player who lies fallen may still ask for something.
func allowedWhileFallen(asked intent.Intent) bool {
	switch asked.(type) {
	case intent.Chat, intent.Console, intent.Pin, intent.Ping, intent.ShareMap, intent.GiveUp, intent.SetBring, intent.Close, intent.Hold:
		return true
	}
	return false
}
