package playthrough

import (
	"errors"
	"slices"

	"hearthbond/game/devtools/bot"
	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/intent"
	"hearthbond/gameplay/movement"
	"hearthbond/gameplay/navigate"
	"hearthbond/physics"
)

// combatState is what the player keeps in mind about foes.
type combatState struct {
	inFight bool
	// angry are the creatures that have struck at the player or their tames.
	angry []entity.ID
	// unreachable are creatures that could not be got at, and are let be.
	unreachable []entity.ID
	strikes     []strike
	// swingEnds is when the next blow can begin.
	swingEnds clock.Tick
	// winded is set from when stamina runs low until it has come back.
	winded bool
}

func (p *player) gaveUpOn(id entity.ID) bool { return slices.Contains(p.unreachable, id) }

func (p *player) hostile(a *entity.Actor) bool {
	kind := p.view.Content.Creature(a.Prefab)
	return kind != nil && kind.Nature == content.Hostile
}

// walledOff reports whether a wall stands between the player and a place.
func (p *player) walledOff(at physics.Vec) bool {
	_, walled := p.view.Space.Raycast(p.at(), at, physics.Wall, 0)
	return walled
}

// threat returns the nearest creature that must be fought now, or nil. One that lies in ambush is not seen.
func (p *player) threat() *entity.Actor {
	const threatRange, strikeRange, shotRange = 6, 3, 13
	if p.afloat() {
		return nil
	}
	return p.nearestActor(func(a *entity.Actor) bool {
		gap := a.At.Dist(p.at())
		if gap > shotRange || a.Prefab == entity.Player || a.Keeper != 0 || a.Act == entity.Lurking {
			return false
		}
		kind, angry := p.view.Content.Creature(a.Prefab), slices.Contains(p.angry, a.ID)
		telling, near := a.Act == entity.WindingUp || a.Act == entity.Stomping || a.Act == entity.Calling, gap < strikeRange+kind.Radius
		if telling && !angry && (near || kind.Attacks != nil) {
			p.angry, angry = append(p.angry, a.ID), true
			p.unreachable = slices.DeleteFunc(p.unreachable, func(id entity.ID) bool { return near && id == a.ID })
		}
		return !p.gaveUpOn(a.ID) && (angry && (gap <= threatRange || p.hostile(a)) || gap <= threatRange && p.hostile(a) && !p.walledOff(a.At))
	})
}

// fallenFriend returns a player near by who waits to be helped up, or nil.
func (p *player) fallenFriend() *entity.Actor {
	if len(p.players) == 1 || p.afloat() {
		return nil
	}
	return p.nearestActor(func(a *entity.Actor) bool {
		return a.Prefab == entity.Player && a.ID != p.view.Self.ID && a.Act == entity.Downed && a.At.Dist(p.at()) < 2*nearby && !p.gaveUpOn(a.ID)
	})
}

// fight kills a target, if there is one, and whatever else attacks. Then the player
// picks up the loot, recovers, and takes in hand again what they held.
func (p *player) fight(target entity.ID) {
	defer p.doing(fighting)()
	held, stopWhen := p.view.Self.Held(), p.stopWhen
	p.inFight, p.stopWhen = true, nil
	p.swingEnds = max(p.swingEnds, p.now())
	var last entity.Actor
	for deadline := clock.Tick(0); p.ok(); {
		if friend := p.fallenFriend(); friend != nil || p.view.Self.Fall.Fallen() {
			p.helpUp(friend)
			continue
		}
		foe := p.threat()
		// A champion's followers are fought only when they are upon the player, since more will come.
		if a := p.view.Actor(target); a != nil && !p.gaveUpOn(target) && (foe == nil || p.activity == duelling && foe.At.Dist(p.at()) > content.Reach) {
			foe = a
		}
		if foe == nil {
			break
		}
		if foe.ID != last.ID || foe.Health < last.Health {
			deadline = p.now() + clock.Minute
		}
		if last = *foe; p.now() > deadline {
			p.unreachable = append(p.unreachable, foe.ID)
		}
		if p.view.Content.Creature(last.Prefab).Champion != nil {
			p.activity, target = duelling, last.ID
		}
		p.fightOneTick(last)
	}
	p.inFight, p.angry = false, nil
	p.collectLoot()
	p.heal()
	p.hold(held)
	p.stopWhen = stopWhen
}

// helpUp makes a move toward a fallen friend, and helps them once they are in reach. One who has fallen too lies still.
func (p *player) helpUp(friend *entity.Actor) {
	switch {
	case p.view.Self.Fall.Fallen():
		p.try(func() error { return p.tick(intent.Move{}) })
	case p.viewer.InReach(friend.ID):
		p.do(intent.Use{Target: friend.ID})
	default:
		p.chase(*friend)
	}
}

// fightOneTick makes the next move against a foe: it meets a blow that is about to land, or
// else steps out of harm's way and into reach, and strikes if there is time.
func (p *player) fightOneTick(foe entity.Actor) {
	// A pack may leave no gap between its bites, so after patience the player strikes regardless.
	const inside, patience = 0.5, 3 * clock.Second / 2
	kind := p.view.Content.Creature(foe.Prefab)
	next, in := p.nextStrike()
	if best := p.weaponAgainst(kind); next == nil && best != "" && p.view.Self.Held() != best {
		p.hold(best)
		return
	}
	if p.now()%clock.Second == 0 {
		p.snatchBite()
	}
	land := movement.Land{Terrain: p.view.Terrain, Space: p.view.Space}
	reach := content.PlayerRadius + kind.Radius + p.view.Content.WeaponOf(p.view.Self.Held()).Reach
	toward := foe.At.Sub(p.at())
	inReach := toward.Len() <= reach && !p.walledOff(foe.At)
	if p.view.Motion.Body.Act == entity.Swimming && p.view.Motion.Body.Stamina < rollCost {
		p.leaveWater()
		return
	}
	if next == nil && !inReach && !navigate.Clear(land, p.at(), foe.At, content.PlayerRadius) {
		p.chase(foe)
		return
	}
	stick := p.bestStep(foe.At, kind.Radius+content.PlayerRadius, reach-inside)
	move := intent.Steer(stick, toward.Angle(), 0)
	late := p.danger(p.at()) > p.view.Motion.Ability.Walk*(in-guardLead).Seconds()
	if next != nil && next.by == 0 && late || !inReach && !p.winded && (kind.Nature == content.Timid || kind.KeepsAway > 0) {
		move.Buttons = intent.Run
	}
	switch {
	case inReach && next != nil && next.by != 0 && kind.Champion == nil && p.now() > p.swingEnds+patience && foe.Act != entity.Blocking:
		p.winded = false
		p.strikeAt(foe, clock.Second)
	case in <= guardLead:
		move = p.meet(next, stick)
	case inReach:
		p.strikeAt(foe, in-guardLead)
	}
	p.try(func() error { return p.tick(move) })
}

// strikeAt begins an attack that lands within some time, if there is the stamina.
// It is the second attack where that breaks a guard or clears a ring of foes.
func (p *player) strikeAt(foe entity.Actor, within clock.Tick) {
	const recovered, crowd = 35, 3
	held, stamina := p.view.Self.Held(), p.view.Motion.Body.Stamina
	guard, second := p.view.Content.Creature(foe.Prefab).Guard, p.view.Content.AttackOf(held, true)
	around := 0
	for i := range p.view.Actors {
		if a := &p.view.Actors[i]; p.hostile(a) && a.At.Dist(p.at()) < content.PlayerRadius+second.Reach {
			around++
		}
	}
	guarded := guard != nil && !guard.AllRound && !foe.Exposed && foe.Act == entity.Blocking
	useSecond := stamina >= second.Stamina+rollCost && (guarded && second.Staggers || around >= crowd && second.Arc >= 360)
	weapon := p.view.Content.AttackOf(held, useSecond)
	least := weapon.Stamina
	if p.activity == duelling {
		least += rollCost
	}
	p.winded = stamina < least || p.winded && stamina < least+recovered
	if p.winded || p.now() < p.swingEnds || weapon.WindUp > within || guarded && !weapon.Staggers && !p.behind(foe) {
		return
	}
	p.client.Do(intent.Attack{Aim: foe.At.Sub(p.at()).Angle(), Second: useSecond})
	p.swingEnds = p.now() + weapon.WindUp + weapon.Recover
}

func (p *player) behind(foe entity.Actor) bool {
	return physics.Heading(foe.Facing).Dot(p.at().Sub(foe.At)) < 0
}

// weaponAgainst returns what in the pack hurts a kind of creature fastest at close quarters.
func (p *player) weaponAgainst(kind *content.CreatureKind) (best entity.Item) {
	most := damageRate(p.view.Content.Game.Fists)
	for _, stack := range p.pack() {
		weapon := p.view.Content.WeaponOf(stack.Item)
		rate := damageRate(weapon)
		if weapon.Harm != entity.Blow {
			rate *= 1 - kind.Wards.Against(weapon.Harm)
		}
		if weapon.Tool != content.Bow && rate > most {
			best, most = stack.Item, rate
		}
	}
	return best
}

// damageRate is in points a second.
func damageRate(weapon content.Weapon) float64 {
	return weapon.Damage / (weapon.WindUp + weapon.Recover).Seconds()
}

// leaveWater makes one stroke toward the nearest dry ground.
func (p *player) leaveWater() {
	way := p.openGroundNear(p.at(), content.PlayerRadius).Sub(p.at())
	p.try(func() error { return p.tick(intent.Steer(way.Unit(), 0, 0)) })
}

// chase goes a little way round whatever stands before a foe.
func (p *player) chase(foe entity.Actor) {
	end := p.now() + clock.Second/4
	p.tryUntil(func() bool { return p.now() >= end }, func() error {
		err := p.bot.Walk(foe.At)
		if errors.Is(err, bot.ErrUnreachable) {
			p.unreachable = append(p.unreachable, foe.ID)
			return nil
		}
		if err == nil {
			return p.bot.Idle(1)
		}
		return err
	})
}

// bestWeapon returns the hardest-hitting item in the pack that suits, if any does.
func (p *player) bestWeapon(suits func(content.Weapon) bool) (best entity.Item) {
	for _, stack := range p.pack() {
		if weapon := p.view.Content.WeaponOf(stack.Item); suits(weapon) && weapon.Damage > p.view.Content.WeaponOf(best).Damage {
			best = stack.Item
		}
	}
	return best
}

// heal eats, and waits until the player is fit for another fight.
func (p *player) heal() {
	const fit = 0.6
	p.eat()
	p.consume(p.remedy())
	p.restoreStamina()
	defer p.doing(waiting)()
	p.wait(2*clock.Minute, func() bool {
		return p.view.Motion.Health >= fit*p.view.Self.MaxHealth || p.inHazard()
	})
}

// restoreStamina waits for a full store of stamina once it has run low.
func (p *player) restoreStamina() {
	const low = 25
	if p.view.Motion.Body.Stamina < low {
		p.wait(clock.Minute, func() bool { return p.view.Motion.Body.Stamina >= content.BaseStamina })
	}
}

// inHazard reports whether the land itself is hurting the player, so that waiting would heal nothing.
func (p *player) inHazard() bool {
	hazard := p.view.Content.Biome(p.view.Terrain.At(p.at()).Biome).Hazard
	return hazard != nil && !hazard.InWater && p.view.Self.Ailments[hazard.Harm].PerSecond > 0
}
