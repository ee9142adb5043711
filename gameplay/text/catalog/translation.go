package catalog

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/nicksnyder/go-i18n/v2/i18n"
	"golang.org/x/text/collate"
	"golang.org/x/text/language"
)

// English is the language that the game is written in, and that every other falls back on.
const English = "en"

// Languages lists English, and then the other languages of some files in order.
func Languages(files []File) []string {
	var others []string
	for _, file := range files {
		if tag, err := file.language(); err == nil && tag != language.English {
			others = append(others, tag.String())
		}
	}
	slices.Sort(others)
	return append([]string{English}, slices.Compact(others)...)
}

// lineage lists a language and those that it is a variety of, as in es-MX, es-419, es.
func lineage(name string) (tags []language.Tag) {
	tag, _ := language.Parse(name) // one that cannot be read is the root
	for ; !tag.IsRoot(); tag = tag.Parent() {
		tags = append(tags, tag)
	}
	return tags
}

// Choose returns the first of a reader's languages that is on offer, or else
// English. A variety such as de-AT is served by de. One language is never taken for another.
func Choose(offered []string, preferred ...string) string {
	for _, name := range preferred {
		for _, tag := range lineage(name) {
			if slices.Contains(offered, tag.String()) {
				return tag.String()
			}
		}
	}
	return English
}

// Translated returns the catalog of another language, from those of the files that are
// in it or in one that it is a variety of. A later file overrides an earlier one. It
// cannot fail: it passes over what [Catalog.Check] refuses, and English stands in for what is missing.
func (c *Catalog) Translated(lang string, files []File) *Catalog {
	tags := lineage(lang)
	if len(tags) == 0 {
		return c
	}
	var entries []*i18n.Message
	for _, tag := range slices.Backward(tags) {
		for _, file := range files {
			if written, _ := file.language(); written == tag {
				sound, _ := c.readTranslation(file)
				entries = append(entries, sound...)
			}
		}
	}
	return assemble(c.english, tags[0], entries)
}

// Check joins the faults of some translations: what [New] would refuse in their files,
// keys that English lacks, and blanks that are not those of the English.
func (c *Catalog) Check(files []File) error {
	faults := make([]error, len(files))
	for i, file := range files {
		_, faults[i] = c.readTranslation(file)
	}
	return errors.Join(faults...)
}

// readTranslation returns a file's sound entries, and the faults of the rest.
func (c *Catalog) readTranslation(file File) ([]*i18n.Message, error) {
	entries, err := file.entries()
	faults := []error{err}
	entries = slices.DeleteFunc(entries, func(entry *i18n.Message) bool {
		err := matchEnglish(entry, c.english[entry.ID])
		if err != nil {
			faults = append(faults, &Error{File: file.Name, Key: entry.ID, Problem: err.Error()})
		}
		return err != nil
	})
	return entries, errors.Join(faults...)
}

// matchEnglish lets any plural form but "other" leave a blank out, as in "a coin".
func matchEnglish(entry, english *i18n.Message) error {
	if english == nil {
		return errors.New("there is no such key in English")
	}
	wanted, all := blanksIn(english.Other), entry.Zero+entry.One+entry.Two+entry.Few+entry.Many+entry.Other
	if blanksIn(entry.Other) != wanted || blanksIn(all) != wanted {
		return fmt.Errorf("it must have the blanks of the English, %q", english.Other)
	}
	return nil
}

// blanksIn lists an entry's blanks, in order and each once.
func blanksIn(words string) string {
	return strings.Join(slices.Compact(slices.Sorted(slices.Values(blank.FindAllString(words, -1)))), "")
}

// assemble makes a catalog of English entries, by their keys, and those of a language over them.
func assemble(english map[string]*i18n.Message, tag language.Tag, translated []*i18n.Message) *Catalog {
	bundle := i18n.NewBundle(language.English)
	// Adding fails only for a language with no plural rules, whose files have given no entries.
	_ = bundle.AddMessages(language.English, slices.Collect(maps.Values(english))...)
	_ = bundle.AddMessages(tag, translated...)
	c := &Catalog{collator: collate.New(tag), localizer: i18n.NewLocalizer(bundle, tag.String()), english: english, unfilled: map[string]string{}}
	for id, entry := range english {
		c.unfilled[id] = entry.Other
	}
	if tag != language.English && c.Has(languageName) {
		c.unfilled[idOf(languageName)] = tag.String() // for a translation that does not name itself
	}
	for _, entry := range translated {
		c.unfilled[entry.ID] = entry.Other
	}
	return c
}
