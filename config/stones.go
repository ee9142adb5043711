package config

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"hearthbond/config/internal/tomlfile"
	"hearthbond/gameplay/bond"
	"hearthbond/gameplay/entity"
)

const (
	stoneSection = "Stones"
	// A cost has at most mostMaterials items, and mostOfOne of each.
	mostMaterials = 16
	mostOfOne     = 9999
)

// withStoneLines adds to a section's settings a line for each creature that can
// be tamed. A stone with no model stands for an empty line.
func (n contentNames) withStoneLines(settings ...Setting) []Setting {
	fixed := settings
	for _, kind := range n.tameable {
		if slices.ContainsFunc(fixed, func(s Setting) bool { return strings.EqualFold(s.Key, string(kind)) }) {
			continue // a pack's creature must not take over the key of another setting
		}
		get := func(s *Settings) bond.Stone { return s.Rules.Bond.Stones.Lines[kind] }
		put := func(s *Settings, stone bond.Stone) {
			lines := map[entity.Prefab]bond.Stone{}
			maps.Copy(lines, s.Rules.Bond.Stones.Lines)
			lines[kind] = stone
			if stone.Model == "" {
				delete(lines, kind)
			}
			s.Rules.Bond.Stones.Lines = lines
		}
		comment := fmt.Sprintf("The bond stone for %s: the piece that it looks like, its tint and its cost.", kind)
		line := declareWith(string(kind), n.stoneLine(), get, put, comment)
		line.StoneOf = kind
		settings = append(settings, line)
	}
	return settings
}

func (n contentNames) station() codec[entity.Prefab] {
	format := func(p entity.Prefab) string { return string(p) }
	c := textual(Text, `a piece, or "" for none`, format, func(text string) (entity.Prefab, error) {
		if text == "" {
			return "", nil
		}
		return named(text, n.pieces)
	})
	c.about.Subject = StationSubject
	c.check = func(piece entity.Prefab) (entity.Prefab, []string) {
		if piece == "" || slices.Contains(n.pieces, piece) {
			return piece, nil
		}
		usual := bond.Defaults().Stones.CraftingStation
		return usual, lacking("piece", n.pieces, "stones need "+string(usual), piece)
	}
	return c
}

func (n contentNames) stoneLine() codec[bond.Stone] {
	c := textual(Text, `"model | #rrggbb | Item:Amount,Item:Amount", or "" for no stone`, formatStone, n.parseStone)
	c.about.Subject = StoneSubject
	c.check = func(stone bond.Stone) (bond.Stone, []string) {
		if stone.Model == "" {
			return stone, nil
		}
		const outcome = "this kind has no stone"
		warnings := lacking("piece", n.pieces, outcome, stone.Model)
		for _, stack := range stone.Cost {
			warnings = append(warnings, lacking("item", n.items, outcome, stack.Item)...)
		}
		if len(warnings) > 0 {
			return bond.Stone{}, warnings
		}
		return stone, nil
	}
	return c
}

func formatStone(stone bond.Stone) string {
	if stone.Model == "" {
		return ""
	}
	cost := make([]string, len(stone.Cost))
	for i, stack := range stone.Cost {
		cost[i] = fmt.Sprintf("%s:%d", stack.Item, stack.Count)
	}
	return strings.TrimSpace(fmt.Sprintf("%s | #%06x | %s", stone.Model, uint32(stone.Tint), strings.Join(cost, ",")))
}

func (n contentNames) parseStone(text string) (stone bond.Stone, err error) {
	if text == "" {
		return stone, nil
	}
	parts := strings.Split(text, "|")
	if len(parts) != 3 {
		return stone, fmt.Errorf("a stone has a model, a colour and a cost with a | between them, and %s has %d of the 3 parts", quoted(text), len(parts))
	}
	if stone.Model, err = named(parts[0], n.pieces); err != nil {
		return stone, fmt.Errorf("the model %w", err)
	}
	if stone.Tint, err = parseTint(strings.TrimSpace(parts[1])); err != nil {
		return stone, err
	}
	stone.Cost, err = n.parseCost(parts[2])
	return stone, err
}

var colour = regexp.MustCompile(`^#[[:xdigit:]]{6}$`)

func parseTint(text string) (entity.Tint, error) {
	if !colour.MatchString(text) {
		return 0, fmt.Errorf("the colour %s is not a # and six hexadecimal digits", quoted(text))
	}
	rgb, err := strconv.ParseUint(text[1:], 16, 32)
	return entity.Tint(rgb), err
}

func (n contentNames) parseCost(text string) ([]entity.Stack, error) {
	words, err := items(tomlfile.Value{Text: text})
	if len(words) > mostMaterials {
		return nil, fmt.Errorf("the cost has more than %d items", mostMaterials)
	}
	var cost []entity.Stack
	for _, word := range words {
		name, amount, found := strings.Cut(word, ":")
		if !found {
			return nil, fmt.Errorf("the cost %s has no colon between the item and its amount", quoted(word))
		}
		item, err := named(name, n.items)
		if err != nil {
			return nil, fmt.Errorf("in the cost, %w", err)
		}
		count, err := whole(0, mostOfOne, 1).read(tomlfile.Value{Text: amount})
		switch {
		case err != nil:
			return nil, fmt.Errorf("in the cost %s, the amount is not a whole number from 0 to %d", quoted(word), mostOfOne)
		case slices.ContainsFunc(cost, func(s entity.Stack) bool { return s.Item == item }):
			return nil, fmt.Errorf("the cost names %s twice", item)
		case count > 0:
			cost = append(cost, entity.Stack{Item: item, Count: count})
		}
	}
	return cost, err
}
