package world

import (
	"maps"
	"testing"

	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/world/worldsave"
)

func stockOf(w *World) map[entity.Item]int {
	stock := map[entity.Item]int{}
	for holder := range w.Holders() {
		for _, stack := range w.Holdings(holder, nil) {
			stock[stack.Item] += stack.Count
		}
	}
	return stock
}

func TestTheLedgerAccountsForEveryItem(t *testing.T) {
	forEachActivity(t, func(t *testing.T, _ worldsave.Spec, a *activity) {
		booked := stockOf(a.World)
		for range activityTicks {
			_, out := a.step()
			for _, entry := range out.Ledger {
				booked[entry.Item] += entry.Change
			}
		}
		maps.DeleteFunc(booked, func(_ entity.Item, count int) bool { return count == 0 })
		if held := stockOf(a.World); !maps.Equal(held, booked) {
			t.Errorf("the world holds %v, and the ledger has %v", held, booked)
		}
	})
}
