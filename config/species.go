package config

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"hearthbond/config/internal/tomlfile"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
)

// mostSpecies bounds what a host sends to every client.
const mostSpecies = 64

var identifier = regexp.MustCompile(`^[\pL\pN_-]{1,64}$`)

// named reads a prefab or an item. One of the known comes back in its own letter case.
func named[T ~string](word string, known []T) (T, error) {
	word = strings.TrimSpace(word)
	if !identifier.MatchString(word) {
		return "", fmt.Errorf("%s is not a name, which is one word of letters, digits and _", quoted(word))
	}
	if i := slices.IndexFunc(known, func(name T) bool { return strings.EqualFold(string(name), word) }); i >= 0 {
		return known[i], nil
	}
	return T(word), nil
}

// lacking warns of each name that is not among the known.
func lacking[T ~string](what string, known []T, outcome string, names ...T) (warnings []string) {
	for _, name := range names {
		if !slices.Contains(known, name) {
			warnings = append(warnings, fmt.Sprintf("this game has no %s %s%s, so %s", what, quoted(string(name)), didYouMean(string(name), known), outcome))
		}
	}
	return warnings
}

func creature(word string) (entity.Prefab, error) { return named(word, content.Defs.Creatures()) }

func speciesList() codec[[]entity.Prefab] {
	c := listOf(`a list of creatures, such as ["Boar", "Hen"]`, mostSpecies, creature)
	c.check = func(list []entity.Prefab) ([]entity.Prefab, []string) {
		return list, lacking("creature", content.Defs.Creatures(), "listing it does nothing", list...)
	}
	return c
}

type youngPair struct{ young, species entity.Prefab }

func (p youngPair) String() string { return string(p.young + ":" + p.species) }

func parseYoungPair(word string) (pair youngPair, err error) {
	young, species, found := strings.Cut(word, ":")
	if !found {
		return pair, fmt.Errorf("%s has no colon between the young and its species", quoted(word))
	}
	if pair.young, err = creature(young); err == nil {
		pair.species, err = creature(species)
	}
	if err == nil && pair.young == pair.species {
		err = fmt.Errorf("%s cannot be its own young", pair.young)
	}
	if err != nil {
		return pair, fmt.Errorf("in the pair %s, %w", quoted(word), err)
	}
	return pair, nil
}

func youngPairs() codec[map[entity.Prefab]entity.Prefab] {
	type byYoung = map[entity.Prefab]entity.Prefab
	list := listOf(`a list of Young:Species pairs, such as ["Wolf_cub:Wolf"]`, mostSpecies, parseYoungPair)
	return codec[byYoung]{
		about: list.about,
		read: func(v tomlfile.Value) (byYoung, error) {
			pairs, err := list.read(v)
			species := byYoung{}
			for _, pair := range pairs {
				if first, twice := species[pair.young]; twice {
					return nil, fmt.Errorf("%s is the young of both %s and %s", pair.young, first, pair.species)
				}
				species[pair.young] = pair.species
			}
			return species, err
		},
		write: func(species byYoung) string {
			var pairs []youngPair
			for _, young := range slices.Sorted(maps.Keys(species)) {
				pairs = append(pairs, youngPair{young, species[young]})
			}
			return list.write(pairs)
		},
		check: func(species byYoung) (_ byYoung, warnings []string) {
			for _, young := range slices.Sorted(maps.Keys(species)) {
				warnings = append(warnings, lacking("creature", content.Defs.Creatures(), "no animal is helped by its pair", young, species[young])...)
			}
			return species, warnings
		},
	}
}
