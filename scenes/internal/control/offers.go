package control

import (
	"slices"

	"hearthbond/gameplay/intent"
	"hearthbond/gameplay/interact"
	"hearthbond/physics"
	"hearthbond/scenes/internal/dialog"
)

// useOn takes the offer that a press stands for. If there is none the host is
// asked all the same, since it can say why.
func (c *Controller) useOn(hover interact.Hover, press interact.Press) {
	offered := func(p interact.Press) int {
		return slices.IndexFunc(hover.Offers, func(o interact.Offer) bool { return o.Press == p })
	}
	i := offered(press)
	if i < 0 && c.deps.In.Move() != (physics.Vec{}) {
		i = offered(interact.OnUse) // Shift was down for running
	}
	switch {
	case i >= 0:
		c.take(hover, hover.Offers[i])
	case hover.InReach:
		c.take(hover, interact.Offer{Intent: intent.Use{Target: hover.Target, Alt: press == interact.OnAltUse}})
	}
}

// take carries out an offer, after asking for whatever it needs.
func (c *Controller) take(hover interact.Hover, offer interact.Offer) {
	conn := c.deps.Player
	_, bonding := offer.Intent.(intent.Use)
	switch prompt := offer.Prompt; {
	case prompt != nil:
		c.deps.Screens.Push(dialog.NewPrompt(c.deps.Player.Catalog().Words(offer.Label), prompt.Text, prompt.Limit, func(text string) { conn.Do(intent.Label{Target: hover.Target, Text: text}) }))
	case !offer.Question.Empty() && (!bonding || c.deps.Settings.Player.AskBeforeSacrifice):
		c.deps.Screens.Push(dialog.NewConfirm(c.deps.Player.Catalog().Words(offer.Question), c.deps.Player.Catalog().Words(offer.Label), func() { conn.Do(offer.Intent) }))
	default:
		c.deps.OfferTaken()
		conn.Do(offer.Intent)
	}
}
