package world

import (
	"strings"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/core"
)

// obey carries out the players' intents, one at a time, and answers each
// that is refused.
func (w *World) obey(orders []core.Order) {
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
func (w *World) carryOut(p *player, intent core.Intent) core.Text {
	switch i := intent.(type) {
	case core.OpenDoor:
		return w.openDoor(p)
	case core.Use:
		return w.use(p, i)
	case core.Apply:
		return w.apply(p, i)
	case core.Tend:
		return w.tend(p, i)
	case core.Label:
		return w.label(p, i)
	case core.Dismount:
		w.dismount(p)
	case core.Whistle:
		w.whistle(p)
	case core.Hold:
		p.Hand, p.Sheathed = min(max(i.Index, 0), core.HotbarSlots-1), false
	case core.Sheathe:
		p.Sheathed = !p.Sheathed
	case core.PickUp:
		return w.pickUpAll(p)
	case core.Drop:
		w.drop(p, i)
	case core.Shift:
		w.shift(p, i)
	case core.QuickMove:
		return w.quickMove(p, i.From)
	case core.TakeAll:
		return w.takeAll(p)
	case core.Sort:
		w.sort(p, i.Container)
	case core.Close:
		p.opened = 0
	case core.Eat:
		return w.eat(p, i.Index)
	case core.Craft:
		return w.craft(p, i.Item)
	case core.Buy:
		return w.buy(p, i.Item)
	case core.Sell:
		return w.sell(p, i.Item)
	case core.Build:
		return w.build(p, i)
	case core.Dismantle:
		return w.dismantle(p, i.Target)
	case core.Repair:
		return w.repair(p, i.Target)
	case core.Attack:
		return w.attack(p, i.Aim)
	case core.Pin:
		return w.editPins(p, i)
	case core.Console:
		w.runConsole(p, i.Line)
	case core.Chat:
		return w.chat(p, i.Line)
	case core.AskTrace:
		w.sendTrace(p)
	}
	return core.Text{}
}

func (w *World) use(p *player, use core.Use) core.Text {
	if !w.reaches(p, use.Target) {
		return core.Say("$msg_too_far")
	}
	if b := w.creatures[use.Target]; b != nil {
		if b.kind.Vehicle() {
			return w.useVehicle(p, b, use.Alt)
		}
		return w.useAnimal(p, b)
	}
	switch t := w.things[use.Target]; t.role {
	case content.RoleLoose:
		return w.pickUp(p, t)
	case content.RolePickable:
		return w.gather(p, t)
	case content.RoleGrave:
		return w.openGrave(p, t)
	case content.RoleContainer, content.RoleTrough, content.RoleSmelter:
		p.opened = t.ID
		w.sound(core.CueCreak, t.At)
	case content.RoleStation, content.RoleTrader:
		p.opened = t.ID
	case content.RoleBed:
		return w.useBed(p, t, use.Alt)
	case content.RoleGate:
		w.swingGate(t)
	case content.RoleField:
		return w.returnBy(p, t)
	case content.RoleVegvisir, content.RoleBondStone:
		return w.useStone(p, t, use)
	case content.RoleAltar:
		return w.summon(p, t)
	}
	return core.Text{}
}

func (w *World) swingGate(t *thing) {
	t.Open = !t.Open
	w.reshape(t)
	w.changed(t)
	w.sound(core.CueCreak, t.At)
}

func (w *World) label(p *player, label core.Label) core.Text {
	if !w.reaches(p, label.Target) {
		return core.Say("$msg_too_far")
	}
	if b := w.creatures[label.Target]; b != nil {
		return w.name(p, b, label.Text)
	}
	return w.tag(w.things[label.Target], label.Text)
}

func (w *World) chat(p *player, line string) core.Text {
	if why := core.MayWrite(line, core.MaxChat); !why.Empty() {
		return why
	}
	if line = strings.TrimSpace(line); line != "" {
		w.tellAll(core.Talk, core.Say("$chat_line", p.Name, line))
	}
	return core.Text{}
}
