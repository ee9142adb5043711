package store

import (
	"strings"

	"hearthbond/gameplay/terrain"
	"hearthbond/gameplay/world/worldsave"
	"hearthbond/physics"
)

// A world of format 1 knew its biomes and landmarks by number. Each record is
// migrated as it is read, since a file keeps its old records until they change.

// format1Biomes is the palette of ground that has none of its own.
func format1Biomes() terrain.Palette {
	return terrain.Palette{"Ocean", "Meadows", "BlackForest", "Mountains", "Plains"}
}

// format1Spawns are the spawns that a world of format 1 has been given.
func format1Spawns() []string {
	return strings.Fields(`OldFarm FirstHut TraderCamp ElderArena FirstMarkedRuins FirstMounds FirstNests RaiderCamps
		FirstBoars FirstDeer FirstHens Wolves Lox Huts MeadowsRings PlainsRings MountainRuins MarkedRuins ForestRuins
		Mounds Nests Boars MeadowsDeer Hens ForestDeer Greydwarfs`)
}

// format1Header is what a header of format 1 has, and no later one.
type format1Header struct {
	Landmarks *struct {
		Altar   physics.Vec    `cbor:"1,keyasint"`
		Trader  physics.Vec    `cbor:"2,keyasint"` // zero in a flat world
		NoBuild []terrain.Area `cbor:"3,keyasint"`
	} `cbor:"7,keyasint"`
}

// unsealHeader reads a header of any format.
func unsealHeader(sealed []byte) (worldsave.Header, error) {
	header, err := unseal[worldsave.Header](sealed)
	if err != nil {
		return header, err
	}
	old, err := unseal[format1Header](sealed)
	if err != nil || old.Landmarks == nil {
		return header, err
	}
	header.Spawns = format1Spawns()
	header.NoBuild, header.Landmarks = old.Landmarks.NoBuild, []terrain.Landmark{{Site: "Temple"}}
	if at := old.Landmarks.Trader; at != (physics.Vec{}) {
		header.Landmarks = append(header.Landmarks, terrain.Landmark{Site: "TraderCamp", At: at})
	}
	header.Landmarks = append(header.Landmarks, terrain.Landmark{Site: "ElderArena", At: old.Landmarks.Altar})
	return header, nil
}
