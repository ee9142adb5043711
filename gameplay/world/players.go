package world

import (
	"slices"

	"hearthbond/gameplay/bond"
	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/combat"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/intent"
	"hearthbond/gameplay/internal/vehicle"
	"hearthbond/gameplay/inventory"
	"hearthbond/gameplay/movement"
	"hearthbond/gameplay/townportal"
	"hearthbond/gameplay/travel"
	"hearthbond/gameplay/view"
	"hearthbond/gameplay/worldkey"
	"hearthbond/physics"
)

// PlayerRecord is all that a world keeps of one character.
type PlayerRecord struct {
	ID       entity.ID                      `cbor:"1,keyasint"`
	Identity entity.Identity                `cbor:"2,keyasint"`
	Name     string                         `cbor:"3,keyasint"`
	Looks    entity.Looks                   `cbor:"4,keyasint,omitzero"`
	Body     entity.Body                    `cbor:"5,keyasint"`
	Health   float64                        `cbor:"6,keyasint"`
	Pack     [entity.PackSlots]entity.Stack `cbor:"7,keyasint"`
	Hand     int                            `cbor:"8,keyasint,omitempty"`
	Sheathed bool                           `cbor:"9,keyasint,omitempty"`
	Meals    []entity.Meal                  `cbor:"10,keyasint,omitempty"`
	Bed      entity.ID                      `cbor:"11,keyasint,omitempty"`
	Caster   townportal.Caster              `cbor:"12,keyasint,omitzero"`
	// Bonds are the receipts, sorted, from which the character's file is restored.
	Bonds bond.Set `cbor:"13,keyasint,omitempty"`
	// Journal is kept without its tames, which are derived.
	Journal view.Journal `cbor:"14,keyasint"`
	// Mount is the animal or boat that carries them, and Seat their place in a boat.
	Mount entity.ID `cbor:"15,keyasint,omitempty"`
	Seat  int       `cbor:"16,keyasint,omitempty"`
	// LastLand is where they last stood on dry ground. A record without it
	// counts the place where they are.
	LastLand physics.Vec `cbor:"17,keyasint,omitzero"`
}

type player struct {
	PlayerRecord
	visit
	tames []*beast
	// unshown are the bonds that are made but not yet on disk.
	unshown []unshownBond
	trace   townportal.Trace
	epoch   uint16
	unsaved bool
	shown   shown
}

// visit is the part of a player that ends when they leave.
type visit struct {
	online, admin, dev, god bool
	ability                 entity.Ability
	// drives is the animal, boat or cart that moves with them.
	drives  *beast
	opened  entity.ID
	opening entity.ID // the portal that they stand in
	// movedAt is the tick at which the host last put them somewhere.
	movedAt    clock.Tick
	swing      combat.Swing
	weapon     content.Weapon // that the swing began with
	asleepFrom clock.Tick
	sleepsIn   *thing
	stuck      travel.Stuck
	// awaitsSave is the tick of a console save that is not yet answered.
	awaitsSave clock.Tick
}

func (p *player) pack() inventory.Slots { return p.Pack[:] }

func (p *player) held() entity.Item {
	if p.Sheathed {
		return ""
	}
	return p.Pack[p.Hand].Item
}

func (p *player) radius() float64 { return p.ability.Radius }

func (p *player) presence() entity.Presence {
	return entity.Presence{ID: p.ID, Prefab: entity.Player, At: p.Body.At, Radius: p.radius()}
}

// onFoot is the room that a player takes up without whatever carries them.
func (p *player) onFoot() entity.Presence {
	return entity.Presence{ID: p.ID, Prefab: entity.Player, At: p.Body.At, Radius: content.PlayerRadius}
}

func (p *player) skilled() bool { return slices.Contains(p.Journal.Skills, entity.Husbandry) }

// Arrival is a character who has proved who they are.
type Arrival struct {
	Identity entity.Identity
	Name     string
	Looks    entity.Looks
	// Bonds are what the character's file claims. The world checks their seals.
	Bonds []entity.Bond
	Admin bool
}

// Join brings a character into the world, where they last were if there is
// room, and returns the ID that is theirs for as long as the world lasts.
func (w *World) Join(arrival Arrival) entity.ID {
	p := w.playerWith(arrival.Identity)
	w.Leave(p.ID)
	p.Looks, p.visit = arrival.Looks, visit{online: true, admin: arrival.Admin}
	w.rename(p, arrival.Name)
	add(&w.online, p)
	w.Wake(p.Body.At)
	if rode := p.Mount != 0; !w.resumeRide(p) {
		w.putAt(p, w.returnSpot(p, rode))
	}
	w.honourBonds(p, arrival.Bonds)
	w.publishPlayer(p)
	w.publishJournal(p)
	return p.ID
}

func (w *World) playerWith(identity entity.Identity) *player {
	for _, p := range w.players {
		if p.Identity == identity {
			return p
		}
	}
	p := &player{PlayerRecord: PlayerRecord{ID: w.newID(), Identity: identity, Health: content.BaseHealth}}
	p.Body = entity.Body{Facing: physics.V(0, 1).Angle(), Stamina: content.BaseStamina}
	p.Body.At = w.homeSpot(p)
	p.LastLand = p.Body.At
	if w.head.Spec.Keys.Has(worldkey.QuickStart) {
		for _, stack := range w.content.Game.QuickStart.Kit {
			p.pack().Add(w.content, stack)
		}
		p.Hand = entity.HotbarSlots - 1
		p.Sheathed = true
	}
	w.players[p.ID] = p
	return p
}

// rename gives a player, and the door that they may have open, a name.
func (w *World) rename(p *player, name string) {
	p.Name = name
	if caster := p.Caster; caster.Door.ID != 0 {
		caster.Door.Name = name
		w.setCaster(p, caster)
	}
}

// Leave takes a player out of the world. Their door, tames and seat wait for them.
func (w *World) Leave(id entity.ID) {
	p := w.onlinePlayer(id)
	if p == nil {
		return
	}
	w.getUp(p)
	w.letGo(p)
	p.visit = visit{}
	remove(&w.online, p)
	w.keepPlayer(p)
}

// SetAdmin gives or takes a player's right to the admins' commands.
func (w *World) SetAdmin(id entity.ID, admin bool) {
	if p := w.onlinePlayer(id); p != nil {
		p.admin = admin
	}
}

func (w *World) onlinePlayer(id entity.ID) *player {
	if p := w.players[id]; p != nil && p.online {
		return p
	}
	return nil
}

// keepPlayer has a player saved. Those online always are.
func (w *World) keepPlayer(p *player) {
	if !p.unsaved {
		p.unsaved = true
		w.unsaved.players = append(w.unsaved.players, p)
	}
}

// putAt sets a player down somewhere, with whatever they steer, and voids the
// moves that they made before. It starts no trip, even into an opening.
func (w *World) putAt(p *player, at physics.Vec) {
	w.Wake(at)
	p.Body.At, p.Body.Push, p.Body.Roll = at, physics.Vec{}, 0
	p.opened = 0
	p.epoch++
	p.movedAt = w.head.Tick
	p.ability = w.abilityOf(p)
	w.bringDriven(p)
	p.opening = 0
	if portal := w.openingAt(p); portal != nil {
		p.opening = portal.ID
	}
}

func (w *World) abilityOf(p *player) entity.Ability {
	metal, stamina := p.pack().CountHeavy(w.content), combat.Nourished(w.content, p.Meals).MaxStamina
	onFoot := movement.OnFoot(metal, stamina)
	switch b := p.drives; {
	case b == nil && (p.Mount != 0 || p.sleepsIn != nil):
		onFoot.Mode = entity.Carried
		return onFoot
	case b == nil:
		return onFoot
	case b.kind.Cart:
		return vehicle.Pulling(onFoot, b.kind)
	case b.kind.Boat != nil:
		return vehicle.Helm(b.kind, stamina)
	default:
		return movement.Laden(b.mounted(stamina), metal)
	}
}

// movePlayers applies the strides, and starts a trip for whoever steps into a portal.
func (w *World) movePlayers(strides []intent.MoveCommand) {
	for _, stride := range strides {
		p := w.onlinePlayer(stride.Player)
		if p == nil || p.movedAt == w.head.Tick {
			continue
		}
		p.Body = movement.Step(p.Body, p.ability, stride.Move, w.land)
		w.bringDriven(p)
		w.crossThreshold(p)
		if p.sleepsIn != nil && stride.Move.Stick() != (physics.Vec{}) {
			w.getUp(p)
		}
	}
}

// reaches reports whether a player can use a thing or creature from where they are.
func (w *World) reaches(p *player, target entity.ID) bool {
	var outline physics.Shape
	if t := w.things[target]; t != nil {
		outline = w.content.Outline(&t.Thing)
	} else if b := w.creatures[target]; b != nil {
		outline = b.outline()
	} else {
		return false
	}
	return movement.InReach(w.land.Space, p.Body.At, p.radius(), target, outline)
}

// achieve notes a feat in a player's journal.
func (p *player) achieve(feat view.Feats) {
	if p.Journal.Feats&feat == 0 {
		p.Journal.Feats |= feat
		p.shown.journalRev++
	}
}

// achieveNext notes the first of two feats that is still to do.
func (p *player) achieveNext(first, second view.Feats) {
	if p.Journal.Feats&first != 0 {
		first = second
	}
	p.achieve(first)
}
