package ground

import (
	"github.com/hajimehoshi/ebiten/v2"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/terrain"
	"hearthbond/render/internal/paint"
)

// sample is the terrain at one vertex. The vertex lacks only its shares of the biomes.
type sample struct {
	vertex ebiten.Vertex
	blend  blend
}

// landPasses gathers quads for the land shader. Any number of biomes may be on the
// screen, but a draw call has the colours of only four, so each quad joins the first
// pass that has a channel for all of its own.
type landPasses struct {
	passes   []landPass
	uniforms landUniforms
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
	i := 0
	for i < len(l.passes) && !l.passes[i].biomes.hasRoomFor(biomes) {
		i++
	}
	if i == len(l.passes) {
		l.passes = append(l.passes, landPass{})
	}
	l.passes[i].biomes.addAll(biomes)
	return &l.passes[i]
}

// flush draws the passes and empties them.
func (l *landPasses) flush(dst *ebiten.Image, defs *content.Registry) {
	for i := range l.passes {
		if pass := &l.passes[i]; pass.biomes.count > 0 {
			uniforms := l.uniforms.of(defs, &pass.biomes)
			pass.mesh.Flush(dst, landShader(), &ebiten.DrawTrianglesShaderOptions{Blend: ebiten.BlendCopy, Uniforms: uniforms})
			pass.biomes = blend{}
		}
	}
}

// landUniforms are the land shader's variables. Each has one column of four numbers for each channel.
type landUniforms struct {
	colours, lights, darks, spots, paths, edges [4 * channels]float32
	// byName holds slices of the others, so that drawing allocates nothing.
	byName map[string]any
}

func (u *landUniforms) of(defs *content.Registry, biomes *blend) map[string]any {
	if u.byName == nil {
		u.byName = map[string]any{
			"Colours": u.colours[:], "Lights": u.lights[:], "Darks": u.darks[:], "Spots": u.spots[:], "Paths": u.paths[:], "Edges": u.edges[:],
		}
	}
	for channel := range channels {
		// A spare channel has no weight, but its numbers must be sound.
		biome := biomes.biomes[min(channel, biomes.count-1)]
		ground := defs.Biome(biome).Ground
		set := func(matrix *[4 * channels]float32, colour entity.Tint, last float64) {
			rgb := paint.Hex(colour)
			copy(matrix[4*channel:], []float32{rgb[0], rgb[1], rgb[2], float32(last)})
		}
		const sharpest = 0.001
		set(&u.colours, ground.Colour, 0)
		set(&u.lights, ground.Light, ground.SpotLevel[0])
		set(&u.darks, ground.Dark, max(ground.SpotLevel[1], ground.SpotLevel[0]+sharpest))
		set(&u.spots, ground.Spots, ground.SpotOpacity)
		set(&u.paths, ground.Paths, 0)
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
