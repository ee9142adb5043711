package host

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/cue"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/intent"
	"hearthbond/gameplay/interact"
	"hearthbond/gameplay/text"
	"hearthbond/gameplay/world"
	"hearthbond/physics"
)

// offerTrial has two players take up the offers that their own clients list,
// while what they carry, where they stand and the world's state change.
type offerTrial struct {
	*testHost
	rng     *rand.Rand
	site    physics.Vec
	allowed map[interact.Action]int
	refused map[text.Key]bool
}

func TestTheHostAnswersEveryOfferAsTheClientListedIt(t *testing.T) {
	h := newTestHost(t)
	h.set("tamebond.Vegvisir.SpawnOnly", "false")
	trial := offerTrial{h, rand.New(rand.NewPCG(1, 1)), physics.V(100, 100), map[interact.Action]int{}, map[text.Key]bool{}}
	owner, other := h.admin("Astrid"), h.admin("Bjorn")
	owner.say("god")
	other.say("god")
	owner.say("setkey BondStones")

	defs := h.options.Content
	for _, kind := range slices.Concat(defs.Things(), defs.Creatures(), []entity.Prefab{entity.StonePrefix + "Wolf"}) {
		for _, owned := range []bool{false, true} {
			trial.nextSite()
			trial.exercise(trial.place(kind, owner, owned), owned)
		}
	}
	for action := interact.NoAction + 1; action <= interact.Slaughter; action++ {
		if trial.allowed[action] == 0 && action != interact.Journey { // which is chosen on the map, and is no target's offer
			t.Errorf("action %d was never allowed", action)
		}
	}
	for _, reason := range []text.Key{
		"$msg_too_far", "$msg_no_room", "$msg_nothing_left", "$msg_not_yours", "$msg_not_sleepy", "$msg_bed_taken", "$msg_occupied",
		"$msg_noteleport", "$msg_bring_tame", "$msg_need_seeds", "$msg_boss_awake", "$msg_animal_full", "$msg_not_tame",
	} {
		if !trial.refused[reason] {
			t.Errorf("nothing was refused with %s", reason)
		}
	}
}

// nextSite clears the creatures from the last site, and takes the players to fresh ground with empty packs.
func (h *offerTrial) nextSite() {
	for _, p := range h.players {
		p.do(intent.Dismount{})
		h.emptyPack(p)
	}
	for _, a := range h.players[0].View().Actors {
		_ = h.Editor().Remove(a.ID) // which refuses the players
	}
	const spacing = 20
	if h.site.X += spacing; h.site.X > 400 {
		h.site = physics.V(-400, h.site.Y+spacing)
	}
	for i, p := range h.players {
		h.goTo(p, h.site.Add(physics.V(float64(i), 2)))
	}
}

func (h *offerTrial) emptyPack(p *player) {
	for slot, stack := range p.View().Self.Pack {
		if stack.Count > 0 {
			p.Do(intent.Drop{From: intent.Slot{Index: slot}})
		}
	}
	h.settle()
}

func (h *offerTrial) goTo(p *player, at physics.Vec) {
	p.say(fmt.Sprintf("goto %.2f %.2f", at.X, at.Y))
}

// place brings about one of a kind, with whatever it takes to make use of it.
func (h *offerTrial) place(prefab entity.Prefab, owner *player, owned bool) entity.ID {
	defs := h.options.Content
	put := func(prefab entity.Prefab, offset float64, owned bool) entity.ID {
		placement := world.Placement{Prefab: prefab, At: h.site.Add(physics.V(offset, 0))}
		if owned {
			placement.By = owner.id()
		}
		defer h.settle()
		return must(h.Editor().Place(placement))
	}
	thing, _ := defs.Thing(prefab)
	switch animal := defs.Creature(prefab); {
	case thing.Loose:
		return put("Wood", 0, true)
	case thing.Grave:
		owner.say("give Wood")
		owner.say("die")
		for _, t := range h.players[1].View().Things {
			if t.Prefab == prefab && t.At.Dist(h.site) < 5 {
				return t.ID
			}
		}
	case thing.TownDoor, thing.ReturnField:
		owner.say("townportal_clear")
		owner.say("give TownPortal_Tome")
		owner.do(intent.OpenDoor{})
		door, _ := h.World().DoorOf(owner.id())
		if thing.TownDoor {
			return door.ID
		}
		return door.Field
	case thing.StartingStone && owned:
		put("Boar", 4, true)
		must(h.Editor().Place(world.Placement{Prefab: "Boar", At: h.site.Add(physics.V(-6, 0)), By: owner.id(), Stars: 2}))
	case animal != nil && animal.Cart && owned:
		put("Lox", 4, true)
	case prefab == "Sheep" && owned:
		sheep := put(prefab, 0, true)
		for h.World().Profile(sheep).Care.Yields == 0 {
			h.settle()
		}
		return sheep
	case animal != nil && animal.Tameable == nil:
		owned = false
	case prefab == "Boar" && owned:
		for _, p := range h.players {
			h.goTo(p, h.site.Add(physics.V(0, 25)))
		}
		tame, foe := put(prefab, 0, true), put("Greydwarf", 1, false)
		h.until("the boar is downed", func() bool { return owner.View().Actor(tame).Act == entity.Downed })
		must(foe, h.Editor().Remove(foe))
		return tame
	}
	return put(prefab, 0, owned)
}

// exercise has the players take turns: each tries every refused offer, and then
// the allowed one that has been taken least.
func (h *offerTrial) exercise(target entity.ID, stockedFirst bool) {
	rounds := 16
	if kind := h.options.Content.Creature(h.World().Profile(target).Prefab); kind != nil && kind.Rideable != nil {
		rounds *= 2 // it has the most offers
	}
	packs := []packState{full, empty, stocked, stocked}
	if stockedFirst {
		slices.Reverse(packs)
	}
	for round := range rounds {
		p := h.players[round%2]
		at, _, exists := h.World().Locate(target)
		if !exists {
			return
		}
		if h.rng.IntN(8) == 0 {
			h.goTo(p, at.Add(physics.V(0, 9)))
		} else if !interact.Of(p.View(), p.Rules()).InReach(target) {
			h.goTo(p, at.Add(physics.V(0, 2)))
		}
		if round > 1 && len(h.offers(p, target, true))+len(h.offers(p, target, false)) == 0 {
			return
		}
		h.vary(p, target, packs[round/2%len(packs)])
		for i := range h.offers(p, target, false) {
			if refused := h.offers(p, target, false); i < len(refused) {
				h.take(p, target, refused[i])
			}
		}
		// What must be confirmed is final, so it waits for the last turns.
		allowed := slices.DeleteFunc(h.offers(p, target, true), func(o interact.Offer) bool { return !o.Question.Empty() && round < rounds-4 })
		if len(allowed) > 0 {
			h.take(p, target, slices.MinFunc(allowed, func(a, b interact.Offer) int { return h.allowed[a.Action] - h.allowed[b.Action] }))
		}
	}
}

// packState is what a player carries.
type packState int

const (
	empty   packState = iota
	full              // of what nothing wants
	stocked           // with what the target may want, or refuse
)

// vary changes the hour, the player's pack and what they hold.
func (h *offerTrial) vary(p *player, target entity.ID, pack packState) {
	h.Editor().SkipTo(24 * h.rng.Float64())
	items := []entity.Item{"AncientSeed", "CopperOre"}
	if a := p.View().Actor(target); a != nil {
		items = append([]entity.Item{"Brush", "SaddleLox", "Panniers", "Shears"}, h.options.Content.Creature(a.Prefab).Foods()...)
	}
	switch pack {
	case empty:
		h.emptyPack(p)
	case full:
		p.Do(intent.Console{Line: fmt.Sprint("give Club ", entity.PackSlots)})
	case stocked:
		for _, item := range items {
			p.Do(intent.Console{Line: fmt.Sprintf("give %s %d", item, min(3, h.options.Content.Item(item).Stack))})
		}
	}
	p.do(intent.Hold{Index: h.rng.IntN(4)})
}

// offers lists the allowed or the refused offers, once the client has heard what an animal did by itself.
func (h *offerTrial) offers(p *player, target entity.ID, allowed bool) []interact.Offer {
	h.until("the client has caught up", func() bool {
		a := p.View().Actor(target)
		return a == nil || a.Profile == h.World().Profile(target)
	})
	offers := interact.Of(p.View(), p.Rules()).Offers(target)
	return slices.DeleteFunc(offers, func(o interact.Offer) bool { return o.Allowed() != allowed })
}

// take sends an offer's intent, and checks the host's answer against it.
func (h *offerTrial) take(p *player, target entity.ID, offer interact.Offer) {
	h.t.Helper()
	query, words := interact.Of(p.View(), p.Rules()), h.options.Content.Text.Words
	hover, _ := query.Hover(target)
	// A creature at the edge of reach may cross it while the intent is on its way.
	outline, _ := query.Outline(target)
	marginal := p.View().Actor(target) != nil && math.Abs(outline.Distance(p.at())-content.Reach) < 0.75
	p.do(offer.Intent)
	denied := slices.ContainsFunc(p.cues, func(c cue.Cue) bool { return c.Kind == cue.Deny })
	switch {
	case offer.Allowed() && !denied:
		h.allowed[offer.Action]++
	case !offer.Allowed() && denied && slices.Contains(p.notices, words(offer.Refusal)):
		h.refused[offer.Refusal.Key] = true
	case marginal:
	default:
		h.t.Fatalf("%s: %q was listed with the refusal %q, and the host answered %q", words(hover.Title), words(offer.Label), words(offer.Refusal), p.notices)
	}
}
