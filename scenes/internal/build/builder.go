// Package build is building with the hammer: the ghost, its hints and the menu of pieces.
package build

import (
	"math"
	"slices"

	"hearthbond/config"
	"hearthbond/game/input"
	"hearthbond/gameplay/building"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/intent"
	"hearthbond/gameplay/interact"
	"hearthbond/gameplay/text"
	"hearthbond/physics"
	"hearthbond/render"
	"hearthbond/scenes/internal/dialog"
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
	tab    int           // of the hammer's menu
	last   entity.Prefab // that was chosen there
	yaw    float64
	// offset is where the right stick has put the cursor, from the player. While
	// it is zero the cursor stays ahead.
	offset physics.Vec
	plan   []interact.Planned // the ghosts, of which only a drag has more than one
	drag   *drag              // nil unless one is under way
	moving entity.ID          // the piece that the ghost stands for, if it is no new one
	target entity.ID          // the piece under the cursor
	asking bool               // whether to dismantle the target
}

// New returns a builder. refuse tells the player why a press did nothing.
func New(player local.Player, viewport *local.Viewport, in *input.Controls, screens *ui.ScreenStack, refuse func(why string)) *Builder {
	return &Builder{tab: slices.Index(content.Tabs(), content.TabCrafting), player: player, viewport: viewport, in: in, screens: screens, refuse: refuse}
}

// InHand reports whether the hammer was in hand at the last update.
func (b *Builder) InHand() bool { return b.inHand }

// SyncHand notes whether the hammer is in hand, and drops the piece when it is put away.
func (b *Builder) SyncHand() {
	wasInHand := b.inHand
	if b.inHand = b.player.View.Content.Item(b.player.View.Self.Held()).Hammer; wasInHand && !b.inHand {
		b.choose(content.Piece{})
	}
}

// Placing reports whether a piece is chosen.
func (b *Builder) Placing() bool { return b.inHand && b.piece.Prefab != "" }

// Cancel drops the drag that is under way, or else the chosen piece.
func (b *Builder) Cancel() {
	if b.drag != nil {
		b.endDrag()
	} else {
		b.choose(content.Piece{})
	}
	b.in.Consume()
}

func (b *Builder) choose(piece content.Piece) {
	b.piece, b.plan, b.drag, b.moving = piece, nil, nil, 0
}

// Update handles the player's input, while no screen is open.
func (b *Builder) Update(now float64) {
	in := b.in
	b.asking = false
	b.SyncHand()
	if in.Pressed(config.BuildMenu) || b.inHand && in.Pressed(config.Block) {
		b.openMenu()
	}
	switch {
	case !b.inHand:
	case in.Pressed(config.Dodge) && in.OnPad() && b.Placing(), b.moving != 0 && b.player.View.Things[b.moving] == nil:
		b.Cancel()
	case b.drag != nil:
		b.updateDrag()
	default:
		b.turn(in)
		b.updateCursor(now)
		b.act()
	}
}

// act does what the player presses for, at the cursor.
func (b *Builder) act() {
	strike := config.Attack
	if b.in.Pressed(config.SecondAttack) {
		strike = config.SecondAttack // it does the same, for a player with no mouse
	}
	switch in := b.in; {
	case in.Pressed(config.Dismantle) && b.target != 0:
		b.dismantle()
	case in.Pressed(config.PickPiece) && b.target != 0:
		b.takeUp(b.player.Query().Like(b.target))
	case in.Pressed(config.MovePiece) && b.target != 0:
		piece, _ := b.player.Query().PieceOf(b.target)
		if b.takeUp(piece, b.player.Query().MayMove(b.target)) {
			b.moving = b.target
		}
	case !in.Pressed(strike):
	case b.drags():
		b.beginDrag(strike)
	case b.Placing():
		b.place()
	case b.player.Query().Damaged(b.target):
		b.player.Do(intent.Repair{Target: b.target})
	default:
		b.openMenu()
	}
}

// dismantle asks first if anything would be lost. A refusal is left to the host, which says why.
func (b *Builder) dismantle() {
	offer, tr := b.player.Query().Dismantling(b.target), b.player.Catalog()
	if !offer.Allowed() || offer.Question.Empty() {
		b.player.Do(offer.Intent)
		return
	}
	b.asking = true
	b.screens.Push(dialog.NewConfirm(tr.Words(offer.Question), tr.Say("$ui_dismantle"), func() { b.player.Do(offer.Intent) }))
}

// takeUp chooses a piece, turned as the one under the cursor is, and reports whether nothing refused it.
func (b *Builder) takeUp(piece content.Piece, refusal text.Message) bool {
	if !refusal.Empty() {
		b.refuse(b.player.Catalog().Words(refusal))
		return false
	}
	b.choose(piece)
	if t := b.player.View.Things[b.target]; t != nil {
		b.yaw = t.Yaw
	}
	return true
}

// drags reports whether a press would begin a row or an area.
func (b *Builder) drags() bool {
	kind, _ := b.player.View.Content.Thing(b.piece.Prefab)
	return b.moving == 0 && building.Drags(kind)
}

func (b *Builder) place() {
	ghost := b.plan[0].Ghost
	if b.moving != 0 {
		b.player.Do(intent.MovePiece{Target: b.moving, At: ghost.At, Yaw: ghost.Yaw})
	} else {
		b.player.Do(intent.Build{Piece: b.piece.Prefab, At: ghost.At, Yaw: ghost.Yaw})
	}
	if b.refusal().Empty() && (b.moving != 0 || b.piece.Tab != content.TabBuilding) {
		b.Cancel() // only the parts of a building come many at a time
	}
}

// refusal says why the first of the red ghosts is red, if any is.
func (b *Builder) refusal() text.Message {
	for _, planned := range b.plan {
		if !planned.Refusal.Empty() {
			return planned.Refusal
		}
	}
	return text.Message{}
}

// openMenu takes the hammer in hand if it is not there yet.
func (b *Builder) openMenu() {
	slot, ok := b.player.Query().HammerSlot()
	if !ok {
		b.refuse(b.player.Catalog().Say("$ui_no_hammer"))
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
	var only interact.Planned
	switch snap := !b.in.Crouching(); {
	case !b.Placing():
		return
	case b.moving != 0:
		only.Ghost, only.Refusal = query.Moved(b.moving, at, b.yaw, snap)
	default:
		only.Ghost, only.Refusal = query.Ghost(b.piece, at, b.yaw, snap)
	}
	b.plan = append(b.plan[:0], only)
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

// Decorate adds the ghosts, or the piece under the cursor, to a frame. Under a screen it only marks the piece that is asked about.
func (b *Builder) Decorate(frame *render.Frame) {
	if !b.screens.Empty() {
		if b.asking {
			frame.Hover, frame.Doomed = 0, []entity.ID{b.target}
		}
		return
	}
	for i, planned := range b.plan {
		if ghost := (render.Ghost{Thing: planned.Ghost, Fits: planned.Refusal.Empty()}); i == 0 {
			frame.Ghost = &ghost
		} else {
			frame.Dragged = append(frame.Dragged, ghost)
		}
	}
	if b.moving != 0 {
		frame.Hammered = b.moving
	} else if b.inHand && !b.Placing() && b.target != 0 {
		frame.Hammered = b.target
	}
}
