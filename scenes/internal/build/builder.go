// Package build is building with the hammer: the ghost, its hints and the menu of pieces.
package build

import (
	"math"

	"hearthbond/config"
	"hearthbond/game/input"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/intent"
	"hearthbond/gameplay/text"
	"hearthbond/physics"
	"hearthbond/render"
	"hearthbond/scenes/internal/local"
	"hearthbond/scenes/internal/ui"
)

// Builder is the hammer in hand. With a piece chosen it places; without one it mends.
type Builder struct {
	player   local.Player
	viewport *local.Viewport
	in       *input.Controls
	screens  *ui.ScreenStack
	refuse   func(why string)

	inHand bool
	piece  content.Piece
	tab    int // of the hammer's menu
	yaw    float64
	// offset is where the right stick has put the cursor, from the player. While
	// it is zero the cursor stays ahead.
	offset  physics.Vec
	ghost   entity.Thing
	refusal text.Message
	target  entity.ID // the piece under the cursor
}

// New returns a builder. refuse tells the player why a press did nothing.
func New(player local.Player, viewport *local.Viewport, in *input.Controls, screens *ui.ScreenStack, refuse func(why string)) *Builder {
	return &Builder{player: player, viewport: viewport, in: in, screens: screens, refuse: refuse}
}

// InHand reports whether the hammer was in hand at the last update.
func (b *Builder) InHand() bool { return b.inHand }

// SyncHand notes whether the hammer is in hand, and drops the piece when it is put away.
func (b *Builder) SyncHand() {
	wasInHand := b.inHand
	if b.inHand = b.player.View.Content.Item(b.player.View.Self.Held()).Hammer; wasInHand && !b.inHand {
		b.piece = content.Piece{}
	}
}

// Placing reports whether a piece is chosen.
func (b *Builder) Placing() bool { return b.inHand && b.piece.Prefab != "" }

// Cancel drops the chosen piece.
func (b *Builder) Cancel() {
	b.piece = content.Piece{}
	b.in.Consume()
}

// Update handles the player's input, while no screen is open.
func (b *Builder) Update(now float64) {
	in := b.in
	b.SyncHand()
	if in.Pressed(config.BuildMenu) || b.inHand && in.Pressed(config.Block) {
		b.openMenu()
	}
	if !b.inHand {
		return
	}
	b.turn(in)
	b.updateCursor(now)
	switch {
	case in.Pressed(config.Dodge) && in.OnPad() && b.Placing():
		b.Cancel()
	case in.Pressed(config.Dismantle) && b.target != 0:
		b.player.Do(intent.Dismantle{Target: b.target})
	case !in.Pressed(config.Attack):
	case b.Placing():
		b.player.Do(intent.Build{Piece: b.piece.Prefab, At: b.ghost.At, Yaw: b.ghost.Yaw})
		if b.refusal.Empty() && b.piece.Tab != content.TabBuilding {
			b.Cancel() // only walls, floors and fences come in rows
		}
	case b.player.Query().Damaged(b.target):
		b.player.Do(intent.Repair{Target: b.target})
	default:
		b.openMenu()
	}
}

// openMenu takes the hammer in hand if it is not there yet.
func (b *Builder) openMenu() {
	slot, ok := b.player.Query().HammerSlot()
	if !ok {
		b.refuse(b.player.View.Content.Text.Say("$ui_no_hammer"))
		return
	}
	if !b.inHand {
		b.player.Do(intent.Hold{Index: slot})
	}
	b.screens.Push(b.Menu())
}

func (b *Builder) turn(in *input.Controls) {
	const turn = math.Pi / 4
	if in.Pressed(config.TurnPiece) {
		b.yaw += turn
	}
	if steps := in.Mouse().WheelSteps; steps != 0 && b.Placing() {
		b.yaw -= float64(steps) * turn / 2
	}
	b.yaw = math.Remainder(b.yaw, 2*math.Pi)
}

// updateCursor finds the ghost and the piece at the cursor.
func (b *Builder) updateCursor(now float64) {
	query, at := b.player.Query(), b.cursor()
	b.target = query.PieceAt(at)
	if b.in.MouseInUse() {
		mouse := b.in.Mouse().At
		if under := b.player.View.Things[b.viewport.Pick(mouse, now)]; under != nil && under.Builder != 0 {
			b.target = under.ID
		}
	}
	if b.Placing() {
		b.ghost, b.refusal = query.Ghost(b.piece, at, b.yaw, !b.in.Crouching())
	}
}

func (b *Builder) cursor() physics.Vec {
	const ahead, metresPerTick = 2.4, 0.1
	if b.in.MouseInUse() {
		return b.viewport.ToWorld(b.in.Mouse().At)
	}
	offset := b.offset
	if offset == (physics.Vec{}) {
		offset = physics.Heading(b.player.View.Motion.Body.Facing).Scale(ahead)
	}
	if stick := b.in.Aim(); stick != (physics.Vec{}) {
		b.offset = offset.Add(stick.Scale(metresPerTick)).Limit(content.BuildReach - 0.1)
	}
	return b.player.Position().Add(offset)
}

// Decorate adds the ghost, or the piece under the cursor, to a frame.
func (b *Builder) Decorate(frame *render.Frame) {
	if b.Placing() {
		frame.Ghost = &render.Ghost{Thing: b.ghost, Fits: b.refusal.Empty()}
	} else if b.inHand && b.target != 0 {
		frame.Hover = b.target
	}
}
