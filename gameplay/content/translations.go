package content

import (
	"slices"
	"strings"

	"hearthbond/gameplay/text/catalog"
)

// isTranslation reports whether a file is a text table in any language but English. No
// rule reads one, so the loader passes over it, and it is parsed only for a reader.
func (f File) isTranslation() bool {
	return strings.HasPrefix(f.Path, "text/") && f.Path != "text/en.toml" && !strings.HasPrefix(f.Path, "text/en/")
}

func translationsOf(packs ...*Pack) (files []catalog.File) {
	for _, pack := range packs {
		for _, file := range pack.Files {
			if file.isTranslation() {
				files = append(files, catalog.File{Name: pack.Name + "/" + file.Path, Data: file.Data})
			}
		}
	}
	return files
}

// Translations returns the text tables in every language but English, for
// [catalog.Catalog.Translated]: the game's own, its packs', and then those of a
// reader's own packs, which need not be among them.
func (r *Registry) Translations(own ...*Pack) []catalog.File {
	return slices.Concat(r.baseTranslations, translationsOf(r.Packs()...), translationsOf(own...))
}

// CheckTranslations joins the faults in the packs' translations. None keeps a pack
// from loading: whatever is at fault is passed over.
func (r *Registry) CheckTranslations() error { return r.Text.Check(translationsOf(r.Packs()...)) }
