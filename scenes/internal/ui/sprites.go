package ui

import "hearthbond/gameplay/core"

// IconOf names the icon of an item or a piece in the atlas.
func IconOf[T core.Item | core.Prefab](id T) string { return "icon/" + string(id) }

// DrawingOf names the drawing of a creature, for [Canvas.Drawing].
func DrawingOf(creature core.Prefab) string { return "creature/" + string(creature) }
