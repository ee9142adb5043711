// Package language finds the words for the player at this window.
package language

import (
	"hearthbond/config"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/text/catalog"
)

// Choice follows the player's setting, and keeps the catalogs that it last led to.
type Choice struct {
	own     *content.Registry
	setting *string
	system  []string

	catalogs map[request]*catalog.Catalog
}

// mostCatalogs leaves room for each player in split screen to have a registry of their own.
const mostCatalogs = 8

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
func (c *Choice) SetSystem(languages []string) { c.system, c.catalogs = languages, nil }

// Catalog returns the text of some content in the player's language.
func (c *Choice) Catalog(defs *content.Registry) *catalog.Catalog {
	asked := request{defs, *c.setting}
	if c.catalogs[asked] == nil {
		if c.catalogs == nil || len(c.catalogs) == mostCatalogs {
			c.catalogs = map[request]*catalog.Catalog{}
		}
		preferred := c.system
		if asked.setting != config.SystemLanguage {
			preferred = append([]string{asked.setting}, preferred...)
		}
		files := defs.Translations(c.own.Packs()...)
		c.catalogs[asked] = defs.Text.Translated(catalog.Choose(catalog.Languages(files), preferred...), files)
	}
	return c.catalogs[asked]
}
