// Package catalog puts messages into the words of one language. It is for
// whoever shows text to a person: the rules and the host deal in [text.Message].
package catalog

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/nicksnyder/go-i18n/v2/i18n"
	"golang.org/x/text/language"

	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/text"
)

// Catalog is the text of one language. It never changes, and is safe for concurrent use.
type Catalog struct {
	localizer *i18n.Localizer
	// unfilled is each entry with no arguments, by its key without the $. Screens
	// ask for these in every frame, and the localizer allocates on every call.
	unfilled map[string]string
}

// New builds the catalog of a language, such as "en" or "pt-BR". A later file
// overrides an earlier one, and English stands in for what the language lacks.
// Files of every language are checked, and the error joins all their faults.
func New(lang string, files []File) (*Catalog, error) {
	if _, err := language.Parse(lang); err != nil {
		return nil, fmt.Errorf("%q is not a language such as en or pt-BR", lang)
	}
	bundle := i18n.NewBundle(language.English)
	c := &Catalog{i18n.NewLocalizer(bundle, lang), map[string]string{}}
	var ids []string
	var faults []error
	for _, file := range files {
		entries, err := file.addTo(bundle)
		faults = append(faults, err)
		for _, entry := range entries {
			ids = append(ids, entry.ID)
		}
	}
	if err := errors.Join(faults...); err != nil {
		return nil, err
	}
	for _, id := range ids {
		if words := c.localize(id, nil); words != "" {
			c.unfilled[id] = words
		}
	}
	return c, nil
}

// Has reports whether a key has text, in the catalog's language or in English.
// The key's $ may be left out.
func (c *Catalog) Has(key text.Key) bool { return c.unfilled[idOf(key)] != "" }

// Keys lists every key that has text, in order.
func (c *Catalog) Keys() []text.Key {
	var keys []text.Key
	for _, id := range slices.Sorted(maps.Keys(c.unfilled)) {
		keys = append(keys, text.Key("$"+id))
	}
	return keys
}

func idOf(key text.Key) string { return strings.TrimPrefix(string(key), "$") }

// Words puts a message into words. A key with no text, and an item or prefab
// with no name, come back as they are.
func (c *Catalog) Words(m text.Message) string {
	switch m.Kind {
	case text.KindSay:
		return c.Say(m.Key, m.Args...)
	case text.KindVerbatim:
		return m.Text
	case text.KindNumber, text.KindCount:
		return strconv.FormatFloat(m.Number, 'f', -1, 64)
	case text.KindDuration:
		return c.duration(int(m.Number))
	case text.KindName:
		return cmp.Or(c.unfilled["name_"+m.Text], m.Text)
	case text.KindAbout:
		return c.unfilled["about_"+m.Text]
	case text.KindList:
		return c.list(m.Args)
	}
	return ""
}

// Say is short for Words(text.Say(key, args...)).
func (c *Catalog) Say(key text.Key, args ...text.Message) string {
	words, ok := c.unfilled[idOf(key)]
	switch {
	case !ok:
		return string(key)
	case len(args) == 0:
		return words
	}
	return c.localize(idOf(key), args)
}

// Name is what players call a prefab.
func (c *Catalog) Name(prefab entity.Prefab) string { return c.Words(text.Name(prefab)) }

// ItemName is what players call an item.
func (c *Catalog) ItemName(item entity.Item) string { return c.Words(text.Name(item)) }

func (c *Catalog) localize(id string, args []text.Message) string {
	config := i18n.LocalizeConfig{MessageID: id, TemplateParser: blankParser{}}
	fillings := make([]string, min(len(args), maxBlanks))
	for i := range fillings {
		fillings[i] = c.Words(args[i])
		if args[i].Kind == text.KindCount && config.PluralCount == nil {
			config.PluralCount = int(args[i].Number)
		}
	}
	config.TemplateData = fillings
	// An error only reports a fallback, to English or to the form "other", whose words come with it.
	words, _ := c.localizer.Localize(&config)
	return words
}

func (c *Catalog) duration(seconds int) string {
	twoDigits := func(n int) text.Message { return text.Verbatim(fmt.Sprintf("%02d", n)) }
	switch minutes, hours := seconds/60, seconds/3600; {
	case hours >= 24:
		return c.Say("$duration_days", text.Count(hours/24), text.Number(hours%24))
	case hours >= 1:
		return c.Say("$duration_hours", text.Count(hours), twoDigits(minutes%60))
	default:
		return c.Say("$duration_minutes", text.Count(minutes), twoDigits(seconds%60))
	}
}

func (c *Catalog) list(entries []text.Message) string {
	var out boundedText
	for i, entry := range entries {
		if i > 0 {
			out.add(c.Say("$list_separator"))
		}
		out.add(c.Words(entry))
	}
	return out.String()
}
