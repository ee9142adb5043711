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
	"sync"

	"github.com/nicksnyder/go-i18n/v2/i18n"
	"golang.org/x/text/collate"
	"golang.org/x/text/language"

	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/text"
)

// Catalog is the text of one language. It never changes, and is safe for concurrent use.
type Catalog struct {
	localizer *i18n.Localizer
	// english is each entry as it was written, by its key without the $.
	english map[string]*i18n.Message
	// unfilled is each entry with no arguments, by the same keys. Screens
	// ask for these in every frame, and the localizer allocates on every call.
	unfilled map[string]string

	collating sync.Mutex // the collator has buffers
	collator  *collate.Collator
}

// New builds the English catalog. A later file overrides an earlier one. The
// error joins the faults of all the files.
func New(files []File) (*Catalog, error) {
	english, faults := map[string]*i18n.Message{}, make([]error, len(files))
	for i, file := range files {
		var entries []*i18n.Message
		entries, faults[i] = file.entries()
		for _, entry := range entries {
			english[entry.ID] = entry
		}
	}
	if err := errors.Join(faults...); err != nil {
		return nil, err
	}
	return assemble(english, language.English, nil), nil
}

const languageName text.Key = "$language_name"

// LanguageName is what the catalog's language calls itself.
func (c *Catalog) LanguageName() string { return c.Say(languageName) }

// Compare orders words by the alphabet of the catalog's language.
func (c *Catalog) Compare(a, b string) int {
	c.collating.Lock()
	defer c.collating.Unlock()
	return c.collator.CompareString(a, b)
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
		return strings.Replace(strconv.FormatFloat(m.Number, 'f', -1, 64), ".", cmp.Or(c.unfilled[idOf("$decimal_separator")], "."), 1)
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
