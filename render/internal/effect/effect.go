// Package effect shows cues: sparks, flashes, hearts and the bonding.
//
// An effect is a pure function of its cue and its age, so it needs no stepping
// and looks the same at any frame rate.
package effect

import (
	"slices"

	"hearthbond/gameplay/cue"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/view"
	"hearthbond/physics"
	"hearthbond/render/internal/figure"
	"hearthbond/render/internal/paint"
)

// maxEffects bounds the memory of a window that takes cues while it draws no frames.
const maxEffects = 256

// System is the effects that have started and not yet ended.
type System struct {
	effects []effect
	// thing and actor are room for the copies that effects draw.
	thing entity.Thing
	actor entity.Actor
}

type effect struct {
	cue.Cue
	kind
	start float64
	blow
}

// kind is how one kind of cue is shown.
type kind struct {
	seconds float64 // zero lasts for the cue's Ticks
	draw    func(drawContext)
}

// drawContext is what one effect needs to draw one frame.
type drawContext struct {
	*figure.DrawList
	cue.Cue
	blow
	t               float64       // from 0 at the start to 1 at the end
	who             physics.Vec   // where Who, or the owner of that thing, is now; At if they are gone
	thing           *entity.Thing // a copy of Who if that is a thing, or else nil
	facing          float64       // the way that Who faces
	scratchActor    *entity.Actor // room for an actor that is not in the view
	isLocal         bool          // Who is this player
	reducedFlashing bool
}

var kinds = map[cue.Kind]kind{
	cue.Deny:      {0.5, deny},
	cue.DoorOpen:  {1.5, doorOpen},
	cue.DoorClose: {0.9, doorClose},
	cue.Travel:    {0.9, travel},
	cue.Bond:      {4, bond},
	cue.Spirit:    {3, returningSpirit},
	cue.Bell:      {1.2, whistle},
	cue.Hearts:    {1.4, hearts(3)},
	cue.Tamed:     {2.2, tamed},
	cue.Whistle:   {0.8, whistle},
	cue.PickUp:    {0.35, sparkle(0xfff3c4, 4)},
	cue.Craft:     {0.7, sparkle(0xffd75e, 10)},
	cue.Coins:     {0.6, sparkle(0xffd75e, 6)},
	cue.Block:     {0.3, block},
	cue.Parry:     {0.45, parry},
	cue.Break:     {0.8, guardBreak},
	cue.Fall:      {0.7, dust(1.3)},
	cue.Phase:     {1.6, newPhase},
	cue.Perk:      {1.6, blessing(0xffd75e)},
	cue.Rested:    {1.6, blessing(0xffb878)},
	cue.KeyFound:  {0.8, sparkle(0xffc850, 12)},
	cue.Unlock:    {0.9, dust(1.5)},
	cue.Cast:      {0.6, splash(0.7)},
	cue.Bite:      {1.2, bite},
	cue.Catch:     {0.7, splash(1.3)},
	cue.Eat:       {0.5, chips(0xd8445a)},
	cue.Chop:      {0.5, chips(0xd9b67c)},
	cue.Mine:      {0.5, chips(0xb4b5ab)},
	cue.Hit:       {hitSeconds, hit},
	cue.Build:     {0.6, dust(1.1)},
	cue.Dismantle: {0.7, dust(1.2)},
	cue.Fell:      {1.2, fell},
	cue.Death:     {1, death},
	cue.Swing:     {0.25, slash},
	cue.Arrow:     {0, projectile("fx/strike/arrow", 1.1, paint.White)},
	cue.Vine:      {0, projectile("fx/strike/vine", 1.6, paint.Hex(0xd4ff8a))},
	cue.Shard:     {0, projectile("fx/harm/shard", 1.2, harmColours[entity.Cold])},
	cue.Spit:      {0, projectile("fx/harm/spit", 1.2, harmColours[entity.Poison])},
	cue.Ember:     {0, projectile("fx/harm/ember", 1.2, harmColours[entity.Fire])},
	cue.Spikes:    {0.9, spikes},
	cue.Frost:     {1.3, frost},
	cue.Venom:     {1.4, venom},
	cue.Flame:     {1.1, flame},
	cue.Warning:   {0, telegraph},
	cue.Stomp:     {0.7, stomp},
	cue.Roots:     {1.3, roots},
	cue.Summon:    {2.5, summon},
}

// Start begins the effect of a cue, if it has one.
func (s *System) Start(cue cue.Cue, now float64) {
	s.endMissile(cue)
	k, ok := kinds[cue.Kind]
	if k.seconds == 0 {
		k.seconds = cue.Ticks.Seconds()
	}
	if !ok || k.seconds <= 0 {
		return
	}
	if len(s.effects) == maxEffects {
		s.effects = slices.Delete(s.effects, 0, 1)
	}
	s.effects = append(s.effects, effect{Cue: cue, kind: k, start: now})
}

// Expire forgets the effects that are over, or that a clock set back has not reached.
func (s *System) Expire(now float64) {
	const early = -1 // a cue may be stamped a little after the frame's clock was read
	s.effects = slices.DeleteFunc(s.effects, func(e effect) bool { return now-e.start >= e.seconds || now-e.start < early })
}

func (e *effect) progress(now float64) float64 { return min(max((now-e.start)/e.seconds, 0), 1) }

// Draw adds every effect to the draw list. reducedFlashing leaves out the bright flashes.
func (s *System) Draw(list *figure.DrawList, view *view.View, reducedFlashing bool) {
	for i := range s.effects {
		e := &s.effects[i]
		c := drawContext{DrawList: list, Cue: e.Cue, blow: e.blow, t: e.progress(list.Seconds), who: e.At, scratchActor: &s.actor, reducedFlashing: reducedFlashing}
		if actor := view.Actor(e.Who); actor != nil {
			c.who, c.facing = actor.At, actor.Facing
			c.isLocal = e.Who == view.Self.ID
		} else if thing := view.Things[e.Who]; thing != nil {
			s.thing, c.thing = *thing, &s.thing
			if owner := view.Actor(thing.Owner); owner != nil {
				c.who = owner.At
			}
		}
		e.draw(c)
	}
}
