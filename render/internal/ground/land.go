package ground

import (
	"bytes"
	_ "embed"
	"fmt"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/terrain"
	"hearthbond/render/internal/paint"
)

//go:embed land.kage
var landKage []byte

// These have a shader for each number of biomes, from 1. A software renderer pays for
// every uniform and branch at every pixel, and most ground is one biome's, with no slabs.
var landShaders, slabShaders = shadersOf(false), shadersOf(true)

func shadersOf(slabs bool) (shaders [channels]func() *ebiten.Shader) {
	for i := range shaders {
		constants := fmt.Appendf(nil, "const Count, Slabbed = %d, %t", i+1, slabs)
		shaders[i] = paint.Shader(bytes.Replace(landKage, []byte("const Count, Slabbed = 4, true"), constants, 1))
	}
	return shaders
}

// sample is the terrain at one vertex. The vertex lacks only its shares of the biomes.
type sample struct {
	vertex ebiten.Vertex
	blend  blend
}

// landPasses gathers quads for the land shader, in one draw call for each set of biomes
// that meet. So any number of biomes may be on the screen.
type landPasses struct {
	passes   []landPass
	uniforms [channels]landUniforms // as landShaders
}

type landPass struct {
	biomes blend // its weights mean nothing
	mesh   paint.Mesh
}

func (l *landPasses) add(corners [4]*sample) {
	var all blend
	for _, corner := range corners {
		all.addAll(&corner.blend)
	}
	pass := l.passFor(&all)
	var vertices [4]ebiten.Vertex
	for i, corner := range corners {
		v, shares := corner.vertex, corner.blend.shares(&pass.biomes)
		v.ColorR, v.ColorG, v.ColorB, v.ColorA = shares[0], shares[1], shares[2], shares[3]
		vertices[i] = v
	}
	pass.mesh.Add(&vertices)
}

func (l *landPasses) passFor(biomes *blend) *landPass {
	for i := range l.passes {
		if l.passes[i].biomes.sameBiomes(biomes) {
			return &l.passes[i]
		}
	}
	// A pass of an earlier frame keeps its mesh's memory.
	l.passes = slices.Grow(l.passes, 1)[:len(l.passes)+1]
	pass := &l.passes[len(l.passes)-1]
	pass.biomes = *biomes
	return pass
}

// flush draws the passes and empties them.
func (l *landPasses) flush(dst *ebiten.Image, defs *content.Registry) {
	for i := range l.passes {
		pass := &l.passes[i]
		variant := pass.biomes.count - 1
		options := ebiten.DrawTrianglesShaderOptions{Blend: ebiten.BlendCopy, Uniforms: l.uniforms[variant].of(defs, &pass.biomes)}
		shader := landShaders[variant]
		if slices.ContainsFunc(pass.biomes.biomes[:pass.biomes.count], func(b terrain.Biome) bool { return defs.Biome(b).Ground.Slabs != nil }) {
			shader = slabShaders[variant]
		}
		pass.mesh.Flush(dst, shader(), &options)
	}
	l.passes = l.passes[:0]
}

// landUniforms are the land shader's variables. Each has four numbers for each biome.
type landUniforms struct {
	colours, lights, darks, spots, paths, edges, shores, waters, slabs, joints [4 * channels]float32
	// byName holds slices of the others, so that drawing allocates nothing.
	byName map[string]any
}

func (u *landUniforms) of(defs *content.Registry, biomes *blend) map[string]any {
	if u.byName == nil {
		n := 4 * biomes.count
		u.byName = map[string]any{
			"Colours": u.colours[:n], "Lights": u.lights[:n], "Darks": u.darks[:n], "Spots": u.spots[:n], "Paths": u.paths[:n], "Edges": u.edges[:n],
			"Shores": u.shores[:n], "Waters": u.waters[:n], "Slabs": u.slabs[:n], "Joints": u.joints[:n],
		}
	}
	for channel, biome := range biomes.biomes[:biomes.count] {
		ground := defs.Biome(biome).Ground
		set := func(uniform *[4 * channels]float32, colour entity.Tint, last float64) {
			rgb := paint.Hex(colour)
			copy(uniform[4*channel:], []float32{rgb[0], rgb[1], rgb[2], float32(last)})
		}
		const sharpest = 0.001
		set(&u.colours, ground.Colour, 0)
		set(&u.lights, ground.Light, ground.SpotLevel[0])
		set(&u.darks, ground.Dark, max(ground.SpotLevel[1], ground.SpotLevel[0]+sharpest))
		set(&u.spots, ground.Spots, ground.SpotOpacity)
		set(&u.paths, ground.Paths, 0)
		set(&u.shores, ground.Shore, float64(min(ground.Shore, 1)))
		set(&u.waters, ground.Water, float64(min(ground.Water, 1)))
		set(&u.joints, 0, 0)
		if s := ground.Slabs; s != nil {
			set(&u.joints, s.Joints, 1)
			copy(u.slabs[4*channel:], []float32{float32(s.Size), float32(s.Irregular), float32(s.Gap)})
		}
		edge := edgeNoise(biome)
		copy(u.edges[4*channel:], edge[:])
	}
	return u.byName
}

// edgeNoise returns the mix of the shader's four noises that roughens a biome's edge.
// It differs from its neighbours' in number, and is the same in whichever channel.
func edgeNoise(biome terrain.Biome) (mix [4]float32) {
	n := int(biome) - 1
	first, step := n%4, n/4%4
	if step == 0 {
		mix[first] = 1
	} else {
		mix[first], mix[(first+step)%4] = -0.8, 0.6
	}
	return mix
}
