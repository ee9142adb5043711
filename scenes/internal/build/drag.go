package build

import (
	"hearthbond/config"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/intent"
	"hearthbond/physics"
)

// drag is a row or an area that is being laid out, while the button of an action is down.
type drag struct {
	action config.Action
	first  entity.Thing
	// from is where the cursor was at the press, and offset the builder's before it.
	from, offset physics.Vec
}

// tapMetres is how far the cursor may stray during a press that builds one piece.
const tapMetres = 0.6

func (b *Builder) beginDrag(action config.Action) {
	at := b.cursor()
	b.drag = &drag{action: action, first: b.plan[0].Ghost, from: at, offset: b.offset}
	if !b.in.MouseInUse() {
		b.offset = at.Sub(b.player.Position()) // or turning round would swing the row
	}
}

// updateDrag builds on release. A press that ends in any other way builds nothing.
func (b *Builder) updateDrag() {
	first, way := b.drag.first, physics.Vec{}
	if now := b.cursor(); now.Dist(b.drag.from) >= tapMetres {
		first, way = b.player.Query().Row(first, b.drag.from, now, !b.in.Crouching())
	}
	b.plan = b.player.Query().Drag(b.piece, first, way)
	if b.in.Released(b.drag.action) {
		b.player.Do(intent.Build{Piece: b.piece.Prefab, At: first.At, Yaw: first.Yaw, Drag: way})
	}
	if !b.in.Held(b.drag.action) {
		b.endDrag()
	}
}

func (b *Builder) endDrag() { b.offset, b.drag = b.drag.offset, nil }
