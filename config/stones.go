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
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
)

const (
	stoneSection = "Stones"
	// A cost has at most mostMaterials items, and mostOfOne of each.
	mostMaterials = 16
	mostOfOne     = 9999
)

// stoneSettings declares a line for each creature that can be tamed. A stone
// with no model stands for an empty line.
func stoneSettings() []Setting {
	var settings []Setting
	for _, kind := range content.Defs.Creatures() {
		if content.Defs.Creature(kind).Tameable == nil {
			continue
		}
		get := func(s *Settings) bond.Stone { return s.Rules.Bond.Stones.Lines[kind] }
		put := func(s *Settings, stone bond.Stone) {
			lines := map[entity.Prefab]bond.Stone{}
			maps.Copy(lines, s.Rules.Bond.Stones.Lines)
			if lines[kind] = stone; stone.Model == "" {
				delete(lines, kind)
			}
			s.Rules.Bond.Stones.Lines = lines
		}
		comment := fmt.Sprintf("The bond stone for %s: the piece that it looks like, its tint and its cost.", kind)
		settings = append(settings, declareWith(string(kind), stoneLine(), get, put, comment))
	}
	return settings
}

// stoneKind returns the kind of animal whose stone a setting describes, if it describes one.
func stoneKind(s Setting) (entity.Prefab, bool) {
	kind := entity.Prefab(s.Key)
	return kind, s.Section == stoneSection && content.Defs.Creature(kind) != nil
}

// standingPieces lists the pieces that stay where they are built, unlike a cart or a boat.
func standingPieces() []entity.Prefab {
	var prefabs []entity.Prefab
	for _, piece := range content.Defs.Pieces() {
		if _, isThing := content.Defs.Thing(piece.Prefab); isThing {
			prefabs = append(prefabs, piece.Prefab)
		}
	}
	return prefabs
}

func station() codec[entity.Prefab] {
	format := func(p entity.Prefab) string { return string(p) }
	c := textual(Text, `a piece, such as "piece_workbench", or "" for none`, format, func(text string) (entity.Prefab, error) {
		if text == "" {
			return "", nil
		}
		return named(text, standingPieces())
	})
	c.check = func(piece entity.Prefab) (entity.Prefab, []string) {
		if piece == "" || slices.Contains(standingPieces(), piece) {
			return piece, nil
		}
		return bond.Defaults().Stones.CraftingStation, lacking("piece", standingPieces(), "stones need a workbench", piece)
	}
	return c
}

func stoneLine() codec[bond.Stone] {
	c := textual(Text, `"model | #rrggbb | Item:Amount,Item:Amount", or "" for no stone`, formatStone, parseStone)
	c.check = func(stone bond.Stone) (bond.Stone, []string) {
		if stone.Model == "" {
			return stone, nil
		}
		const outcome = "this kind has no stone"
		warnings := lacking("piece", standingPieces(), outcome, stone.Model)
		for _, stack := range stone.Cost {
			warnings = append(warnings, lacking("item", content.Defs.Items(), outcome, stack.Item)...)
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

func parseStone(text string) (stone bond.Stone, err error) {
	if text == "" {
		return stone, nil
	}
	parts := strings.Split(text, "|")
	if len(parts) != 3 {
		return stone, fmt.Errorf("a stone has a model, a colour and a cost with a | between them, and %s has %d of the 3 parts", quoted(text), len(parts))
	}
	if stone.Model, err = named(parts[0], standingPieces()); err != nil {
		return stone, fmt.Errorf("the model %w", err)
	}
	if stone.Tint, err = parseTint(strings.TrimSpace(parts[1])); err != nil {
		return stone, err
	}
	stone.Cost, err = parseCost(parts[2])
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

func parseCost(text string) ([]entity.Stack, error) {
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
		item, err := named(name, content.Defs.Items())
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
