package world

import (
	"strings"

	"hearthbond/gameplay/cue"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/intent"
	"hearthbond/gameplay/text"
	"hearthbond/gameplay/view"
)

// obey carries out the players' intents, one at a time, and answers each
// that is refused.
func (w *World) obey(orders []intent.Request) {
	for _, order := range orders {
		if p := w.onlinePlayer(order.Player); p != nil {
			w.closeOutOfReach(p)
			w.refuse(p, w.carryOut(p, order.Intent))
			p.ability = w.abilityOf(p)
			p.learn() // the next order may spend what this one brought
		}
	}
}

// carryOut does what a player asks, or says why not.
func (w *World) carryOut(p *player, asked intent.Intent) text.Message {
	switch i := asked.(type) {
	case intent.OpenDoor:
		return w.openDoor(p)
	case intent.Use:
		return w.use(p, i)
	case intent.Apply:
		return w.apply(p, i)
	case intent.Tend:
		return w.tend(p, i)
	case intent.Label:
		return w.label(p, i)
	case intent.Dismount:
		w.dismount(p)
	case intent.Whistle:
		w.whistle(p)
	case intent.Hold:
		p.Hand, p.Sheathed = min(max(i.Index, 0), entity.HotbarSlots-1), false
	case intent.Sheathe:
		p.Sheathed = !p.Sheathed
	case intent.PickUp:
		return w.pickUpAll(p)
	case intent.Drop:
		w.drop(p, i)
	case intent.MoveStack:
		w.shift(p, i)
	case intent.QuickMove:
		return w.quickMove(p, i.From)
	case intent.TakeAll:
		return w.takeAll(p)
	case intent.Sort:
		w.sort(p, i)
	case intent.Close:
		p.opened = 0
	case intent.Eat:
		return w.eat(p, i.Index)
	case intent.Craft:
		return w.craft(p, i.Item)
	case intent.Buy:
		return w.buy(p, i.Item)
	case intent.Sell:
		return w.sell(p, i.Item)
	case intent.Build:
		return w.build(p, i)
	case intent.Dismantle:
		return w.dismantle(p, i.Target)
	case intent.Repair:
		return w.repair(p, i.Target)
	case intent.Attack:
		return w.attack(p, i.Aim)
	case intent.Pin:
		return w.editPins(p, i)
	case intent.Console:
		w.runConsole(p, i.Line)
	case intent.Chat:
		return w.chat(p, i.Line)
	case intent.AskTrace:
		w.sendTrace(p)
	}
	return text.Message{}
}

func (w *World) use(p *player, use intent.Use) text.Message {
	if !w.reaches(p, use.Target) {
		return text.Say("$msg_too_far")
	}
	if b := w.creatures[use.Target]; b != nil {
		if b.kind.Vehicle() {
			return w.useVehicle(p, b, use.Alt)
		}
		return w.useAnimal(p, b)
	}
	switch t := w.things[use.Target]; {
	case t.kind.Loose:
		return w.pickUp(p, t)
	case t.kind.Pickable:
		return w.gather(p, t)
	case t.kind.Grave:
		return w.openGrave(p, t)
	case t.kind.Container != nil:
		p.opened = t.ID
		w.sound(cue.Creak, t.At)
	case t.kind.Station, t.kind.Trader != nil:
		p.opened = t.ID
	case t.kind.Bed:
		return w.useBed(p, t, use.Alt)
	case t.kind.Gate:
		w.swingGate(t)
	case t.kind.ReturnField:
		return w.returnBy(p, t)
	case t.kind.StartingStone, t.kind.BondStone:
		return w.useStone(p, t, use)
	case t.kind.Altar != nil:
		return w.summon(p, t)
	}
	return text.Message{}
}

func (w *World) swingGate(t *thing) {
	t.Open = !t.Open
	w.reshape(t)
	w.changed(t)
	w.sound(cue.Creak, t.At)
}

func (w *World) label(p *player, label intent.Label) text.Message {
	if !w.reaches(p, label.Target) {
		return text.Say("$msg_too_far")
	}
	if b := w.creatures[label.Target]; b != nil {
		return w.name(p, b, label.Text)
	}
	return w.tag(w.things[label.Target], label.Text)
}

func (w *World) chat(p *player, line string) text.Message {
	if why := text.MayWrite(line, text.MaxChat); !why.Empty() {
		return why
	}
	if line = strings.TrimSpace(line); line != "" {
		w.tellAll(view.Chat, text.Say("$chat_line", text.Verbatim(p.Name), text.Verbatim(line)))
	}
	return text.Message{}
}
