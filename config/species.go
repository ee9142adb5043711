package config

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"hearthbond/config/internal/tomlfile"
	"hearthbond/gameplay/entity"
)

// mostSpecies bounds what a host sends to every client.
const mostSpecies = 64

func (n contentNames) creature(word string) (entity.Prefab, error) { return named(word, n.creatures) }

func (n contentNames) speciesList() codec[[]entity.Prefab] {
	c := listOf("a list of creatures", mostSpecies, n.creature)
	c.about.Subject = SpeciesSubject
	c.check = func(list []entity.Prefab) ([]entity.Prefab, []string) {
		return list, lacking("creature", n.creatures, "listing it does nothing", list...)
	}
	return c
}

type youngPair struct{ young, species entity.Prefab }

func (p youngPair) String() string { return string(p.young + ":" + p.species) }

func (n contentNames) parseYoungPair(word string) (pair youngPair, err error) {
	young, species, found := strings.Cut(word, ":")
	if !found {
		return pair, fmt.Errorf("%s has no colon between the young and its species", quoted(word))
	}
	if pair.young, err = n.creature(young); err == nil {
		pair.species, err = n.creature(species)
	}
	if err == nil && pair.young == pair.species {
		err = fmt.Errorf("%s cannot be its own young", pair.young)
	}
	if err != nil {
		return pair, fmt.Errorf("in the pair %s, %w", quoted(word), err)
	}
	return pair, nil
}

func (n contentNames) youngPairs() codec[map[entity.Prefab]entity.Prefab] {
	type byYoung = map[entity.Prefab]entity.Prefab
	list := listOf("a list of Young:Species pairs", mostSpecies, n.parseYoungPair)
	list.about.Subject = YoungSubject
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
				warnings = append(warnings, lacking("creature", n.creatures, "no animal is helped by its pair", young, species[young])...)
			}
			return species, warnings
		},
	}
}
