package scenes

import (
	"slices"

	"hearthbond/config"
	"hearthbond/game/client/sight"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/core"
)

// hands turns the actions that do something into intents.
type hands struct {
	// using is what Use went down on. It acts on release, or opens the wheel.
	using      sight.Hover
	usingTicks int
	nextSwing  float64
	eager      bool // Attack was pressed during the last swing, and waits for its end
	// The host's word on the hand lags, so quick turns of the wheel count on from here.
	slot       int
	slotChosen float64
}

// wheelTicks is how long Use is held to open the wheel.
const wheelTicks = 22

func (h *hands) update(s *Stage) {
	in, conn := &s.controls, s.play.conn
	for _, plain := range [...]struct {
		action config.Action
		intent core.Intent
	}{{config.TownPortal, core.OpenDoor{}}, {config.Whistle, core.Whistle{}}, {config.Sheathe, core.Sheathe{}}} {
		if in.Pressed(plain.action) {
			conn.Do(plain.intent)
		}
	}
	if in.Pressed(config.Eat) {
		eat(s)
	}
	h.chooseSlot(s)
	h.attack(s)
	h.use(s)
}

func (h *hands) chooseSlot(s *Stage) {
	const patience = 0.5
	if s.play.builder.placing() && s.controls.Mouse().Notches != 0 {
		return // the wheel is turning the piece
	}
	if s.seconds > h.slotChosen+patience {
		h.slot = s.play.view.Self.Hand
	}
	slot := -1
	if s.controls.Pressed(config.HotbarNext) {
		slot = (h.slot + 1) % core.HotbarSlots
	}
	if s.controls.Pressed(config.HotbarPrevious) {
		slot = (h.slot + core.HotbarSlots - 1) % core.HotbarSlots
	}
	for i := range core.HotbarSlots {
		if s.controls.Pressed(config.Hotbar1 + config.Action(i)) {
			slot = i
		}
	}
	if slot >= 0 {
		h.slot, h.slotChosen = slot, s.seconds
		s.play.conn.Do(core.Hold{Index: slot})
	}
}

func eat(s *Stage) {
	if slot, ok := s.play.sight().NextMeal(); ok {
		s.play.conn.Do(core.Eat{Index: slot})
	} else {
		s.refuse(say("$ui_nothing_to_eat"))
	}
}

func (h *hands) attack(s *Stage) {
	p, in := s.play, &s.controls
	if h.eager = h.eager || in.Pressed(config.Attack); s.seconds < h.nextSwing {
		return
	}
	pressed := h.eager
	h.eager = false
	switch held := p.view.Self.Held(); {
	case held == content.Hammer:
	case sight.Edible(held):
		if pressed {
			eat(s)
		}
	case pressed || in.Held(config.Attack):
		const jitter = 2 // ticks: the host ignores an attack that comes early
		h.nextSwing = s.seconds + (p.sight().SwingTime() + jitter).Seconds()
		p.conn.Do(core.Attack{Aim: p.aim(s)})
	}
}

func (h *hands) use(s *Stage) {
	in, hover := &s.controls, s.play.hover
	switch {
	case in.Pressed(config.Dodge) && s.play.view.Motion.Ability.Carriage != core.OnFoot:
		s.play.conn.Do(core.Dismount{})
		in.Consume()
	case in.Pressed(config.AltUse):
		s.useOn(hover, sight.OnAltUse)
	case in.Pressed(config.Use) && !hasWheel(hover):
		s.useOn(hover, sight.OnUse)
	case in.Pressed(config.Use):
		h.using, h.usingTicks = hover, 0
	}
	if h.using.Target == 0 {
		return
	}
	h.usingTicks++
	switch {
	case in.Released(config.Use):
		s.useOn(h.using, sight.OnUse)
	case in.Held(config.Use) && h.usingTicks < wheelTicks:
		return
	case in.Held(config.Use):
		openWheel(s, h.using)
	}
	h.using = sight.Hover{}
}

func hasWheel(hover sight.Hover) bool {
	return hover.InReach && slices.ContainsFunc(hover.Offers, func(o sight.Offer) bool { return o.Press != sight.OnUse })
}
