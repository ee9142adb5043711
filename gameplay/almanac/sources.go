package almanac

import (
	"slices"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/text"
	"hearthbond/gameplay/townportal"
)

// Source is one way to come by an item.
type Source struct {
	From text.Message
	// Places are where that is, or for a smelter where its ore is. What is at home has none.
	Places []text.Message
}

// Sources lists the ways to come by an item, the surest first.
func (a *Almanac) Sources(item entity.Item) []Source {
	return slices.Concat(a.made(item), a.gathered(item, false), a.hunted(item), a.fished(item), a.grown(item), a.sold(item), a.gathered(item, true))
}

func holds(table []content.Loot, item entity.Item) bool {
	return slices.ContainsFunc(table, func(line content.Loot) bool { return line.Item == item })
}

func (a *Almanac) made(item entity.Item) (sources []Source) {
	if recipe, ok := a.defs.RecipeFor(item); ok && recipe.Station == "" {
		sources = append(sources, Source{From: text.Say("$almanac_by_hand")})
	} else if ok {
		sources = append(sources, Source{From: text.Say("$almanac_made_at", text.Name(recipe.Station))})
	}
	for _, piece := range a.defs.Pieces() {
		kind, _ := a.defs.Thing(piece.Prefab)
		if kind.Smelter == nil {
			continue
		}
		for _, conversion := range kind.Smelter.Makes {
			if conversion.To == item {
				sources = append(sources, Source{text.Say("$almanac_smelted", text.Name(piece.Prefab), text.Name(conversion.From)), a.placesWith(conversion.From)})
			}
		}
	}
	return sources
}

// placesWith names the places where any thing or creature gives an item.
func (a *Almanac) placesWith(item entity.Item) (names []text.Message) {
	gives := func(prefab entity.Prefab) bool {
		thing, _ := a.defs.Thing(prefab)
		creature := a.defs.Creature(prefab)
		return holds(thing.Loot, item) || creature != nil && holds(creature.Loot, item)
	}
	for _, place := range a.found {
		if slices.ContainsFunc(place.prefabs, gives) {
			names = append(names, place.name)
		}
	}
	return names
}

// gathered lists either the containers that may hold an item or the other things that give it, in the order of the lands.
func (a *Almanac) gathered(item entity.Item, containers bool) (sources []Source) {
	givers := slices.DeleteFunc(a.defs.Things(), func(prefab entity.Prefab) bool {
		kind, _ := a.defs.Thing(prefab)
		return (kind.Container != nil) != containers || !holds(kind.Loot, item) || a.firstPlace(prefab) < 0
	})
	slices.SortStableFunc(givers, func(x, y entity.Prefab) int { return a.firstPlace(x) - a.firstPlace(y) })
	for _, prefab := range givers {
		sources = append(sources, Source{text.Name(prefab), a.Places(prefab)})
	}
	return sources
}

func (a *Almanac) firstPlace(prefab entity.Prefab) int {
	return slices.IndexFunc(a.found, func(p place) bool { return slices.Contains(p.prefabs, prefab) })
}

func (a *Almanac) hunted(item entity.Item) (sources []Source) {
	for _, prefab := range a.Beasts() {
		kind := a.defs.Creature(prefab)
		if holds(kind.Loot, item) {
			sources = append(sources, Source{text.Name(prefab), a.Haunts(prefab)})
		}
		if kind.Produces != nil && kind.Produces.Item == item {
			sources = append(sources, Source{text.Say("$almanac_tame", text.Name(prefab)), a.Places(prefab)})
		}
		if kind.Digs == nil {
			continue
		}
		if find, _ := a.defs.Thing(kind.Digs.Finds); holds(find.Loot, item) {
			sources = append(sources, Source{From: text.Say("$almanac_dug_up", text.Name(prefab))})
		}
	}
	return sources
}

func (a *Almanac) fished(item entity.Item) []Source {
	var waters []text.Message
	for _, id := range a.defs.Biomes() {
		if holds(a.defs.BiomeNamed(id).Fish, item) {
			waters = append(waters, a.biomeName(id))
		}
	}
	if len(waters) == 0 {
		return nil
	}
	return []Source{{text.Say("$almanac_fishing"), waters}}
}

// grown lists the crops, hives and the like that yield an item.
func (a *Almanac) grown(item entity.Item) (sources []Source) {
	for _, piece := range a.defs.Pieces() {
		if kind, _ := a.defs.Thing(piece.Prefab); kind.Pickable && holds(kind.Loot, item) || kind.Produces != nil && kind.Produces.Item == item {
			sources = append(sources, Source{From: text.Name(piece.Prefab)})
		}
	}
	return sources
}

func (a *Almanac) sold(item entity.Item) (sources []Source) {
	for _, prefab := range a.defs.Things() {
		kind, _ := a.defs.Thing(prefab)
		if kind.Trader == nil {
			continue
		}
		if kind.Trader.SellsTome && item == townportal.MysteriousTome || slices.ContainsFunc(kind.Trader.Wares, func(ware content.Ware) bool { return ware.Item == item }) {
			sources = append(sources, Source{text.Say("$almanac_sold_by", text.Name(prefab)), a.Places(prefab)})
		}
	}
	return sources
}
