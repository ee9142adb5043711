package bench

import (
	"crypto/rand"
	"errors"
	"fmt"
	"log/slog"
	"slices"
	"time"

	"hearthbond/config"
	"hearthbond/game/internal/store"
	"hearthbond/gameplay/bond"
	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/console"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/intent"
	"hearthbond/gameplay/terrain"
	"hearthbond/gameplay/view"
	"hearthbond/gameplay/world"
	"hearthbond/gameplay/world/worldsave"
	"hearthbond/gameplay/worldgen"
	"hearthbond/physics"
)

// worldBuilder builds the benchmark's world before any host has it.
type worldBuilder struct {
	world.Editor
	layout
	world  *world.World
	load   *load
	defs   *content.Registry
	signer bond.Signer
	err    error
}

// buildWorld saves a new world in which every admin of the settings is a player
// at their camp. It returns the creatures that are to be awake.
func buildWorld(defs *content.Registry, folder store.Folder, o Options, settings config.Settings) (*population, error) {
	spec := worldsave.Spec{Seed: 1, Flat: !o.Island}
	rand.Read(spec.ID[:])
	rand.Read(spec.Secret[:])
	w := world.New(defs, spec, settings.Rules, slog.New(slog.DiscardHandler))
	b := &worldBuilder{
		Editor: w.Step, world: w, layout: layout{Players: o.Players, Temple: o.Temple}, defs: defs,
		load:   readLoad(),
		signer: bond.Signer{World: spec.ID, Secret: spec.Secret},
	}
	if !o.Island {
		b.addVegetation(spec.Seed)
	} else if b.Sites, b.err = chooseSites(w, b.camps()); b.err != nil {
		return nil, b.err
	}
	p := newPopulation(b.layout, b.load.Wild)
	for i, identity := range settings.Server.Admins {
		share := (o.Creatures + i) / o.Players
		p.tames = append(p.tames, b.addPlayer(i, identity, min(b.load.TamesEach, share))...)
	}
	b.err = errors.Join(b.err, p.populate(b.Editor, o.Creatures-len(p.tames), o.Sleeping))
	if b.err != nil {
		return nil, fmt.Errorf("cannot build the benchmark's world: %w", b.err)
	}
	file, err := folder.CreateWorld(worldName, w.Flush())
	if err != nil {
		return nil, err
	}
	return p, file.Close()
}

func (b *worldBuilder) place(placement world.Placement) entity.ID {
	id, err := b.Place(placement)
	b.err = errors.Join(b.err, err)
	return id
}

// addVegetation grows the generator's own trees, rocks and bushes wherever a player may
// see them, with forest in every other zone.
func (b *worldBuilder) addVegetation(seed int64) {
	land := worldgen.Flat(b.defs).Terrain
	var clearings []terrain.Area
	var zones []terrain.ZoneID
	for plot := range b.camps() {
		clearings = append(clearings, terrain.Area{At: b.camp(plot), Radius: clearingRadius})
		zones = slices.AppendSeq(zones, terrain.ZonesIn(physics.Around(b.camp(plot), partyRange+world.Sight)))
	}
	for zone, ground := range land {
		corner := terrain.ZoneID(zone).Rect().Min
		if forest := int(corner.X+corner.Y)/terrain.ZoneSize%2 == 0; forest && ground != nil {
			for i := range ground {
				ground[i].Biome = b.defs.BiomeNamed(b.load.Forest).Number
			}
		}
	}
	slices.Sort(zones)
	for _, zone := range slices.Compact(zones) {
		for _, wild := range worldgen.Wilds(b.defs, seed, land, clearings, zone) {
			b.place(world.Placement{Prefab: wild.Prefab, At: wild.At, Yaw: wild.Yaw, Size: wild.Size})
		}
	}
}

// addPlayer gives a player a kit, a bond, following tames and, away from the temple,
// a bed. The first at each camp builds all else there. Sailors have only the kit. It returns the tames.
func (b *worldBuilder) addPlayer(player int, identity entity.Identity, tameCount int) (tames []entity.ID) {
	id := b.Join(world.Arrival{
		Identity: identity, Name: nameOf(player), Admin: true, Bonds: []entity.Bond{b.signer.Sign(identity, b.load.Tame, entity.FirstRank)},
	})
	defer b.Leave(id)
	b.apply(id, intent.Console{Line: string(console.DevCommands)})
	for _, lot := range b.load.Kit {
		b.apply(id, intent.Console{Line: fmt.Sprintf("give %s %d", lot.Item, lot.Count)})
	}
	plot, first := player/partySize, player%partySize == 0
	if b.role(plot) == atSea {
		if first {
			b.place(world.Placement{Prefab: b.load.Island.Ship, At: b.camp(plot)})
		}
		return nil
	}
	if first && plot < b.camps() && b.role(plot) == atHome {
		if b.Sites != nil {
			b.buildBase(id, b.camp(plot))
		}
		b.buildPortal(id, b.camp(plot).Add(westPortal), plot)
		b.buildPortal(id, b.camp(plot).Add(eastPortal), b.nextHome(plot))
	}
	beside := b.teleportBeside(id, b.bedOf(player))
	if !b.Temple && b.role(plot) == atHome {
		b.apply(id, intent.Use{Target: b.place(world.Placement{Prefab: b.load.Bed, At: b.bedOf(player), By: id})})
	}
	for range tameCount {
		tames = append(tames, b.place(world.Placement{Prefab: b.load.Tame, At: beside, By: id}))
	}
	b.apply(id, intent.Whistle{})
	return tames
}

func (b *worldBuilder) buildPortal(builder entity.ID, at physics.Vec, link int) {
	b.teleportBeside(builder, at)
	portal := b.place(world.Placement{Prefab: b.load.Portal, At: at, By: builder})
	b.apply(builder, intent.Label{Target: portal, Text: fmt.Sprint("link ", link)})
}

// teleportBeside puts a player within reach of a place, and returns where.
func (b *worldBuilder) teleportBeside(player entity.ID, place physics.Vec) physics.Vec {
	at := place.Add(physics.V(0, 2))
	b.apply(player, intent.Console{Line: fmt.Sprint("goto ", at.X, " ", at.Y)})
	return at
}

// apply carries out one intent, and takes a refusal for an error.
func (b *worldBuilder) apply(player entity.ID, asked intent.Intent) {
	out := b.Editor(world.Input{Now: clock.Wall(time.Now()), Intents: []intent.Request{{Player: player, Intent: asked}}})
	for _, told := range out.Notices {
		if told.Notice.Channel == view.Refusal {
			b.err = errors.Join(b.err, errors.New(b.defs.Text.Words(told.Notice.Text)))
		}
	}
}
