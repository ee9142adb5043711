package script

import (
	"fmt"
	"maps"
	"math"
	"slices"

	"hearthbond/gameplay/world"
)

// ofHost makes a query of something that needs an open world.
func ofHost(k kind, ask func(*scenario, *world.World) (value, error)) query {
	return query{k, func(s *scenario) (value, error) {
		w, err := s.world()
		if err != nil {
			return value{}, err
		}
		return ask(s, w)
	}}
}

func parseExists(w *words) query {
	name := w.word("THING")
	return ofHost(boolean, func(s *scenario, _ *world.World) (value, error) {
		_, err := s.locate(name)
		return booleanOf(err == nil), nil
	})
}

func parseCount(w *words) query {
	prefab := w.prefab()
	return ofHost(count, func(_ *scenario, in *world.World) (value, error) {
		n, err := in.Count(prefab)
		return counted(n), err
	})
}

func parseStock(w *words) query {
	item := w.item()
	return ofHost(count, func(_ *scenario, in *world.World) (value, error) { return counted(in.Stock(item)), nil })
}

func parseItems(w *words) query {
	name, item := w.word("THING"), w.item()
	return ofHost(count, func(s *scenario, in *world.World) (value, error) {
		holder, err := s.find(name)
		// The world keeps the pack of a player who is away.
		if away, joined := s.scope.players[name]; joined && err != nil {
			holder.ID, err = away, nil
		}
		return counted(in.Items(holder.ID, item)), err
	})
}

func measuring(of func(thing) float64) func(*words) query {
	return func(w *words) query {
		name := w.word("THING")
		return query{measure, func(s *scenario) (value, error) {
			found, err := s.locate(name)
			return measured(of(found)), err
		}}
	}
}

// degreesOf turns radians into degrees from 0 up to 360.
func degreesOf(yaw float64) float64 {
	degrees := math.Round(yaw*180/math.Pi/rounding) * rounding
	return math.Mod(math.Mod(degrees, 360)+360, 360)
}

func parseDistance(w *words) query {
	first, second := w.word("THING"), w.word("a second THING")
	return query{measure, func(s *scenario) (value, error) {
		a, err := s.locate(first)
		if err != nil {
			return value{}, err
		}
		b, err := s.locate(second)
		return measured(a.At.Dist(b.At)), err
	}}
}

var stats = map[string]struct {
	kind kind
	of   func(world.Status) value
}{
	"health":        {measure, func(s world.Status) value { return measured(s.Health) }},
	"hunger":        {measure, func(s world.Status) value { return measured(s.Care.Hunger) }},
	"obedience":     {measure, func(s world.Status) value { return measured(s.Care.Obedience) }},
	"domestication": {measure, func(s world.Status) value { return measured(s.Care.Domestication) }},
	"stars":         {count, func(s world.Status) value { return counted(int(s.Stars)) }},
	"coat":          {text, func(s world.Status) value { return value{text: string(s.Coat)} }},
	"tamed":         {boolean, func(s world.Status) value { return booleanOf(s.Care.Tamed) }},
	"following":     {boolean, func(s world.Status) value { return booleanOf(s.Care.Following()) }},
	"riding":        {boolean, func(s world.Status) value { return booleanOf(s.Riding) }},
}

func parseStat(w *words) query {
	const depth = "depth" // which a mark has too
	name, word := w.word("THING"), oneOf(w, "stat", append(slices.Sorted(maps.Keys(stats)), depth)...)
	if word == depth {
		return ofHost(count, func(s *scenario, in *world.World) (value, error) {
			found, err := s.locate(name)
			_, floor := in.Dungeons().Locate(found.At)
			return counted(floor), err
		})
	}
	stat := stats[word]
	return ofHost(stat.kind, func(s *scenario, in *world.World) (value, error) {
		found, err := s.find(name)
		if err != nil {
			return value{}, err
		}
		status, has := in.Inspect(found.ID)
		if !has {
			return value{}, fmt.Errorf("%q has no stats", name)
		}
		return stat.of(status), nil
	})
}

func parseHour(*words) query {
	return ofHost(measure, func(_ *scenario, in *world.World) (value, error) { return measured(in.Time().Hour()), nil })
}

func parseLog(*words) query {
	return query{text, func(s *scenario) (value, error) { return value{text: s.log.String()}, nil }}
}
