package content

import (
	"strings"

	"hearthbond/gameplay/content/internal/schema"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/terrain"
	"hearthbond/gameplay/worldkey"
)

// checker reports what is wrong with one definition, beyond what the tags of its
// fields say. Every definition has been decoded by then, and every name exists.
type checker struct {
	*Registry
	decoder *schema.Decoder
	source  schema.Layers
	prefix  string
}

// in returns the checker of one of the definition's parts.
func (c checker) in(part string) checker {
	c.prefix += part + "."
	return c
}

// item returns the checker of one entry of a list.
func (c checker) item(key string, index int) checker {
	c.source, c.prefix = schema.Layers{c.source.At(c.prefix + key).Children[index]}, ""
	return c
}

// require reports a fault at a dotted key unless a condition holds.
func (c checker) require(holds bool, key, format string, args ...any) {
	if !holds {
		c.decoder.Report(c.source.At(strings.TrimSuffix(c.prefix+key, ".")).Fault(format, args...))
	}
}

func (c checker) requireStation(key string, station entity.Prefab) {
	kind, _ := c.Thing(station)
	c.require(station == "" || kind.Station, key, "%s is no station", station)
}

func (c checker) requireWorldKey(key string, worldKey worldkey.Key) {
	c.require(worldKey == "" || c.WorldKeys().Has(worldKey), key, "%s is no world key; there are %v", worldKey, c.WorldKeys())
}

func (c checker) requireLand(key string, id terrain.BiomeID) {
	kind := c.BiomeNamed(id)
	c.require(kind == nil || kind.Number != terrain.Sea, key, "%s is no land", id)
}

func (c checker) requirePlaceable(key string, thing entity.Prefab) {
	kind, _ := c.Thing(thing)
	c.require(!kind.owned(), key, "%s is made only by the rules", thing)
}

func (c checker) requireRound(key string, thing entity.Prefab) {
	c.requirePlaceable(key, thing)
	kind, known := c.Thing(thing)
	c.require(!known || kind.Radius > 0, key, "%s must be round, with a radius", thing)
}

func (c checker) requireWild(key string, creature entity.Prefab) {
	kind := c.Creature(creature)
	c.require(kind == nil || kind.Boss == nil && !kind.Vehicle(), key, "%s is a boss, cart or boat, and cannot live in the wild", creature)
}
