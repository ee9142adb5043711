package simulate

import (
	"fmt"
	"io"
	"reflect"
	"slices"
	"strings"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/intent"
	"hearthbond/gameplay/interact"
	"hearthbond/gameplay/ledger"
	"hearthbond/gameplay/text"
	"hearthbond/gameplay/view"
	"hearthbond/gameplay/world"
)

// coverage is what some runs have reached.
type coverage struct {
	// keys are the labels of the offers that were taken up, and the messages that the world has sent.
	keys    map[text.Key]bool
	prefabs map[entity.Prefab]bool
	items   map[entity.Item]bool
	reasons map[ledger.Reason]bool
	granted map[reflect.Type]bool
}

func newCoverage() *coverage {
	return &coverage{map[text.Key]bool{}, map[entity.Prefab]bool{}, map[entity.Item]bool{}, map[ledger.Reason]bool{}, map[reflect.Type]bool{}}
}

func (c *coverage) offer(o interact.Offer) {
	if o.Allowed() {
		c.keys[o.Label.Key] = true
	}
}

func (c *coverage) target(v *view.View, id entity.ID) {
	if thing := v.Things[id]; thing != nil {
		c.prefabs[thing.Prefab] = true
	} else if actor := v.Actor(id); actor != nil {
		c.prefabs[actor.Prefab] = true
	}
}

func (c *coverage) step(in world.Input, out world.Output) {
	for i := range out.Notices {
		c.keys[out.Notices[i].Notice.Text.Key] = true
	}
	for _, entry := range out.Ledger {
		c.items[entry.Item], c.reasons[entry.Reason] = true, true
	}
	for i, refusal := range out.Refusals {
		if refusal == "" {
			c.granted[reflect.TypeOf(in.Intents[i].Intent)] = true
		}
	}
}

// report lists what was never reached. The catalogue's keys say what there is to be offered and told.
func (c *coverage) report(defs *content.Registry, out io.Writer) {
	keys := func(prefixes ...string) []text.Key {
		return slices.DeleteFunc(slices.Clone(defs.Text.Keys()), func(key text.Key) bool {
			return !slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(strings.TrimPrefix(string(key), "$"), prefix) })
		})
	}
	var kinds []string
	granted := map[string]bool{}
	for _, zero := range intent.Kinds() {
		kind := reflect.TypeOf(zero)
		kinds, granted[kind.Name()] = append(kinds, kind.Name()), c.granted[kind]
	}
	reportMissed(out, "offers never taken up", keys("offer_"), c.keys)
	reportMissed(out, "refusals and other messages never sent", keys("msg_", "stays_"), c.keys)
	reportMissed(out, "intents never granted", kinds, granted)
	reportMissed(out, "things and creatures never acted on", slices.Concat(defs.Things(), defs.Creatures()), c.prefabs)
	reportMissed(out, "items never made or used up", defs.Items(), c.items)
	reportMissed(out, "sources and sinks never used", ledger.Reasons(), c.reasons)
}

func reportMissed[T ~string](out io.Writer, what string, all []T, reached map[T]bool) {
	missed := slices.DeleteFunc(slices.Sorted(slices.Values(all)), func(name T) bool { return reached[name] })
	if len(missed) > 0 {
		fmt.Fprintf(out, "%s (%d of %d): %s\n", what, len(missed), len(all), strings.ReplaceAll(joined(missed, " "), "$", ""))
	}
}
