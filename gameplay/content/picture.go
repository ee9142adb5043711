package content

import (
	"cmp"

	"hearthbond/gameplay/entity"
)

// Picture names a sprite of the atlas, such as "icon/Wood", or a drawing of several, such as "nature/beech".
type Picture string

// missingPicture stands for a definition that has no art and inherits none.
const missingPicture Picture = "ui/missing"

// indexLooks gives each definition the nearest art along its lineage, and a look if it has none.
func (r *Registry) indexLooks() {
	nearest := func(group string, d *Definition) Picture {
		for _, id := range d.lineage {
			if len(r.Art.Sprites(group+id)) > 0 {
				return Picture(group + id)
			}
		}
		return ""
	}
	for _, kind := range r.items.byID {
		kind.Icon = cmp.Or(nearest(iconGroup, &kind.Definition), missingPicture)
	}
	for _, kind := range r.things.byID {
		kind.Look = cmp.Or(kind.Look, &ThingLook{Sprites: []Picture{missingPicture}, Scale: 1, Brightness: 0.6})
		kind.Icon = cmp.Or(nearest(iconGroup, &kind.Definition), kind.Look.Main(), missingPicture)
	}
	for _, kind := range r.creatures.byID {
		kind.Look = cmp.Or(kind.Look, &CreatureLook{Scale: 1, HitFlash: 1})
		kind.Look.Drawing = cmp.Or(nearest(creatureGroup, &kind.Definition), missingPicture)
		kind.Icon = cmp.Or(nearest(iconGroup, &kind.Definition), kind.Look.Main())
	}
}

// IconOf returns the icon and the tint of an item, thing or creature. An unknown one has no icon.
func (r *Registry) IconOf(id string) (Picture, entity.Tint) {
	if kind := r.items.byID[entity.Item(id)]; kind != nil {
		return kind.Icon, kind.Tint
	}
	if kind := r.Creature(entity.Prefab(id)); kind != nil {
		return kind.Icon, kind.Tint
	}
	kind, _ := r.Thing(entity.Prefab(id))
	return kind.Icon, kind.Tint
}
