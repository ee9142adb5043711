package world

import (
	"math"
	"slices"

	"hearthbond/gameplay/creature"
)

// expireClaims brings every claim on an animal up to the wall clock, whether its
// zone sleeps or its keeper is away.
func (w *World) expireClaims() {
	w.claimed = slices.DeleteFunc(w.claimed, func(b *beast) bool { return b.gone || !b.Taming.Claimed() })
	for _, b := range w.claimed {
		gap, ends := math.Inf(1), b.Taming.ClaimEnds
		if keeper := w.onlinePlayer(b.Taming.Keeper); keeper != nil {
			gap = keeper.Body.At.Dist(b.At)
		}
		if b.Taming.UpdateClaim(w.now, gap); b.Taming.ClaimEnds != ends {
			w.keepBeast(b)
		}
		if !b.Taming.Claimed() {
			w.publishBeast(b)
		}
	}
}

// noteClaim must follow whatever may give an animal a keeper. It unseats a rider
// who has lost the right to be there.
func (w *World) noteClaim(b *beast) {
	if b.Taming.Claimed() {
		add(&w.claimed, b)
	}
	if rider := b.driver; rider != nil {
		if why := creature.May(rider.ID, creature.Ride, w.profileOf(b)); !why.Empty() {
			w.dismount(rider)
			w.refuse(rider, why)
		}
	}
}
