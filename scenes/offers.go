package scenes

import (
	"slices"

	"hearthbond/game/client/sight"
	"hearthbond/gameplay/core"
	"hearthbond/physics"
)

// useOn takes the offer that a press stands for. If there is none the host is
// asked all the same, since it can say why.
func (s *Stage) useOn(hover sight.Hover, press sight.Press) {
	offered := func(p sight.Press) int {
		return slices.IndexFunc(hover.Offers, func(o sight.Offer) bool { return o.Press == p })
	}
	i := offered(press)
	if i < 0 && s.controls.Move() != (physics.Vec{}) {
		i = offered(sight.OnUse) // Shift was down for running
	}
	switch {
	case i >= 0:
		s.take(hover, hover.Offers[i])
	case hover.InReach:
		s.take(hover, sight.Offer{Intent: core.Use{Target: hover.Target, Alt: press == sight.OnAltUse}})
	}
}

// take carries out an offer, after asking for whatever it needs.
func (s *Stage) take(hover sight.Hover, offer sight.Offer) {
	conn := s.play.conn
	_, bonding := offer.Intent.(core.Use)
	switch ask := offer.Prompt; {
	case ask != nil:
		s.open(newPrompt(ask.Title, ask.Text, ask.Limit, func(text string) { conn.Do(core.Label{Target: hover.Target, Text: text}) }))
	case offer.Question != "" && (!bonding || s.settings.Player.AskBeforeSacrifice):
		s.open(&question{text: offer.Question, deed: offer.Label, yes: func() { conn.Do(offer.Intent) }})
	default:
		s.play.opened = 0 // what was shut a moment ago may be meant again
		conn.Do(offer.Intent)
	}
}
