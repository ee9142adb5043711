package creature

import (
	"time"

	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/entity"
)

// claimLasts is how long a claim outlasts its keeper's leaving.
const claimLasts = 10 * time.Minute

// Claimed reports whether somebody is taming the animal.
func (k *TamingState) Claimed() bool { return k.Keeper != 0 && !k.Tame() }

// UpdateClaim brings a claim up to the wall clock. The gap is to its keeper, and
// is infinite while they are offline. A claim that lapses leaves the animal's
// progress to whoever feeds it next.
func (k *TamingState) UpdateClaim(now clock.WallTime, gap float64) {
	switch renewed := now.Add(claimLasts); {
	case gap <= feederRange || k.ClaimEnds == 0 || k.ClaimEnds > renewed: // the last, if the clock was set back
		k.ClaimEnds = renewed
	case now >= k.ClaimEnds:
		k.Keeper, k.ClaimEnds, k.Stall = 0, 0, entity.NoStall
	}
}
