package main

import (
	"slices"
	"testing"
)

func TestOnlyALongRunInstallsWhatOnlyItUses(t *testing.T) {
	for _, long := range []bool{false, true} {
		if got := slices.ContainsFunc(needsOf(long, true), func(n need) bool { return n.debian == "nftables" }); got != long {
			t.Errorf("with long %v, needing nftables is %v", long, got)
		}
	}
}
