package config

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
)

// contentNames are the identifiers that settings may name.
type contentNames struct {
	creatures, tameable []entity.Prefab
	// pieces are those that stay where they are built, unlike a cart or a boat.
	pieces []entity.Prefab
	items  []entity.Item
}

func namesIn(defs *content.Registry) contentNames {
	names := contentNames{creatures: defs.Creatures(), items: defs.Items()}
	for _, kind := range names.creatures {
		if defs.Creature(kind).Tameable != nil {
			names.tameable = append(names.tameable, kind)
		}
	}
	for _, piece := range defs.Pieces() {
		if _, isThing := defs.Thing(piece.Prefab); isThing {
			names.pieces = append(names.pieces, piece.Prefab)
		}
	}
	return names
}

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
