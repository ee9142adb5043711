package main

import (
	"slices"
	"testing"
)

func TestOnlyALongRunInstallsWhatOnlyItUses(t *testing.T) {
	for _, long := range []bool{false, true} {
		for _, debian := range []string{"gcc", "nftables"} {
			if got := slices.ContainsFunc(needsOf(long, true), func(n need) bool { return n.debian == debian }); got != long {
				t.Errorf("with long %v, needing %s is %v", long, debian, got)
			}
		}
	}
}
