package scenes

import (
	"math"

	"hearthbond/config"
	"hearthbond/game/input"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/core"
	"hearthbond/physics"
	"hearthbond/render"
	"hearthbond/scenes/internal/kit"
)

// builder is the hammer in hand. With a piece chosen it places; without one it mends.
type builder struct {
	inHand bool
	piece  content.Piece
	tab    int // of the hammer's menu
	yaw    float64
	// offset is where the right stick has put the cursor, from the player. While
	// it is zero the cursor stays ahead.
	offset  physics.Vec
	ghost   core.Thing
	refusal core.Text
	target  core.ID // the piece under the cursor
}

func (b *builder) placing() bool { return b.inHand && b.piece.Prefab != "" }

func (b *builder) putDown(s *Stage) {
	b.piece = content.Piece{}
	s.controls.Consume()
}

func (b *builder) update(s *Stage) {
	p, in := s.play, &s.controls
	wasInHand := b.inHand
	if b.inHand = p.view.Self.Held() == content.Hammer; wasInHand && !b.inHand {
		b.piece = content.Piece{}
	}
	if in.Pressed(config.BuildMenu) || b.inHand && in.Pressed(config.Block) {
		b.openMenu(s)
	}
	if !b.inHand {
		return
	}
	b.turn(in)
	b.survey(s)
	switch {
	case in.Pressed(config.Dodge) && in.OnPad() && b.placing():
		b.putDown(s)
	case in.Pressed(config.Dismantle) && b.target != 0:
		p.conn.Do(core.Dismantle{Target: b.target})
	case !in.Pressed(config.Attack):
	case b.placing():
		p.conn.Do(core.Build{Piece: b.piece.Prefab, At: b.ghost.At, Yaw: b.ghost.Yaw})
		if b.refusal.Empty() && b.piece.Tab != content.TabBuilding {
			b.putDown(s) // only walls, floors and fences come in rows
		}
	case p.sight().Damaged(b.target):
		p.conn.Do(core.Repair{Target: b.target})
	default:
		b.openMenu(s)
	}
}

// openMenu takes the hammer in hand if it is not there yet.
func (b *builder) openMenu(s *Stage) {
	slot, ok := s.play.sight().HammerSlot()
	if !ok {
		s.refuse(say("$ui_no_hammer"))
		return
	}
	if !b.inHand {
		s.play.conn.Do(core.Hold{Index: slot})
	}
	s.open(newHammer(s.play))
}

func (b *builder) turn(in *input.Controls) {
	const turn = math.Pi / 4
	if in.Pressed(config.TurnPiece) {
		b.yaw += turn
	}
	if notches := in.Mouse().Notches; notches != 0 && b.placing() {
		b.yaw -= float64(notches) * turn / 2
	}
	b.yaw = math.Remainder(b.yaw, 2*math.Pi)
}

// survey finds the ghost and the piece at the cursor.
func (b *builder) survey(s *Stage) {
	eyes, at := s.play.sight(), b.cursor(s)
	b.target = eyes.PieceAt(at)
	if s.controls.Pointing() {
		mouse := s.controls.Mouse().At
		if under := s.play.view.Things[s.renderer.Pick(s.play.frame(s), s.size, mouse.X, mouse.Y)]; under != nil && under.Builder != 0 {
			b.target = under.ID
		}
	}
	if b.placing() {
		b.ghost, b.refusal = eyes.Ghost(b.piece, at, b.yaw, !s.controls.Crouching())
	}
}

func (b *builder) cursor(s *Stage) physics.Vec {
	const ahead, metresPerTick = 2.4, 0.1
	if s.controls.Pointing() {
		return s.play.pointer(s)
	}
	offset := b.offset
	if offset == (physics.Vec{}) {
		offset = physics.Heading(s.play.view.Motion.Body.Facing).Scale(ahead)
	}
	if tilt := s.controls.Aim(); tilt != (physics.Vec{}) {
		b.offset = offset.Add(tilt.Scale(metresPerTick)).Limit(content.BuildReach - 0.1)
	}
	return s.play.standing().Add(offset)
}

func (b *builder) decorate(frame *render.Frame) {
	if b.placing() {
		frame.Ghost = &render.Ghost{Thing: b.ghost, Fits: b.refusal.Empty()}
	} else if b.inHand && b.target != 0 {
		frame.Hover = b.target
	}
}

// lay shows what the hammer would do, at the bottom of room.
func (b *builder) lay(s *Stage, room kit.Rect) {
	c := &s.hud
	c.Hints(room.CutBottom(34, 6), b.hints(s)...)
	if !b.placing() {
		return
	}
	name, reason := content.Name(b.piece.Prefab), ""
	nameWidth := kit.Width(name, kit.Heading.Sized(18))
	card := room.CutBottom(42, 6).Centred(nameWidth+float64(len(b.piece.Cost))*92+36, 42)
	c.Box(card, kit.Card)
	card = card.Inset(14, 0)
	c.Label(card.CutLeft(nameWidth, 12), name, kit.Heading.Sized(18))
	for _, cost := range b.piece.Cost {
		c.Icon(card.CutLeft(30, 4), iconOf(cost.Item), kit.White)
		have, colour := s.play.sight().Have(cost.Item), kit.Cream
		if have < cost.Count {
			colour = kit.Bad
		}
		c.Label(card.CutLeft(56, 2), outOf(have, cost.Count), kit.Body.Sized(16).In(colour))
	}
	if !b.refusal.Empty() {
		reason = content.Words(b.refusal)
	}
	c.Label(room.CutBottom(24, 0), reason, kit.Heading.Sized(18).In(kit.Bad).At(kit.Centre).Outlined())
}

func (b *builder) hints(s *Stage) []kit.Hint {
	hint := func(action config.Action, label core.Key) kit.Hint {
		return kit.Hint{Glyph: s.controls.Glyph(action), Label: say(label)}
	}
	hints := []kit.Hint{hint(config.BuildMenu, "$ui_pieces")}
	switch {
	case b.placing():
		stop := config.Menu
		if s.controls.OnPad() {
			stop = config.Dodge
		}
		return append(hints, hint(config.Attack, "$ui_place"), hint(config.TurnPiece, "$ui_turn"), hint(config.Crouch, "$ui_no_snap"), hint(stop, "$ui_cancel"))
	case b.target == 0:
		return hints
	case s.play.sight().Damaged(b.target):
		hints = append(hints, hint(config.Attack, "$ui_repair"))
	}
	return append(hints, hint(config.Dismantle, "$ui_dismantle"))
}
