package ui

import "hearthbond/gameplay/entity"

// IconOf names the icon of an item or a piece in the atlas.
func IconOf[T entity.Item | entity.Prefab](id T) string { return "icon/" + string(id) }

// DrawingOf names the drawing of a creature, for [Canvas.Drawing].
func DrawingOf(creature entity.Prefab) string { return "creature/" + string(creature) }
