package effect

import (
	"math"
	"slices"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/cue"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/view"
	"hearthbond/physics"
	"hearthbond/render/internal/figure"
	"hearthbond/render/internal/paint"
)

const hitSeconds = 0.35

var (
	burst = paint.MustFind("fx/harm/burst")
	dot   = paint.MustFind("fx/mote/dot")

	harmColours = [entity.HarmCount]paint.Colour{
		entity.Blow: paint.Hex(0xffe2b0), entity.Cold: paint.Hex(0x9fdcf0), entity.Poison: paint.Hex(0xa9d23e), entity.Fire: paint.Hex(0xff9838),
	}
)

// blow is what an effect needs to know of a fight, and its cue does not say. It is read
// from the view once, since the attacker goes on to other things and the victim may be gone.
type blow struct {
	read bool
	// attack is the one that a swing makes, in a style, by a body of a radius.
	attack content.Weapon
	style  figure.AttackStyle
	radius float64
	// weight is how hard a hit is, up to 1. It is 0 for a harm that nobody dealt.
	weight float64
	// inHand is set if the weapon has not left the attacker, and own if this player gives or takes the hit.
	inHand, own bool
}

// Observe has the effects that have just begun read the view. Call it before the other methods in each frame.
func (s *System) Observe(view *view.View) {
	for i := range s.effects {
		switch e := &s.effects[i]; {
		case e.read:
		case e.Kind == cue.Swing:
			e.blow = swingOf(view, view.Actor(e.Who))
		case e.Kind == cue.Hit:
			e.blow = hitOf(view, e.Cue)
		case e.Kind == cue.Parry:
			e.blow = blow{read: true, weight: 1, own: e.Who == view.Self.ID}
		case e.Kind == cue.Summon:
			e.blow = blow{read: true, weight: paint.Smoothstep(0.6, 1.1, view.Content.Radius(e.Prefab))}
			e.seconds *= 0.35 + 0.65*e.weight // what is small is out of the ground sooner
		}
	}
}

func swingOf(view *view.View, attacker *entity.Actor) blow {
	const sweeps = 0.7 // the radius from which a creature's blow is no mere bite
	b := blow{read: true, style: figure.Drawn}
	if attacker == nil {
		return b
	}
	b.radius = view.Content.Radius(attacker.Prefab)
	if kind := view.Content.Creature(attacker.Prefab); kind == nil {
		b.attack = view.Content.AttackOf(attacker.Held, figure.IsSecond(attacker.Act))
		b.style = figure.StyleOf(b.attack)
	} else if kind.Weapon != nil {
		if b.attack, b.style = *kind.Weapon, figure.Thrust; b.radius >= sweeps {
			b.style = figure.Swung
		}
	}
	return b
}

func hitOf(view *view.View, hit cue.Cue) blow {
	const slight, armsLength = 0.1, 1.5
	b := blow{read: true, own: hit.Who == view.Self.ID || hit.By == view.Self.ID}
	if hit.By == 0 {
		return b
	}
	// A hit is as heavy as can be if it takes a third of a player's health, or all of a creature's.
	heaviest := view.Self.MaxHealth / 3
	if kind := view.Content.Creature(hit.Prefab); kind != nil {
		heaviest = kind.Health
	}
	b.weight = max(hit.Size/max(heaviest, hit.Size, 1), slight)
	if attacker := view.Actor(hit.By); attacker != nil && attacker.At.Dist(hit.To) < armsLength {
		style := swingOf(view, attacker).style
		b.inHand = style != figure.Drawn
		if style == figure.Smashed || b.inHand && figure.IsSecond(attacker.Act) {
			b.weight = max(b.weight, 0.8)
		}
	}
	return b
}

// endMissile takes out of the air the missile that has made a hit, which comes from a point on its path.
func (s *System) endMissile(hit cue.Cue) {
	const onPath = 1e-4 // metres
	i := slices.IndexFunc(s.effects, func(e effect) bool {
		flies := e.Ticks > 0 && e.Kind != cue.Warning
		return hit.Kind == cue.Hit && flies && e.At.Dist(hit.To)+hit.To.Dist(e.To) < e.At.Dist(e.To)+onPath
	})
	if i >= 0 {
		s.effects = slices.Delete(s.effects, i, i+1)
	}
}

// Stopped reports whether a blow that has just landed holds an actor still: its victim, or
// whoever has the weapon in hand. The heavier it is, the longer.
func (s *System) Stopped(id entity.ID, now float64) bool {
	const least, most = 0.04, 0.11 // seconds
	return s.maxOver(now, func(e *effect, _ float64) float64 {
		if e.Kind != cue.Summon && (e.Who == id || e.By == id && e.inHand) && now-e.start < least+(most-least)*e.weight {
			return e.weight
		}
		return 0
	}) > 0
}

// Kick returns how far, up to a length of 1, the heavy blows that this player gives and takes
// throw the picture. It swings along the line of the blow.
func (s *System) Kick(now float64) (kick physics.Vec) {
	const seconds, swings = 0.22, 1.5
	for i := range s.effects {
		if e := &s.effects[i]; e.Kind == cue.Hit && e.own {
			t := min(max(now-e.start, 0)/seconds, 1)
			strength := paint.Smoothstep(0.25, 0.9, e.weight) * (1 - t) * (1 - t) * math.Cos(2*math.Pi*swings*t)
			if next := e.At.Sub(e.To).Unit().Scale(strength); next.Len() > kick.Len() {
				kick = next
			}
		}
	}
	return kick
}

// hit throws sparks of its harm away from the blow. A harm that nobody dealt only rises from the body.
func hit(c drawContext) {
	colour, rng := harmColours[min(c.Harm, entity.Fire)], paint.RandAt(c.At)
	chest, away := paint.Raise(c.At, chestHeight), c.At.Sub(c.To).Unit()
	if c.weight == 0 {
		c.motes(c.who, 5, colour)
		return
	}
	contact := chest.Sub(away.Scale(0.6 * c.Content.Radius(c.Prefab)))
	if t, on := c.phase(0, 0.4); on {
		c.Unlit.Draw(burst, paint.OnGround(contact, away.Angle()).Scale((0.6+0.7*c.weight)*(1-t*t)), paint.Multiplied(colour.Mix(paint.White, 0.6)))
	}
	for range 6 + int(8*c.weight) {
		heading, length := physics.Heading(away.Angle()+rng.Range(-1, 1)), rng.Range(0.7, 1.4)*(1+c.weight)
		at := contact.Add(heading.Scale(length * easeOut(c.t)))
		xf, material := paint.OnGround(at, heading.Angle()).Scale(1-c.t*c.t), paint.Multiplied(colour)
		switch c.Harm {
		case entity.Cold:
			c.Unlit.Draw(spark, xf.Rotate(physics.Vec{}, 4*c.t).Scale(0.75), material)
		case entity.Poison:
			c.Unlit.Draw(dot, paint.Upright(paint.Raise(at, -0.9*c.t*c.t)).Scale(0.45*(1-c.t*c.t)), material)
		case entity.Fire:
			c.Unlit.Draw(tongue, paint.Upright(paint.Raise(at, 0.7*c.t*c.t)).Scale(0.3*(1-c.t*c.t)), paint.Plain)
		default:
			c.Unlit.Draw(spark, xf.ScaleXY(1.3, 0.4), material)
		}
	}
}

// guardPoint is where a blow meets the shield of Who.
func (c drawContext) guardPoint() physics.Vec {
	return paint.Raise(c.who.Add(physics.Heading(c.facing).Scale(0.5)), chestHeight)
}

func block(c drawContext) { c.sparks(c.guardPoint(), 7, 0.9, c.t, paint.White) }

func parry(c drawContext) {
	at, left := c.guardPoint(), 1-c.t
	c.flash(paint.Upright(at).Scale(2.2), 0.8*left*left, figure.OpeningGold)
	figure.Circle(at, 0.4+1.5*easeOut(c.t), 0.25*left).Draw(&c.Unlit, paint.Multiplied(figure.OpeningGold).Fade(left))
	c.sparks(at, 12, 2, c.t, figure.OpeningGold)
	c.Unlit.Draw(spark, paint.Upright(at).Rotate(physics.Vec{}, 0.3+c.t).Scale(4.5*left*left), paint.Plain)
}

func guardBreak(c drawContext) {
	radius := c.Content.Radius(c.Prefab)
	chest := paint.Raise(c.who, 2*radius)
	if t, on := c.phase(0, 0.4); on {
		c.Unlit.Draw(burst, paint.Upright(chest).Scale((1+radius)*(1-t*t)), paint.Multiplied(figure.OpeningGold))
	}
	c.sparks(chest, 12, 1.5+radius, c.t, figure.OpeningGold)
	chips(0xb4b5ab)(c)
}
