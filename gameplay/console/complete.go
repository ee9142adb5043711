package console

import (
	"slices"
	"strings"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
)

// Complete returns the whole lines that a half-typed one could become, sorted.
func Complete(defs *content.Registry, line string) []string {
	head, partial, names := "", strings.TrimLeft(line, " "), asStrings(verbs())
	if verb, rest, spaced := strings.Cut(partial, " "); spaced {
		head, partial, names = verb+" ", strings.TrimLeft(rest, " "), arguments(defs, Verb(strings.ToLower(verb)))
	}
	var lines []string
	for _, name := range names {
		if strings.HasPrefix(strings.ToLower(name), strings.ToLower(partial)) {
			lines = append(lines, head+name)
		}
	}
	slices.Sort(lines)
	return lines
}

func arguments(defs *content.Registry, verb Verb) []string {
	switch verb {
	case Raid:
		return asStrings(defs.Raids())
	case Spawn:
		return Spawnable(defs)
	case Give:
		return asStrings(defs.Items())
	case SetKey, RemoveKey:
		return asStrings(defs.WorldKeys())
	case Skill:
		return []string{string(entity.Husbandry)}
	}
	return nil
}
