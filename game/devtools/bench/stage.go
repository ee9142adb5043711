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
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/intent"
	"hearthbond/gameplay/terrain"
	"hearthbond/gameplay/townportal"
	"hearthbond/gameplay/view"
	"hearthbond/gameplay/world"
	"hearthbond/gameplay/worldgen"
	"hearthbond/physics"
)

const (
	tameKind  = entity.Prefab("Wolf")
	tamesEach = 2
)

// outfit is what each bot carries, as console commands.
var outfit = []string{"devcommands", "give " + string(townportal.Tome), "give AxeFlint", "give RawMeat 20"}

// stagehand builds the benchmark's world before any host has it.
type stagehand struct {
	*world.World
	layout
	defs   *content.Registry
	signer bond.Signer
	faults error
}

// stageWorld saves a new world in which every admin of the settings is a player
// at their camp. It returns the creatures that are to be awake.
func stageWorld(defs *content.Registry, folder store.Folder, l layout, settings config.Settings, creatures, sleeping int) (*herd, error) {
	spec := world.Spec{Seed: 1, Flat: true}
	rand.Read(spec.ID[:])
	rand.Read(spec.Secret[:])
	s := &stagehand{
		World: world.New(defs, spec, settings.Rules, slog.New(slog.DiscardHandler)), layout: l, defs: defs,
		signer: bond.Signer{World: spec.ID, Secret: spec.Secret},
	}
	s.plant(spec.Seed)
	h := newHerd(l)
	for i, identity := range settings.Server.Admins {
		share := (creatures + i) / l.Players
		h.tames = append(h.tames, s.settle(i, identity, min(tamesEach, share))...)
	}
	s.faults = errors.Join(s.faults, h.stock(s.World, creatures-len(h.tames), sleeping))
	if s.faults != nil {
		return nil, fmt.Errorf("cannot stage the benchmark: %w", s.faults)
	}
	file, err := folder.CreateWorld(worldName, s.Flush())
	if err != nil {
		return nil, err
	}
	return h, file.Close()
}

func (s *stagehand) place(staging world.Placement) entity.ID {
	id, err := s.Place(staging)
	s.faults = errors.Join(s.faults, err)
	return id
}

// plant grows the generator's own trees, rocks and bushes wherever a player may
// see them, with meadow and black forest in alternate zones.
func (s *stagehand) plant(seed int64) {
	land := worldgen.Flat().Terrain
	var clearings []terrain.Area
	var zones []terrain.ZoneID
	for plot := range s.camps() {
		clearings = append(clearings, terrain.Area{At: s.camp(plot), Radius: clearing})
		zones = slices.AppendSeq(zones, terrain.ZonesIn(physics.Around(s.camp(plot), beat+world.Sight)))
	}
	for zone, ground := range land {
		if forest := (zone+zone/terrain.ZonesAcross)%2 == 0; forest && ground != nil {
			for i := range ground {
				ground[i].Biome = terrain.BlackForest
			}
		}
	}
	slices.Sort(zones)
	for _, zone := range slices.Compact(zones) {
		for _, wild := range worldgen.Wilds(s.defs, seed, land, clearings, zone) {
			s.place(world.Placement{Prefab: wild.Prefab, At: wild.At, Yaw: wild.Yaw, Size: wild.Size})
		}
	}
}

// settle gives a player a kit, a bond, following tames and, away from the temple,
// a bed. The first at each camp builds its portals. It returns the tames.
func (s *stagehand) settle(player int, identity entity.Identity, tameCount int) (tames []entity.ID) {
	id := s.Join(world.Arrival{
		Identity: identity, Name: nameOf(player), Admin: true, Bonds: []entity.Bond{s.signer.Sign(identity, tameKind)},
	})
	defer s.Leave(id)
	for _, line := range outfit {
		s.order(id, intent.Console{Line: line})
	}
	if plot := player / partySize; player%partySize == 0 && plot < s.camps() {
		s.raisePortal(id, s.camp(plot).Add(westPortal), plot)
		s.raisePortal(id, s.camp(plot).Add(eastPortal), (plot+1)%s.camps())
	}
	beside := s.walkTo(id, s.bedOf(player))
	if !s.layout.Temple {
		s.order(id, intent.Use{Target: s.place(world.Placement{Prefab: "bed", At: s.bedOf(player), By: id})})
	}
	for range tameCount {
		tames = append(tames, s.place(world.Placement{Prefab: tameKind, At: beside, By: id}))
	}
	s.order(id, intent.Whistle{})
	return tames
}

func (s *stagehand) raisePortal(builder entity.ID, at physics.Vec, link int) {
	s.walkTo(builder, at)
	portal := s.place(world.Placement{Prefab: "portal_wood", At: at, By: builder})
	s.order(builder, intent.Label{Target: portal, Text: fmt.Sprint("link ", link)})
}

// walkTo puts a player within reach of a place, and returns where.
func (s *stagehand) walkTo(player entity.ID, place physics.Vec) physics.Vec {
	at := place.Add(physics.V(0, 2))
	s.order(player, intent.Console{Line: fmt.Sprint("goto ", at.X, " ", at.Y)})
	return at
}

// order carries out one intent, and takes a refusal for a fault.
func (s *stagehand) order(player entity.ID, asked intent.Intent) {
	s.Step(clock.Wall(time.Now()), nil, []intent.Request{{Player: player, Intent: asked}})
	for _, told := range s.Changes().Notices {
		if told.Notice.Channel == view.Refusal {
			s.faults = errors.Join(s.faults, errors.New(s.defs.Text.Words(told.Notice.Text)))
		}
	}
}
