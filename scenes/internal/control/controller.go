// Package control turns the player's input into moves and intents.
package control

import (
	"slices"

	"hearthbond/config"
	"hearthbond/game/input"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/intent"
	"hearthbond/gameplay/interact"
	"hearthbond/gameplay/townportal"
	"hearthbond/scenes/internal/local"
	"hearthbond/scenes/internal/ui"
)

// Deps is what a controller needs from its owner.
type Deps struct {
	Player   local.Player
	Viewport *local.Viewport
	In       *input.Controls
	Screens  *ui.ScreenStack
	Settings *config.Settings
	// Refuse tells the player why a press did nothing.
	Refuse func(why string)
	// OfferTaken is called as an offer is sent to the host with no dialog before it.
	OfferTaken func()
}

// Controller finds what the player points at, and turns their presses into intents.
type Controller struct {
	deps Deps

	hover  interact.Hover // its Target is zero if there is none
	picked entity.ID      // what is drawn under the mouse

	// using is what Use went down on. It acts on release, or opens the wheel.
	using interact.Hover

	wheel, whistle, giveUp hold

	nextSwing float64
	// attackBuffered is set if an attack was pressed during the last swing, and waits for its end.
	attackBuffered, secondBuffered bool
	// The host confirms the held slot late, so quick turns of the wheel count on from here.
	slot       int
	slotChosen float64
}

// New returns a controller.
func New(deps Deps) *Controller {
	return &Controller{
		deps:    deps,
		wheel:   hold{action: config.Use, takes: 22},
		whistle: hold{action: config.Whistle, takes: 40},
		giveUp:  hold{action: config.AltUse, takes: 60},
	}
}

// Status is what the HUD shows of a controller.
type Status struct {
	// Hover is what Use would go to. Its Target is zero if there is none.
	Hover interact.Hover
	// Picked is what is drawn under the mouse.
	Picked entity.ID
	// WheelProgress is how far Use has been held on Hover toward opening the wheel, from 0 to 1.
	WheelProgress float64
	// GiveUpProgress is the same for one who is downed, and holds the button to give up.
	GiveUpProgress float64
	// NextSwing is when the last attack is over, or zero before the first.
	// SlotChosen is when a slot of the hotbar was last chosen. Both are in seconds.
	NextSwing, SlotChosen float64
}

// Status returns the state after the last update.
func (c *Controller) Status() Status {
	status := Status{
		Hover: c.hover, Picked: c.picked, WheelProgress: c.wheel.progress(), GiveUpProgress: c.giveUp.progress(),
		NextSwing: c.nextSwing, SlotChosen: c.slotChosen,
	}
	if c.using.Target != 0 {
		status.Hover = c.using
	}
	return status
}

// Suspend drops a buffered attack and what is being held, since a screen has the input.
func (c *Controller) Suspend() {
	c.attackBuffered, c.using = false, interact.Hover{}
	c.wheel.ticks, c.whistle.ticks = 0, 0
}

// Update handles the player's input, while no screen is open. While a piece is
// being placed, the mouse wheel is the builder's.
func (c *Controller) Update(now float64, placing bool) {
	in, conn := c.deps.In, c.deps.Player
	if fall := conn.View.Self.Fall; fall.Fallen() {
		c.Suspend()
		if _, held := c.giveUp.update(in); held && fall.Downed {
			conn.Do(intent.GiveUp{})
		}
		return
	}
	c.giveUp.ticks = 0
	if tapped, held := c.whistle.update(in); tapped || held {
		conn.Do(intent.Whistle{All: held})
	}
	for _, simple := range [...]struct {
		action config.Action
		intent intent.Intent
	}{{config.TownPortal, intent.OpenDoor{}}, {config.Sheathe, intent.Sheathe{}}, {config.Stow, intent.Stow{}}} {
		if in.Pressed(simple.action) {
			conn.Do(simple.intent)
		}
	}
	if in.Pressed(config.Eat) {
		c.eat()
	}
	if in.Pressed(config.Ping) {
		conn.Do(intent.Ping{At: c.pointedAt()})
	}
	c.chooseSlot(now, placing)
	c.attack(now)
	c.use()
}

func (c *Controller) chooseSlot(now float64, placing bool) {
	const timeout = 0.5
	if placing && c.deps.In.Mouse().WheelSteps != 0 {
		return // the wheel is turning the piece
	}
	if now > c.slotChosen+timeout {
		c.slot = c.deps.Player.View.Self.Hand
	}
	slot := -1
	if c.deps.In.Pressed(config.HotbarNext) {
		slot = (c.slot + 1) % entity.HotbarSlots
	}
	if c.deps.In.Pressed(config.HotbarPrevious) {
		slot = (c.slot + entity.HotbarSlots - 1) % entity.HotbarSlots
	}
	for i := range entity.HotbarSlots {
		if c.deps.In.Pressed(config.Hotbar1 + config.Action(i)) {
			slot = i
		}
	}
	if slot >= 0 {
		c.slot, c.slotChosen = slot, now
		c.deps.Player.Do(intent.Hold{Index: slot})
	}
}

func (c *Controller) eat() {
	if slot, ok := c.deps.Player.Query().NextMeal(); ok {
		c.deps.Player.Do(intent.Eat{Index: slot})
	} else {
		c.deps.Refuse(c.deps.Player.Catalog().Say("$ui_nothing_to_eat"))
	}
}

// attack does what the item in hand is for. Only a first attack repeats while its button is held.
func (c *Controller) attack(now float64) {
	in, player := c.deps.In, c.deps.Player
	if second := in.Pressed(config.SecondAttack); second || in.Pressed(config.Attack) {
		c.attackBuffered, c.secondBuffered = true, second
	}
	if now < c.nextSwing {
		return
	}
	pressed, second := c.attackBuffered, c.attackBuffered && c.secondBuffered
	c.attackBuffered = false
	switch self, held := &player.View.Self, player.View.Content.Item(player.View.Self.Held()); {
	case held.Hammer:
	case held.Rod:
		if pressed {
			player.Do(intent.Attack{Aim: c.Aim()})
		}
	case townportal.OpensDoor(self.Held()):
		if pressed && !second {
			c.take(interact.Hover{}, player.Query().Reading())
		}
	case self.Held() != "" && player.Query().UseSlot(self.Hand) != nil:
		if pressed && !second {
			player.Do(player.Query().UseSlot(self.Hand))
		}
	case pressed || in.Held(config.Attack) && player.Query().HasBreath(): // only a fresh press is told why not
		const jitter = 2 // ticks: the host ignores an attack that comes early
		c.nextSwing = now + (player.Query().SwingTime(second) + jitter).Seconds()
		player.Do(intent.Attack{Aim: c.Aim(), Second: second})
	}
}

func (c *Controller) use() {
	in, hover := c.deps.In, c.hover
	switch {
	case in.Pressed(config.Dodge) && c.deps.Player.View.Motion.Ability.Mode != entity.OnFoot:
		c.deps.Player.Do(intent.Dismount{})
		in.Consume()
	case in.Pressed(config.AltUse):
		c.useOn(hover, interact.OnAltUse)
	case in.Pressed(config.Use) && !hasWheel(hover):
		c.useOn(hover, interact.OnUse)
	case in.Pressed(config.Use):
		c.using = hover
	}
	if c.using.Target == 0 {
		return
	}
	switch tapped, held := c.wheel.update(in); {
	case tapped:
		c.useOn(c.using, interact.OnUse)
	case held:
		c.openWheel(c.using)
	}
	if c.wheel.progress() == 0 {
		c.using = interact.Hover{}
	}
}

func hasWheel(hover interact.Hover) bool {
	return hover.InReach && slices.ContainsFunc(hover.Offers, func(o interact.Offer) bool { return o.Press != interact.OnUse })
}
