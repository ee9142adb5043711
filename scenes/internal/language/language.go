// Package language finds the words for the player at this window.
package language

import (
	"hearthbond/config"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/text/catalog"
)

// Choice follows the player's setting, and keeps the catalog that it last led to.
type Choice struct {
	own     *content.Registry
	setting *string
	system  []string

	last        request
	lastCatalog *catalog.Catalog
}

type request struct {
	defs    *content.Registry
	setting string
}

// NewChoice returns a choice that follows a setting, which its owner keeps up to date.
// own is this machine's content, whose translations count in any host's world.
func NewChoice(own *content.Registry, setting *string) *Choice {
	return &Choice{own: own, setting: setting}
}

// SetSystem says which languages the system prefers, the best first.
func (c *Choice) SetSystem(languages []string) { c.system, c.last = languages, request{} }

// Catalog returns the text of some content in the player's language.
func (c *Choice) Catalog(defs *content.Registry) *catalog.Catalog {
	if asked := (request{defs, *c.setting}); asked != c.last {
		preferred := c.system
		if asked.setting != config.SystemLanguage {
			preferred = append([]string{asked.setting}, preferred...)
		}
		files := defs.Translations(c.own.Packs()...)
		c.last, c.lastCatalog = asked, defs.Text.Translated(catalog.Choose(catalog.Languages(files), preferred...), files)
	}
	return c.lastCatalog
}
