package creature

import (
	"time"

	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/domestication"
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

// Release makes the animal wild and nobody's at once, as long neglect would, but leaves its belly as it is.
func (k *TamingState) Release(kind *content.CreatureKind) Outcome {
	belly := k.Belly
	k.Belly, k.ClaimEnds = 0, 0
	defer func() { k.Belly = belly }()
	return k.with(Circumstances{Kind: kind}, func(env domestication.Env) {
		k.Tameness.DeltaDomestication(env, -1, nil)
		k.Tameness.CheckForChanges(env)
	})
}
