package content

import (
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/terrain"
)

// MaxBiomes bounds the biomes of all the packs together. It leaves a world as many
// numbers again for those whose packs have gone.
const MaxBiomes = 128

// MaxWildRadius bounds the radius of anything that a biome's wilds hold, in metres.
const MaxWildRadius = 1.5

// BiomeKind describes a kind of land.
type BiomeKind struct {
	Definition
	ID terrain.BiomeID
	// Number stands for the biome in a terrain.
	Number terrain.Biome

	// Patches lays the biome over parts of another.
	Patches *Patches `toml:"patches"`
	// Wooded shifts the balance from glades, at -1, to groves, at 1.
	Wooded float64 `toml:"wooded" range:"-1 1"`
	// Wilds is what grows and lies there. Should their chances add up to more than 1, the first prevail.
	Wilds []Wild `toml:"wilds" named:"true" ref:"thing"`
	// Cliffs is the thing that its ridges are made of, if it has any.
	Cliffs entity.Prefab `toml:"cliffs" ref:"thing"`
	// Prowlers are what the night may send after a player there.
	Prowlers []entity.Prefab `toml:"prowlers" ref:"creature"`
	// Fish is what is caught in its waters.
	Fish   []Loot  `toml:"fish"`
	Hazard *Hazard `toml:"hazard"`

	// Ground is nil only for the sea.
	Ground *Ground  `toml:"ground"`
	Cover  Cover    `toml:"cover"`
	Map    BiomeMap `toml:"map"`
	// Dark is how dark it is there at any hour. With any, it has no sky, weather or insects.
	Dark float64 `toml:"dark" range:"0 1"`
	// Snowy puts snow on its trees and rocks, and underfoot.
	Snowy       bool     `toml:"snowy"`
	Weather     Weather  `toml:"weather" oneof:"rain snow none mist ash"`
	Butterflies bool     `toml:"butterflies"`
	Wind        float64  `toml:"wind" range:"0 1"` // how loud it is
	Footsteps   Footstep `toml:"footsteps" oneof:"grass needles snow straw sand water planks stone"`
}

// Hazard is how a biome hurts whoever is not warded against it.
type Hazard struct {
	Harm   entity.Harm `toml:"harm" required:"true" oneof:"blow cold poison fire"`
	Damage float64     `toml:"damage" required:"true" range:"0.1 100"` // a second
	// InWater keeps it to those who wade or swim.
	InWater bool `toml:"in_water"`
}

// Patches are roundish areas that one biome takes from another.
type Patches struct {
	In     terrain.BiomeID `toml:"in" required:"true" ref:"biome"`
	Count  int             `toml:"count" default:"1" range:"1 32"`
	Radius float64         `toml:"radius" required:"true" range:"10 300"`
	FromStart
}

// FromStart limits how far something lies from a world's start, in metres.
type FromStart struct {
	Near float64 `toml:"near" range:"0 2000"`
	Far  float64 `toml:"far" range:"0 2000"` // zero sets no limit
}

// Admits reports whether a distance from the start is within the limits.
func (f FromStart) Admits(metres float64) bool {
	return metres >= f.Near && (f.Far == 0 || metres <= f.Far)
}

func (f FromStart) check(c checker) {
	c.require(f.Far == 0 || f.Far > f.Near, "far", "it must be more than near")
}

// Wild is the chance that a spot of about 3 by 3 m holds a thing.
type Wild struct {
	Thing entity.Prefab
	// Chance holds everywhere. The others are added to it on their kinds of ground.
	Chance  float64 `toml:"chance" range:"0 1"`
	Glades  float64 `toml:"glades" range:"0 1"`
	Groves  float64 `toml:"groves" range:"0 1"`
	Edges   float64 `toml:"edges" range:"0 1"` // between glade and grove
	Rocks   float64 `toml:"rocks" range:"0 1"`
	Beaches float64 `toml:"beaches" range:"0 1"`
	// Stand keeps what is added to one of the two stands that the land is mottled with.
	Stand Stand `toml:"stand" oneof:"both first second"`
	// Variety is how far its size may stray from 1.
	Variety float64 `toml:"variety" range:"0 0.5"`
}

// Stand is one of two interlocking parts of every biome, in which different plants prevail.
type Stand uint8

// The stands.
const (
	BothStands Stand = iota
	FirstStand
	SecondStand
)

// Biome returns the biome that a number stands for. One that no pack defines, as
// when its pack has gone, passes for the land round the start.
func (r *Registry) Biome(number terrain.Biome) *BiomeKind {
	if int(number) < len(r.biomesByNumber) {
		return r.biomesByNumber[number]
	}
	return r.BiomeNamed(r.Game.Island.Home)
}

// BiomeNamed returns the biome with an identifier, or nil.
func (r *Registry) BiomeNamed(id terrain.BiomeID) *BiomeKind { return r.biomes.byID[id] }

// Biomes returns the identifier of each biome, by number. The sea comes first.
func (r *Registry) Biomes() terrain.Palette {
	return r.biomes.written[:len(r.biomes.written):len(r.biomes.written)]
}

func (r *Registry) indexBiomes() {
	for number, id := range r.biomes.written {
		kind := r.BiomeNamed(id)
		kind.ID, kind.Number = id, terrain.Biome(min(number, MaxBiomes))
		r.biomesByNumber = append(r.biomesByNumber, kind)
	}
}

func (k *BiomeKind) check(c checker) {
	c.require(k.Number < MaxBiomes, "", "the packs hold more than %d biomes", MaxBiomes)
	c.require(k.Ground != nil || k.Number == terrain.Sea, "ground", "it needs the colours of its ground")
	if k.Patches != nil {
		c.requireLand("patches.in", k.Patches.In)
		host := c.BiomeNamed(k.Patches.In)
		c.require(host == nil || host.Number < k.Number, "patches.in", "%s must be defined before the biome that lies in it", k.Patches.In)
		k.Patches.check(c.in("patches"))
	}
	c.require(k.Cover.Art != "" || k.Cover.Chance == 0 && k.Cover.Thickets == nil, "cover", "it needs its art")
	c.require(k.Map.Symbol != "" || k.Map.Chance == 0, "map", "it needs its symbol")
	checkLoot(c, "fish", k.Fish)
	c.require(k.Hazard == nil || k.Hazard.Harm != entity.Blow, "hazard.harm", "a land harms by cold, poison or fire")
	for _, wild := range k.Wilds {
		key := "wilds." + string(wild.Thing)
		c.requireRound(key, wild.Thing)
		kind, _ := c.Thing(wild.Thing)
		c.require(kind.Radius*(1+wild.Variety) <= MaxWildRadius, key, "at its largest, its radius must be at most %v", MaxWildRadius)
	}
	if k.Cliffs != "" {
		c.requireRound("cliffs", k.Cliffs)
	}
	for _, prowler := range k.Prowlers {
		c.requireWild("prowlers", prowler)
	}
}
