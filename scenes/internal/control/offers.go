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
	tr := conn.Catalog()
	switch prompt := offer.Prompt; {
	case prompt != nil:
		label := func(words string) { conn.Do(intent.Label{Target: hover.Target, Text: words}) }
		if offer.Action == interact.SetTag {
			c.deps.Screens.Push(dialog.NewTagPrompt(tr.Words(offer.Label), *prompt, conn.Query().WaitingTags(hover.Target), label))
		} else {
			c.deps.Screens.Push(dialog.NewPrompt(tr.Words(offer.Label), prompt.Text, prompt.Limit, label))
		}
	case !offer.Question.Empty() && (offer.Action != interact.Bond || c.deps.Settings.Player.AskBeforeSacrifice):
		c.deps.Screens.Push(dialog.NewConfirm(tr.Words(offer.Question), tr.Words(offer.Label), func() { conn.Do(offer.Intent) }))
	default:
		c.deps.OfferTaken()
		conn.Do(offer.Intent)
	}
}
