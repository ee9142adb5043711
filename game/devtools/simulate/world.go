package simulate

import (
	"log/slog"
	"slices"

	"hearthbond/gameplay/bond"
	"hearthbond/gameplay/difficulty"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/world"
	"hearthbond/gameplay/world/worldsave"
	"hearthbond/gameplay/worldkey"
	"hearthbond/physics"
)

// signer is that of every simulated world.
var signer = bond.Signer{World: entity.WorldID{1}}

// earlierBonds draws the bonds that a character comes with: as a rule none, and else the deepest with many kinds.
func (p *populator) earlierBonds(r random, who entity.Identity) (bonds []entity.Bond) {
	if r.chance(0.35) {
		for _, kind := range slices.Compact(slices.Sorted(slices.Values(p.tameable))) {
			bonds = append(bonds, signer.Sign(who, kind, entity.CallRank))
		}
	}
	return bonds
}

// createWorld makes an island for one seed in eight, and for the others a meadow. Each camp has a pond, and the entrance of a dungeon.
func (r *run) createWorld() error {
	spec := worldsave.Spec{ID: signer.World, Secret: signer.Secret, Seed: int64(r.Int32()), Flat: !r.chance(0.125)}
	if r.chance(0.5) {
		spec.Keys = worldkey.Set{worldkey.QuickStart}
	}
	spec.Difficulty = difficulty.All(pick(r.random, difficulty.Levels()))
	w := world.New(r.Content, spec, r.settings.Rules, slog.New(slog.DiscardHandler))
	r.populator = newPopulator(r.Content)
	r.populator.favour(r.random)
	for _, camp := range []physics.Vec{{}, {X: 60}, {Y: 60}} {
		if !w.Land().Terrain.At(camp).Wet() {
			r.populator.camps = append(r.populator.camps, camp)
		}
		world.Editor(w.Step).Populate(camp)
		pond := physics.Rect{Min: camp.Add(physics.V(-8-float64(r.IntN(30)), -16)), Max: camp.Add(physics.V(-6, 4))}
		if err := world.Editor(w.Step).Flood(pond); err != nil {
			return err
		}
		if err := r.populator.placeEntrance(r.random, w, camp); err != nil {
			return err
		}
	}
	r.populator.firstID = w.LastID() + 1
	file, err := r.disk.folder.CreateWorld(worldName, w.Flush())
	if err != nil {
		return err
	}
	return file.Close()
}

// placeEntrance finds dry, free ground east of a camp, if there is any.
func (p *populator) placeEntrance(r random, w *world.World, camp physics.Vec) error {
	const room = 3 // metres
	for range 16 {
		at, land := r.around(camp.Add(physics.V(10, 4)), 6), w.Land()
		if len(p.entrances) > 0 && land.Terrain.Dry(at, room) && !land.Space.Touches(physics.Circle(at, room), physics.Solid) {
			_, err := world.Editor(w.Step).Place(world.Placement{Prefab: pick(r, p.entrances), At: at})
			return err
		}
	}
	return nil
}
