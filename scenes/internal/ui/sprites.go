package ui

import "hearthbond/gameplay/core"

// IconOf names the icon of an item or a piece in the atlas.
func IconOf[T core.Item | core.Prefab](id T) string { return "icon/" + string(id) }

// FigureOf names the drawing of a creature, for [Canvas.Figure].
func FigureOf(creature core.Prefab) string { return "creature/" + string(creature) }
