package world

import (
	"slices"

	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/combat"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/creature"
	"hearthbond/gameplay/cue"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/text"
	"hearthbond/physics"
)

// attack starts a player's swing, unless the last one is not over.
func (w *World) attack(p *player, aim float64) text.Message {
	weapon := w.content.WeaponOf(p.held())
	if w.head.Tick < p.swing.Ready || p.sleepsIn != nil || p.Body.Roll > 0 || !physics.V(aim, 0).Finite() {
		return text.Message{}
	}
	if why := combat.Exert(&p.Body, weapon, p.pack().Count(weapon.Ammunition)); !why.Empty() {
		return why
	}
	p.swing, p.weapon = combat.Begin(weapon, aim, w.head.Tick), weapon
	if p.ability.Mode == entity.OnFoot {
		p.Body.Facing = aim
	}
	return text.Message{}
}

// engage starts a creature's attack on its foe if it can, and reports whether it did.
func (w *World) engage(b *beast, near bool) bool {
	bites := near && b.kind.Weapon != nil
	if w.head.Tick < b.Swing.Ready || !bites && b.kind.Attacks == nil {
		return false
	}
	foe := w.quarry(b.Mind.Foe)
	if foe.ID == 0 {
		return false
	}
	attack, chosen := combat.Attack{Tell: entity.WindingUp}, true
	if bites {
		attack.Swing = combat.Begin(*b.kind.Weapon, foe.At.Sub(b.At).Angle(), w.head.Tick)
	} else if attack, chosen = combat.ChooseAttack(b.kind.Attacks, b.presence(), foe, w.head.Tick, b.rng); !chosen {
		return false
	}
	for _, hazard := range attack.Hazards {
		w.head.Hazards = append(w.head.Hazards, hazard)
		w.cue(cue.Cue{Kind: cue.Warning, At: hazard.Blow.From, Size: hazard.Radius, Ticks: hazard.Lands - w.head.Tick})
	}
	b.Swing, b.Facing = attack.Swing, attack.Swing.Aim
	w.occupy(b, attack.Tell, b.Swing.Lands-w.head.Tick+1)
	return true
}

// windingUp reports whether a creature still stands in the tell of an attack: a blow may have broken it off.
func (b *beast) windingUp() bool {
	return b.Busy == entity.WindingUp || b.Busy == entity.Stomping || b.Busy == entity.Calling
}

// fight lands every swing, missile and hazard that is due.
func (w *World) fight() {
	now := w.head.Tick
	for _, p := range w.online {
		if p.swing.Lands == now {
			w.landSwing(p)
		}
	}
	for _, b := range w.active {
		if b.Swing.Lands == now && b.free() && b.windingUp() {
			w.landBite(b)
		}
	}
	flying := w.head.Missiles[:0]
	for _, missile := range w.head.Missiles {
		if w.fly(&missile) {
			flying = append(flying, missile)
		}
	}
	w.head.Missiles = flying
	w.head.Hazards = slices.DeleteFunc(w.head.Hazards, func(hazard combat.Hazard) bool {
		if hazard.Lands <= now {
			w.erupt(hazard)
		}
		return hazard.Lands <= now
	})
}

// obstacle returns the wall between two places, or nil.
func (w *World) obstacle(from, to physics.Vec) *thing {
	if hit, blocked := w.land.Space.Raycast(from, to, physics.Wall, 0); blocked {
		return w.things[entity.ID(hit.Collider.Owner)]
	}
	return nil
}

func (w *World) landSwing(p *player) {
	self := p.presence()
	w.cue(cue.Cue{Kind: cue.Swing, At: self.At, Who: p.ID})
	if p.weapon.Tool == content.Bow {
		if p.pack().Take(p.weapon.Ammunition, 1) {
			w.launch(cue.Arrow, p.swing.Loose(self, p.weapon))
		}
		return
	}
	reached := make([]combat.Target, 0, 16) // on the stack
	w.scratch.swungAt = append(w.scratch.swungAt[:0], w.beastsNear(self.At, self.Radius+p.weapon.Reach)...)
	for _, b := range w.scratch.swungAt {
		if w.exposedTo(p.ID, b) && p.swing.Reaches(self, p.weapon, b.outline()) && w.obstacle(self.At, b.At) == nil {
			reached = append(reached, combat.Target{ID: b.ID, Befriended: b.Taming.Keeper != 0, Embattled: w.embattled(b)})
		}
	}
	resource := w.resourceBefore(p)
	struck := combat.Struck(reached, resource != nil && combat.MayHarvest(p.weapon, resource.kind.Resource).Empty())
	for _, target := range struck {
		w.hurt(target.ID, combat.Blow{By: p.ID, From: self.At, Damage: p.weapon.Damage})
	}
	if len(struck) > 0 || resource == nil {
		return
	}
	// A blow that missed a foe needs no word about the tree behind it.
	if why := w.harvest(p, resource); !why.Empty() && !w.inFight(p) {
		w.refuse(p, why)
	}
}

// inFight reports whether a creature near a player is fighting or fleeing them.
func (w *World) inFight(p *player) bool {
	return slices.ContainsFunc(w.beastsNear(p.Body.At, creature.GuardRange), func(b *beast) bool { return b.Mind.Foe == p.ID })
}

// embattled reports whether a creature has another for a foe, or has just had one.
func (w *World) embattled(b *beast) bool {
	return w.head.Tick < b.Mind.FoeUntil && w.players[b.Mind.Foe] == nil || w.senseCreatures(b).ID != 0
}

// exposedTo reports whether a player's blows and a creature meet.
func (w *World) exposedTo(player entity.ID, b *beast) bool {
	return b.free() && creature.May(player, creature.Strike, w.profileOf(b)).Empty()
}

// resourceBefore returns the nearest tree or rock that a player's swing reaches, or nil.
func (w *World) resourceBefore(p *player) *thing {
	self := p.presence()
	var found entity.Presence
	for _, t := range w.thingsTouching(physics.Circle(self.At, self.Radius+p.weapon.Reach), physics.Static) {
		if outline := w.content.Outline(&t.Thing); t.kind.Resource != nil && p.swing.Reaches(self, p.weapon, outline) {
			found = entity.Nearer(self.At, found, entity.Presence{ID: t.ID, At: outline.Closest(self.At)})
		}
	}
	if found.ID == 0 || w.obstacle(self.At, found.At) != nil {
		return nil
	}
	return w.things[found.ID]
}

// harvest lands a player's swing on a tree or rock.
func (w *World) harvest(p *player, t *thing) text.Message {
	kind := w.content.KindOf(&t.Thing)
	if why := combat.MayHarvest(p.weapon, kind.Resource); !why.Empty() {
		return why
	}
	c := cue.Cue{Kind: cue.Mine, At: t.At, Who: t.ID, Prefab: t.Prefab}
	if kind.Resource.Tool == content.Axe {
		c.Kind = cue.Chop
	}
	t.Damage += p.weapon.Damage
	w.changed(t)
	if t.Damage >= kind.Health {
		c.Kind = cue.Fell
		w.dropLoot(w.exhaust(t), t.At)
	}
	w.cue(c)
	return text.Message{}
}

func (w *World) landBite(b *beast) {
	self := b.presence()
	if b.Swing.Move > 0 || b.kind.Weapon == nil {
		look, missiles := b.Swing.Volley(b.kind.Attacks, self)
		for _, missile := range missiles {
			w.launch(look, missile)
		}
		return
	}
	w.cueOn(cue.Swing, b)
	foe := w.quarry(b.Mind.Foe)
	if foe.ID == 0 || !b.Swing.Reaches(self, *b.kind.Weapon, physics.Circle(foe.At, foe.Radius)) {
		return
	}
	if w.players[foe.ID] != nil && !w.exposedTo(foe.ID, b) {
		return // nobody is bitten by what they may not strike
	}
	blow := combat.Blow{By: b.ID, From: b.At, Damage: b.kind.Weapon.Damage * b.traits().Damage}
	if wall := w.obstacle(b.At, foe.At); wall != nil {
		w.batter(wall, blow.Damage)
		return
	}
	if b.Taming.Keeper != 0 && w.creatures[foe.ID] != nil {
		b.Taming.Fight()
	}
	w.hurt(foe.ID, blow)
}

func (w *World) launch(kind cue.Kind, missile combat.Missile) {
	w.head.Missiles = append(w.head.Missiles, missile)
	from, ticks := missile.Blow.From, missile.Ends-w.head.Tick
	to := from.Add(missile.Velocity.Scale(ticks.Seconds()))
	if hit, stopped := w.land.Space.Raycast(from, to, physics.Solid, 0); stopped {
		to, ticks = from.Lerp(to, hit.Fraction), clock.Tick(float64(ticks)*hit.Fraction)+1
	}
	w.cue(cue.Cue{Kind: kind, At: from, To: to, Ticks: ticks})
}

// fly moves a missile on by a tick, and reports whether it is still in the air.
func (w *World) fly(missile *combat.Missile) bool {
	from := missile.Blow.From
	step := missile.Velocity.Scale(clock.TickSeconds)
	hit, stopped := w.land.Space.Raycast(from, from.Add(step), physics.Solid, 0)
	if stopped {
		step = step.Scale(hit.Fraction)
	}
	if victims := w.victims(missile.Blow.By, missile.Path(step)); len(victims) > 0 {
		w.hurt(victims[0], missile.Blow)
		return false
	}
	missile.Blow.From = from.Add(step)
	return !stopped && w.head.Tick < missile.Ends
}

func (w *World) erupt(hazard combat.Hazard) {
	ground := physics.Circle(hazard.Blow.From, hazard.Radius)
	w.cue(cue.Cue{Kind: hazard.Kind, At: ground.Center, Size: ground.Radius})
	for _, victim := range w.victims(hazard.Blow.By, ground) {
		w.hurt(victim, hazard.Blow)
	}
	for _, t := range slices.Clone(w.thingsTouching(ground, physics.Piece|physics.Wall)) {
		w.batter(t, hazard.Blow.Damage)
	}
}

// victims lists those in a shape whom an attacker can hurt: for a player, the
// creatures that they may strike, and for anyone else, players and their tames.
func (w *World) victims(attacker entity.ID, shape physics.Shape) []entity.ID {
	byPlayer := w.players[attacker] != nil
	var found []entity.ID
	for _, p := range w.zoneAt(shape.Center).watchers {
		if !byPlayer && shape.Distance(p.Body.At) < p.radius() {
			found = append(found, p.ID)
		}
	}
	for _, b := range w.beastsNear(shape.Center, shape.Radius+shape.Half.Len()) {
		exposed := b.free() && b.Taming.Tame()
		if byPlayer {
			exposed = w.exposedTo(attacker, b)
		}
		if exposed && shape.Overlaps(b.outline()) {
			found = append(found, b.ID)
		}
	}
	return found
}
